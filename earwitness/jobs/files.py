"""Uploaded files, which wait by content hash in a folder that web and worker processes share.

A file that the clip store holds is never sent or kept twice. Every use of a waiting file renews its date.
"""

import errno
import hashlib
import os
import secrets
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO, Protocol

from django.conf import settings
from django.utils._os import safe_join

from earwitness.jobs.listing import GIGABYTE
from scoring.audio.decoding.formats import ClipError
from scoring.audio.workers.cache import Cache
from scoring.audio.workers.sources import file_hash, is_untouched, stamp_of, vouching_for
from scoring.inputs.errors import InputError
from scoring.models import Clip

UPLOADS = "uploads"
SPARE_BYTES = 1 * GIGABYTE  # uploads leave this much of the disk for listeners' answers
BLOCK_BYTES = 2**20
HASHING_THREADS = 4
FRESH_SECONDS = 3600  # a newer file's date is not renewed, since it would then have to be hashed again


class NoRoom(InputError):
    def __init__(self) -> None:
        super().__init__(
            "The server's disk is too full for this upload. Free some space there, and send it again."
        )


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


def folder() -> Path:
    path = Path(settings.CLIPS_ROOT, UPLOADS)
    path.mkdir(parents=True, exist_ok=True)
    return path


def require_room(size: int) -> None:
    if shutil.disk_usage(folder()).free < size + SPARE_BYTES:
        raise NoRoom


def receive(source: Readable, *, claimed: str | None = None) -> str:
    """Keep it as a file, and return its hash."""
    with receiving() as keep:
        return keep(source, claimed=claimed)


@contextmanager
def receiving() -> Iterator[Callable[..., str]]:
    """For many files. It gives a function like `receive`, which also takes the `size` to read."""
    with _known_hashes() as cache:
        yield partial(_keep, cache)


def _keep(cache: Cache, source: Readable, *, claimed: str | None = None, size: int = sys.maxsize) -> str:
    """It gets its name only once it is whole. Its hash is noted, so that a job need not read it again."""
    draft = folder() / f"draft-{secrets.token_hex(12)}"
    try:
        found = _write(source, draft, size)
        if claimed not in (None, found):
            raise InputError(f"The bytes sent have the SHA-256 {found}, not {claimed}. Did the file change?")
        target = _waiting(found)
        cache.add_hash(target, stamp_of(draft.stat()), found)
        # Windows cannot replace a file that a job has open, and that one has the same bytes.
        with suppress(PermissionError) if target.exists() else nullcontext():
            draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    return found


def missing(hashes: Iterable[str]) -> list[str]:
    """Those that are neither stored nor waiting."""
    return [each for each in dict.fromkeys(hashes) if not (_renew(_waiting(each)) or _stored(each).exists())]


def discard(sha256: str) -> None:
    with suppress(FileNotFoundError, PermissionError):  # open in another job, on Windows; it is tidied later
        _waiting(sha256).unlink()


def drop_stored(hashes: Iterable[str]) -> None:
    for each in set(hashes):
        if _stored(each).exists():
            discard(each)


@contextmanager
def laid_out(files: Mapping[str, str], progress: Callable[[int, int], None]) -> Iterator[Path]:
    """A throwaway folder that holds each file under its path. Scoring need not hash them again."""
    with tempfile.TemporaryDirectory(prefix="job-", dir=folder(), ignore_cleanup_errors=True) as root:
        targets = {path: Path(safe_join(root, path)) for path in files}
        with _known_hashes() as cache, ThreadPoolExecutor(HASHING_THREADS) as threads:
            checks = []
            for done, (path, sha256) in enumerate(files.items(), 1):
                if not _place(sha256, targets[path], path, cache):
                    checks.append(threads.submit(_check, sha256, targets[path], path))
                progress(done, len(files))
            for check in checks:
                check.result()
        with vouching_for({targets[path]: sha256 for path, sha256 in files.items()}):
            yield Path(root)


def open_file(sha256: str, *, name: str) -> BinaryIO:
    # In this order, because a file moves from the first to the second.
    for path in _waiting(sha256), _stored(sha256):
        with suppress(FileNotFoundError):
            return path.open("rb")
    raise InputError(f"{name} is no longer on the server. Send it again.")


def _place(sha256: str, target: Path, name: str, cache: Cache) -> bool:
    """Returns whether it is known to have that hash."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        for source in _waiting(sha256), _stored(sha256):
            with suppress(OSError, ClipError):  # it is not there, or the disk has no links
                is_known = is_untouched(source, sha256, cache)
                target.hardlink_to(source)
                return is_known
        with open_file(sha256, name=name) as file:
            require_room(os.fstat(file.fileno()).st_size)
            return _write(file, target) == sha256
    except (FileExistsError, NotADirectoryError) as error:
        raise InputError(f"{name} clashes with another path in the upload. Rename one.") from error


def _check(sha256: str, target: Path, name: str) -> None:
    if file_hash(target) != sha256:
        discard(sha256)
        raise InputError(
            f"The server's copy of {name} is damaged. Send the sweep again, "
            "and if this message returns, run `earwitness doctor` on the server."
        )


def _write(source: Readable, target: Path, size: int = sys.maxsize) -> str:
    digest = hashlib.sha256()
    try:
        with target.open("xb") as file:
            while block := source.read(min(BLOCK_BYTES, size - file.tell())):
                digest.update(block)
                file.write(block)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise NoRoom from error
        raise
    return digest.hexdigest()


def _known_hashes() -> closing[Cache]:
    return closing(Cache(Path(settings.CACHE_ROOT)))


def _waiting(sha256: str) -> Path:
    return Path(settings.CLIPS_ROOT, UPLOADS, sha256)


def _stored(sha256: str) -> Path:
    return Clip(hash=sha256).path


def _renew(path: Path) -> bool:
    with suppress(FileNotFoundError):
        if time.time() - path.stat().st_mtime > FRESH_SECONDS:
            os.utime(path)
        return True
    return False
