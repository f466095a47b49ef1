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
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO

lazy import yaml

from scoring.audio.decoding.formats import AUDIO_SUFFIXES, ClipError, regular_file
from scoring.audio.workers.cache import Cache
from scoring.audio.workers.local import cores, give_way, keep_freed_memory
from scoring.audio.workers.sources import Source, file_hash, is_finished, stamp_of
from scoring.audio.workers.tasks import Analysed, analyse_source

LONGEST_SECONDS = 2  # should the command never come to measure anything

_started: list[tuple[int, IO[bytes]]] = []  # the process's id, and its notes


def start_ahead(arguments: list[str]) -> None:
    """The first argument may be a sweep file or a folder. Call it before any thread exists."""
    if sys.platform != "linux" or not arguments or cores() == 1:
        return
    with suppress(OSError):
        notes = tempfile.TemporaryFile()  # noqa: SIM115 (`done_ahead` closes it)
        if process := os.fork():
            _started.append((process, notes))
            return
        try:
            os.closerange(0, 3)  # or whoever reads the command's output would wait for this process too
            signal.alarm(LONGEST_SECONDS)
            give_way()
            keep_freed_memory()
            for note in _work(Path(arguments[0])):
                pickle.dump(note, notes)
                notes.flush()
        finally:
            os._exit(0)


def done_ahead(cache: Cache) -> dict[Source, Analysed]:
    """Stop the head start, add its hashes to the cache, and give its analyses."""
    analyses: dict[Source, Analysed] = {}
    if not _started:
        return analyses
    process, notes = _started.pop()
    os.kill(process, signal.SIGKILL)
    with notes, suppress(EOFError, pickle.UnpicklingError):  # the last note may be half written
        written = io.BytesIO(os.pread(notes.fileno(), os.fstat(notes.fileno()).st_size, 0))
        while True:
            source, analysed = pickle.load(written)
            cache.add_hash(source.path, source.stamp, source.hash)
            if analysed:
                analyses[source] = analysed
    return analyses


def _work(named: Path) -> Iterator[tuple[Source, Analysed | None]]:
    """Hashes come first, because every clip needs one. The newest clips are the least likely to be cached."""
    sources = []
    for path, status in sorted(_likely_clips(named), key=lambda clip: -clip[1].st_mtime):
        with suppress(ClipError):
            source = Source(file_hash(path), path, is_ours=False, stamp=stamp_of(status))
            if stamp_of(regular_file(path)) == source.stamp:
                sources.append(source)
                yield source, None
    for source in dict.fromkeys(sources):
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
