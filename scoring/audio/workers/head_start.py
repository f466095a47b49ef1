"""Hashing and analysing clips on an idle core, while the command is still loading its libraries.

It is only a guess at which files will be wanted. A hash is used only while its file's stamp is unchanged, and
an analysis only for its hash, so a wrong guess or a failure costs nothing.
"""

import io
import os
import pickle
import signal
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path

# All lazy, so that the second core has work before the first has loaded any of them.
lazy import yaml

lazy from scoring.audio.decoding.formats import AUDIO_SUFFIXES, ClipError, regular_file
lazy from scoring.audio.workers.cache import Cache
lazy from scoring.audio.workers.local import keep_freed_memory, load_libraries
lazy from scoring.audio.workers.sources import Source, file_hash, is_finished, stamp_of
lazy from scoring.audio.workers.tasks import Analysed, analyse_source

LONGEST_SECONDS = 2  # should the command never come to measure anything
MOMENT_SECONDS = 0.04
LOWEST_PRIORITY = 19

type Note = tuple[Source, Analysed | None]


class _Errand:
    """A forked process, which writes down each result as it comes, and may be stopped at any moment."""

    def __init__(self, work: Iterator[Note]) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115 (`stop` closes it)
        self._process = os.fork()
        if self._process:
            return
        try:
            os.closerange(0, 3)  # or whoever reads the command's output would wait for this process too
            signal.alarm(LONGEST_SECONDS)
            os.nice(LOWEST_PRIORITY)
            keep_freed_memory()
            for note in work:
                pickle.dump(note, self._file)
                self._file.flush()
        finally:
            os._exit(0)

    def notes(self) -> Iterator[Note]:
        written = io.BytesIO(os.pread(self._file.fileno(), os.fstat(self._file.fileno()).st_size, 0))
        with suppress(EOFError, pickle.UnpicklingError):  # the last may be half written
            while True:
                yield pickle.load(written)

    def found_nothing(self) -> bool:
        """Whether it has ended without a result. It gets a moment to show either."""
        deadline = time.monotonic() + MOMENT_SECONDS
        while time.monotonic() < deadline:
            has_ended = os.waitid(os.P_PID, self._process, os.WEXITED | os.WNOHANG | os.WNOWAIT)
            if os.fstat(self._file.fileno()).st_size:
                return False
            if has_ended:
                return True
            time.sleep(MOMENT_SECONDS / 20)
        return False

    def stop(self) -> list[Note]:
        os.kill(self._process, signal.SIGKILL)
        with self._file:
            return list(self.notes())


_errands: list[_Errand] = []


def hash_ahead(arguments: list[str], cache: Path | None = None) -> None:
    """One of them may be a sweep file or a folder. Call it before any thread exists, or NumPy loads."""
    named = next(filter(os.path.exists, arguments), None)
    if named and sys.platform == "linux" and os.process_cpu_count() != 1:
        with suppress(OSError):
            _errands.append(_Errand(_hashes(Path(named), cache)))


def analyse_ahead() -> None:
    """Those that are hashed by the time NumPy has loaded. Call it next, while there is still no thread."""
    import_module("numpy")
    if _errands and not _errands[0].found_nothing():
        load_libraries()
        with suppress(OSError):
            _errands.append(_Errand(_analyses(_errands[0])))


def done_ahead(cache: Cache) -> dict[Source, Analysed]:
    """Stop the head start, add its hashes to the cache, and give its analyses."""
    analyses: dict[Source, Analysed] = {}
    while _errands:
        for source, analysed in _errands.pop().stop():
            if analysed:
                analyses[source] = analysed
            elif source.stamp:
                cache.add_hash(source.path, source.stamp, source.hash)
    return analyses


def _hashes(named: Path, cache: Path | None) -> Iterator[Note]:
    """Of the clips that the cache does not know. The newest come first, as the likeliest to be wanted."""
    known = Cache(cache if cache and cache.is_dir() else None)  # a data folder is not ours to make
    for path, status in sorted(_likely_clips(named), key=lambda clip: -clip[1].st_mtime):
        if known.hash_of(path, stamp_of(status)):
            continue
        with suppress(ClipError):
            source = Source(file_hash(path), path, is_ours=False, stamp=stamp_of(status))
            if stamp_of(regular_file(path)) == source.stamp:
                yield source, None


def _analyses(hashing: _Errand) -> Iterator[Note]:
    for source in dict(hashing.notes()):
        with suppress(ClipError):
            yield source, analyse_source(source, level_only=False)


def _likely_clips(named: Path) -> Iterator[tuple[Path, os.stat_result]]:
    folder = named.resolve()
    if folder.is_file():
        clips = yaml.load(folder.read_bytes(), yaml.BaseLoader).get("clips", ".")
        folder = Path(os.path.normpath(named.parent.resolve() / clips))
    for place, folders, files in folder.walk():
        folders[:] = (name for name in folders if not name.startswith("."))
        for path in map(place.joinpath, files):
            with suppress(ClipError):
                if path.suffix.lower() in AUDIO_SUFFIXES and is_finished(status := regular_file(path)):
                    yield path, status
