"""Getting files into the clip folder whole, or not at all.

New clips wait in a folder of their own under `.incoming`, and a rename moves each into place. The folder
is locked while its process lives, so the next one to come by can clear what a killed one left.
"""

import json
import os
import secrets
import shutil
import sys
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from scoring.audio.decoding.formats import ClipError, stored_path
from scoring.audio.measures import ClipInfo
from scoring.audio.workers.cache import Cache
from scoring.audio.workers.sources import (
    CHANGED,
    Snapshot,
    Source,
    file_hash,
    is_untouched,
    snapshot,
    stamp,
    unchanged,
)

PLACING = "placing.json"
SYNCING_THREADS = 8  # a disk serves the flushes that wait together with one


class Staging:
    def __init__(self, root: Path, cache: Cache) -> None:
        self.root, self.cache = root, cache
        self.folder = root / ".incoming" / secrets.token_hex(8)
        if not self.folder.parent.is_dir():
            self.folder.parent.mkdir(parents=True, exist_ok=True)
            sync_folder(root.parent)
        self._lock = _lock_of(self.folder)
        self._lock.acquire()
        self.folder.mkdir()
        self._sources: dict[str, Source] = {}
        self._originals: dict[str, Path] = {}
        self._writing: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)

    def recall(self, path: Path) -> Source | None:
        """The stored copy of a file that is known to be unchanged."""
        known = unchanged(path, self.cache)
        return self._source(known.hash, path) if known and self._is_stored(known.hash) else None

    def pin(self, path: Path) -> Source:
        """The file's bytes, where no renderer can touch them. An OSError is the clip folder's fault."""
        taken = snapshot(path, self.cache)
        self._stage(taken)
        return self._source(taken.source.hash, path)

    def place(self, hashes: Iterable[str]) -> None:
        """Put these pinned clips in the clip folder for good."""
        folders: set[Path] = set()
        for digest in hashes:
            if source := self._sources.pop(digest, None):
                target = stored_path(self.root, digest)
                target.parent.mkdir(exist_ok=True)
                source.path.replace(target)
                self.cache.add_hash(target, stamp(target), digest)
                folders |= {target.parent, self.root}
        with ThreadPoolExecutor(SYNCING_THREADS) as threads:
            list(threads.map(sync_folder, folders))

    def place_lost(self, hashes: Iterable[str]) -> None:
        """Store again those of these clips that have been freed since they were pinned."""
        lost = [digest for digest in hashes if self._is_lost(digest)]
        for digest in lost:
            taken = snapshot(self._originals[digest], self.cache)
            if taken.source.hash != digest:
                raise ClipError(CHANGED)
            self._stage(taken)
        self.place(lost)

    def lost_any(self) -> bool:
        return any(map(self._is_lost, self._originals))

    def is_new(self, digest: str) -> bool:
        return digest in self._sources

    def note_placing(self, clips: list[ClipInfo]) -> None:
        """Leave word of clips that will have files and no rows, should this process be killed."""
        (self.folder / PLACING).write_text(json.dumps(clips, default=vars))

    def clear_abandoned(self, take_back: Callable[[list[ClipInfo]], None]) -> None:
        for folder in filter(Path.is_dir, self.folder.parent.iterdir()):
            lock = _lock_of(folder)
            if folder == self.folder or not _try_to_hold(lock):
                continue
            try:
                with suppress(OSError, ValueError):  # no note, or half of one: nothing was placed
                    take_back([ClipInfo(**clip) for clip in json.loads((folder / PLACING).read_text())])
            finally:
                _remove(folder, lock)

    def close(self) -> None:
        _remove(self.folder, self._lock)

    def _source(self, digest: str, original: Path) -> Source:
        self._originals[digest] = original
        return self._sources.get(digest) or Source(digest, stored_path(self.root, digest), is_ours=True)

    def _stage(self, taken: Snapshot) -> None:
        digest = taken.source.hash
        with self._writing[digest]:
            if digest not in self._sources and not self._is_stored(digest):
                taken.write(self.folder / digest)
                self._sources[digest] = Source(digest, self.folder / digest, is_ours=True)

    def _is_lost(self, digest: str) -> bool:
        return not self.is_new(digest) and not stored_path(self.root, digest).exists()

    def _is_stored(self, digest: str) -> bool:
        """Whether the clip folder has these very bytes. A missing or altered clip is stored again."""
        path = stored_path(self.root, digest)
        try:
            if is_untouched(path, digest, self.cache):
                return True
            current = stamp(path)
            if file_hash(path) != digest:
                return False
        except ClipError:
            return False
        # Whoever placed it may not have got as far as this.
        sync_folder(path.parent)
        sync_folder(self.root)
        self.cache.add_hash(path, current, digest)
        return True


def _lock_of(folder: Path) -> FileLock:
    return FileLock(folder.with_suffix(".lock"), timeout=0, thread_local=False)


def _try_to_hold(lock: FileLock) -> bool:
    try:
        lock.acquire()
    except OSError:  # a Timeout is one: its owner lives
        return False
    return True


def _remove(folder: Path, lock: FileLock) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    lock.release()
    Path(lock.lock_file).unlink(missing_ok=True)


def sync_folder(folder: Path) -> None:
    """Make a folder's entries outlive a power cut. Windows cannot open a folder, and journals them itself."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
