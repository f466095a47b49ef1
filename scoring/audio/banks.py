"""librosa's mel and chroma filter banks, which are all that scoring takes from it."""

import os
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from scoring.audio import constants as c
from scoring.audio.files import Samples
from scoring.contract.constants import CONTRACT_VERSION

Banks = tuple[Samples, Samples]  # mel (bands, bins), and chroma (12, bins)

NUMBA_CACHE = "NUMBA_CACHE_DIR"
LOCK_SECONDS = 180  # compiling takes about 20; a holder that is slower still has been suspended


def filter_banks(rate: int, size: int, cache: Path | None) -> Banks:
    path = cache and cache / f"filters-{CONTRACT_VERSION}-{rate}.npz"
    if banks := _read(path):
        return banks
    with compiling_alone():
        if banks := _read(path):  # made while this process waited
            return banks
        banks = _make(rate, size)
        if path:
            _keep(banks, path)
        return banks


@contextmanager
def compiling_alone() -> Iterator[None]:
    """Load librosa inside this. On first use numba compiles parts of it, into a cache on disk.

    Processes that do so together can mix their entries, and librosa then crashes in every later program,
    the user's own included (https://github.com/numba/numba/issues/10128).
    """
    from filelock import FileLock
    from platformdirs import user_cache_path

    with ExitStack() as held:
        try:
            folder = Path(os.environ.get(NUMBA_CACHE) or user_cache_path("earwitness"))
            held.enter_context(FileLock(folder / "librosa.lock", timeout=LOCK_SECONDS))
        except OSError:
            # A private cache needs no lock. It also serves an account with no home, for which numba
            # finds nowhere to write, and refuses to load.
            if NUMBA_CACHE not in os.environ:
                os.environ[NUMBA_CACHE] = held.enter_context(TemporaryDirectory())
                held.callback(os.environ.pop, NUMBA_CACHE, None)
        yield


def _make(rate: int, size: int) -> Banks:
    from librosa.filters import chroma, mel

    top = min(c.MEL_TOP_HZ, rate / 2)
    return mel(sr=rate, n_fft=size, n_mels=c.MEL_BANDS, fmax=top), chroma(sr=rate, n_fft=size, tuning=0)


def _read(path: Path | None) -> Banks | None:
    if path:
        # The archive has checksums. However it is damaged, the remedy is to make it again.
        with suppress(Exception), path.open("rb") as file, np.load(file) as kept:
            return kept["mel"], kept["chroma"]
    return None


def _keep(banks: Banks, path: Path) -> None:
    draft = path.with_stem(secrets.token_hex(8))
    with suppress(OSError):
        try:
            path.parent.mkdir(exist_ok=True)
            np.savez(draft, mel=banks[0], chroma=banks[1])
            draft.replace(path)
        finally:
            draft.unlink()
