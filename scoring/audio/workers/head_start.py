"""Hashing a sweep's clips on an idle core, while the command is still loading its libraries.

It is only a guess at which files will be wanted. A hash is used only while its file's stamp is unchanged, so
a wrong guess or a failure costs nothing. Nothing slow is imported before the process has forked.
"""

import os
import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO

lazy import yaml

lazy from scoring.audio.decoding.formats import AUDIO_SUFFIXES, ClipError, regular_file
lazy from scoring.audio.workers.sources import file_hash, is_finished, stamp, stamp_of

LONGEST_SECONDS = 2  # should the command never come to measure anything
LOWEST_PRIORITY = 19
END = "\0"  # of each field in the notes; no path holds it

_started: list[tuple[int, IO[bytes]]] = []  # the process's id, and its notes


def start_hashing(arguments: list[str]) -> None:
    """The first argument may be a sweep file or a folder. Call it before any thread exists."""
    if sys.platform != "linux" or not arguments or os.process_cpu_count() == 1:
        return
    with suppress(OSError):
        notes = tempfile.TemporaryFile()  # noqa: SIM115 (`finished_hashes` closes it)
        if process := os.fork():
            _started.append((process, notes))
            return
        try:
            _hash(Path(arguments[0]), notes.fileno())
        finally:
            os._exit(0)


def finished_hashes() -> list[tuple[Path, str, str]]:
    """Stop hashing, and give the path, stamp and hash of each file that was done."""
    if not _started:
        return []
    process, notes = _started.pop()
    os.kill(process, signal.SIGKILL)
    os.waitpid(process, 0)
    with notes:
        notes.seek(0)
        fields = iter(os.fsdecode(notes.read()).split(END)[:-1])
    return [(Path(path), stamp, digest) for path, stamp, digest in zip(fields, fields, fields, strict=False)]


def _hash(named: Path, notes: int) -> None:
    os.closerange(0, 3)  # or whoever reads the command's output would wait for this process too
    os.nice(LOWEST_PRIORITY)
    signal.alarm(LONGEST_SECONDS)
    for path in _likely_clips(named):
        with suppress(ClipError):
            if is_finished(status := regular_file(path)):
                digest = file_hash(path)
                if stamp(path) == stamp_of(status):
                    os.write(notes, os.fsencode(END.join([str(path), stamp_of(status), digest, ""])))


def _likely_clips(named: Path) -> Iterator[Path]:
    folder = named.resolve()
    if folder.is_file():
        clips = yaml.load(folder.read_bytes(), yaml.BaseLoader).get("clips", ".")
        folder = Path(os.path.normpath(named.parent.resolve() / clips))
    for place, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (path for name in files if (path := Path(place, name)).suffix.lower() in AUDIO_SUFFIXES)
