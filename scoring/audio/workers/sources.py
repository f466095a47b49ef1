"""Pinning a file to its bytes, so that what is hashed is what is measured and stored."""

import hashlib
import os
import shutil
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from scoring.audio.decoding.formats import ClipError, regular_file, unreadable
from scoring.audio.workers.cache import Cache
lazy from scoring.audio.decoding.files import AudioFile

CHANGED = "changed while it was being read. Let the renderer finish, and try again."
HELD_BYTES = 16_000_000  # a file up to this size is read once, into memory
# A file that is younger than one tick of its disk's clock may yet change with no change in its stamp.
# The tick is 2 s on FAT, and at most 16 ms wherever times have fractions of a second.
COARSE_TICK_SECONDS, FINE_TICK_SECONDS = 2, 0.05
GROWING_SECONDS = 2  # only time can tell whether a file that states no length is finished

_vouched: dict[Path, str] = {}


@dataclass(frozen=True)
class Source:
    """Bytes with a known hash, and where to read them. Sources with the same hash are equal."""

    hash: str
    path: Path = field(compare=False)
    is_ours: bool = field(compare=False)  # a copy that no renderer can overwrite
    stamp: str | None = field(default=None, compare=False)  # if any change to the file would show in it

    def finish(self) -> None:
        """Call after reading it. Raises ClipError if what was read may have been other bytes."""
        if self.is_ours:
            _drop_from_memory(self.path)
        elif (not self.stamp or stamp(self.path) != self.stamp) and file_hash(self.path) != self.hash:
            raise ClipError(CHANGED)


@dataclass(frozen=True)
class Snapshot:
    """One reading of a file, during which it did not change."""

    source: Source
    data: bytes | None = None  # None for a large file, and for one whose hash was known

    def write(self, target: Path) -> None:
        """Copy it, durably. An OSError is the target's fault, and a ClipError the file's."""
        if self.data is None:
            self._copy(target)
        else:
            target.write_bytes(self.data)
        with target.open("ab") as copy:
            os.fsync(copy.fileno())

    def _copy(self, target: Path) -> None:
        source = self.source
        if source.is_ours:
            with suppress(OSError):  # some disks have no links
                target.hardlink_to(source.path)
                return
        try:
            shutil.copyfile(source.path, target)
        finally:
            current = stamp(source.path)  # which raises if it is the file that has gone
        if current != source.stamp and file_hash(target) != source.hash:
            raise ClipError(CHANGED)


def stamp(path: Path) -> str:
    return stamp_of(regular_file(path))


def stamp_of(status: os.stat_result) -> str:
    """Changes when the file does. ctime catches a writer that puts the old mtime back."""
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def is_settled(status: os.stat_result) -> bool:
    """Whether any later change will show in the stamp."""
    is_fine = status.st_mtime_ns % 10**9 and status.st_ctime_ns % 10**9
    return _age(status) > (FINE_TICK_SECONDS if is_fine else COARSE_TICK_SECONDS)


def is_finished(status: os.stat_result) -> bool:
    """Whether it is settled, and old enough to need no look at whether it still grows."""
    return is_settled(status) and _age(status) >= GROWING_SECONDS


@contextmanager
def vouching_for(hashes: Mapping[Path, str]) -> Iterator[None]:
    """Files of our own, such as an upload's, that nothing will write to. They are not hashed or copied."""
    _vouched.update(hashes)
    try:
        yield
    finally:
        for path in hashes:
            del _vouched[path]


def snapshot(path: Path, cache: Cache) -> Snapshot:
    if digest := _vouched.get(path):
        return Snapshot(Source(digest, path, is_ours=True))
    status = regular_file(path)
    before, age, is_large = stamp_of(status), _age(status), status.st_size > HELD_BYTES
    if is_large:
        AudioFile(path)  # refuses it for its header, before the cost of hashing it
    if 0 <= age < GROWING_SECONDS and AudioFile(path).is_open_ended:
        time.sleep(GROWING_SECONDS - age)
    settled = before if is_settled(status) else None
    data, digest = None, cache.hash_of(path, before)
    if not digest:
        try:
            data = None if is_large else path.read_bytes()
        except OSError as error:
            raise unreadable(error) from error
        digest = file_hash(path) if data is None else hashlib.sha256(data).hexdigest()
    if stamp(path) != before:
        raise ClipError(CHANGED)
    if settled:
        cache.add_hash(path, settled, digest)
    return Snapshot(Source(digest, path, is_ours=False, stamp=settled), data)


def in_place(path: Path, cache: Cache) -> Source:
    """A file that is measured where it lies."""
    return snapshot(path, cache).source


def unchanged(path: Path, cache: Cache) -> Source | None:
    """A file whose hash is known without reading it."""
    with suppress(ClipError):
        if digest := cache.hash_of(path, current := stamp(path)):
            return Source(digest, path, is_ours=False, stamp=current)
    return None


def is_untouched(path: Path, digest: str, cache: Cache) -> bool:
    """Whether a file of ours is known to have this hash. Jobs link to it, so its ctime says nothing."""
    return cache.hash_of(path, stamp(path).rpartition(" ")[0]) == digest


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


def _age(status: os.stat_result) -> float:
    return time.time() - max(status.st_mtime, status.st_ctime)
