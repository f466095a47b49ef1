"""Taking turns to load librosa."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

lazy from filelock import FileLock
lazy from platformdirs import user_cache_path

NUMBA_CACHE = "NUMBA_CACHE_DIR"
LOCK_SECONDS = 180  # compiling takes about 20; a holder that is slower still has been suspended


@contextmanager
def compiling_alone() -> Iterator[None]:
    """Load librosa inside this. On first use numba compiles parts of it, into a cache on disk.

    Processes that do so together can mix their entries, and librosa then crashes in every later program,
    the user's own included (https://github.com/numba/numba/issues/10128).
    """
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
