"""Pinning a file to its bytes, so that what is hashed is what is measured and stored."""

import hashlib
import os
import shutil
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from scoring.audio.cache import Cache
from scoring.audio.files import AudioFile, regular_file, unreadable
from scoring.audio.formats import ClipError

CHANGED = "changed while it was being read. Let the renderer finish, and try again."
HELD_BYTES = 16_000_000  # a file up to this size is read once, into memory
# File times can be this coarse (FAT), so a younger file may yet change with no change in its stamp.
SETTLED_SECONDS = 2


@dataclass(frozen=True)
class Source:
    """Bytes with a known hash, and where to read them. Sources with the same hash are equal."""

    hash: str
    path: Path = field(compare=False)
    is_ours: bool = field(compare=False)  # a copy that no renderer can overwrite

    def finish(self) -> None:
        """Call after reading it. Raises ClipError if what was read may have been other bytes."""
        if self.is_ours:
            _drop_from_memory(self.path)
        elif file_hash(self.path) != self.hash:
            raise ClipError(CHANGED)


@dataclass(frozen=True)
class Snapshot:
    """One reading of a file, during which it did not change."""

    path: Path
    hash: str
    data: bytes | None  # None for a large file

    def write(self, target: Path) -> None:
        """Copy it, durably. An OSError is the target's fault, and a ClipError the file's."""
        with target.open("wb") as copy:
            if self.data is not None:
                copy.write(self.data)
            else:
                with self.path.open("rb") as original:
                    shutil.copyfileobj(original, copy, HELD_BYTES)
            copy.flush()
            os.fsync(copy.fileno())
        if self.data is None and file_hash(target) != self.hash:
            raise ClipError(CHANGED)


def stamp(path: Path) -> str:
    """Changes when the file does. ctime catches a writer that puts the old mtime back."""
    return _stamp(regular_file(path))


def snapshot(path: Path, cache: Cache) -> Snapshot:
    status = regular_file(path)
    age = time.time() - max(status.st_mtime, status.st_ctime)
    is_large, is_settled = status.st_size > HELD_BYTES, age > SETTLED_SECONDS
    try:
        data = None if is_large else path.read_bytes()
    except OSError as error:
        raise unreadable(error) from error
    if is_large or not is_settled:
        # Opening it refuses a large file for its header, before the cost of hashing it.
        is_open_ended = AudioFile(path).is_open_ended
        # Only time can tell whether a file that states no length is finished.
        if is_open_ended and 0 <= age < SETTLED_SECONDS:
            time.sleep(SETTLED_SECONDS - age)
    digest = file_hash(path) if data is None else hashlib.sha256(data).hexdigest()
    if stamp(path) != _stamp(status):
        raise ClipError(CHANGED)
    if is_settled:  # any later change will show in the stamp
        cache.add_hash(path, _stamp(status), digest)
    return Snapshot(path, digest, data)


def in_place(path: Path, cache: Cache) -> Source:
    """A file that is measured where it lies."""
    return unchanged(path, cache) or Source(snapshot(path, cache).hash, path, is_ours=False)


def unchanged(path: Path, cache: Cache) -> Source | None:
    """A file whose hash is known without reading it."""
    with suppress(ClipError):
        if digest := cache.hash_of(path, stamp(path)):
            return Source(digest, path, is_ours=False)
    return None


def file_hash(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise unreadable(error) from error


def _drop_from_memory(path: Path) -> None:
    """Give the system's cache of this copy to the next one.

    Otherwise a sweep's copies push out what listeners are hearing, and memory that was not in use is the
    slowest part of copying on a virtual machine.
    """
    if sys.platform == "linux":
        with suppress(OSError), path.open("rb", buffering=0) as file:
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def _stamp(status: os.stat_result) -> str:
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
