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
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO, Protocol

from django.conf import settings
from django.utils._os import safe_join

from earwitness.jobs.listing import GIGABYTE
from scoring.audio.workers.sources import file_hash, vouching_for
from scoring.inputs.errors import InputError
from scoring.models import Clip

SPARE_BYTES = 1 * GIGABYTE  # uploads leave this much of the disk for listeners' answers
BLOCK_BYTES = 2**20
COPYING_THREADS = 4


class NoRoom(InputError):
    def __init__(self) -> None:
        super().__init__(
            "The server's disk is too full for this upload. Free some space there, and send it again."
        )


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


def folder() -> Path:
    path = Path(settings.CLIPS_ROOT, "uploads")
    path.mkdir(parents=True, exist_ok=True)
    return path


def require_room(size: int) -> None:
    if shutil.disk_usage(folder()).free < size + SPARE_BYTES:
        raise NoRoom


def receive(source: Readable, *, claimed: str | None = None, size: int = sys.maxsize) -> str:
    """Keep the next `size` bytes as a file, and return its hash. It gets that name only once it is whole."""
    draft = folder() / f"draft-{secrets.token_hex(12)}"
    try:
        found = _write(source, draft, size)
        if claimed not in (None, found):
            raise InputError(f"The bytes sent have the SHA-256 {found}, not {claimed}. Did the file change?")
        # Windows cannot replace a file that a job has open, and that one has the same bytes.
        with suppress(PermissionError) if draft.with_name(found).exists() else nullcontext():
            draft.replace(draft.with_name(found))
    finally:
        draft.unlink(missing_ok=True)
    return found


def missing(hashes: Iterable[str]) -> list[str]:
    """Those that are neither stored nor waiting."""
    uploads = folder()
    return [each for each in dict.fromkeys(hashes) if not (_renew(uploads / each) or _stored(each).exists())]


def discard(sha256: str) -> None:
    with suppress(FileNotFoundError, PermissionError):  # open in another job, on Windows; it is tidied later
        (folder() / sha256).unlink()


def drop_stored(hashes: Iterable[str]) -> None:
    for each in set(hashes):
        if _stored(each).exists():
            discard(each)


@contextmanager
def laid_out(files: Mapping[str, str], progress: Callable[[int, int], None]) -> Iterator[Path]:
    """A throwaway folder that holds each file under its path. Scoring need not hash them again."""
    require_room(sum(_size(sha256, name=path) for path, sha256 in files.items()))
    with tempfile.TemporaryDirectory(prefix="job-", dir=folder(), ignore_cleanup_errors=True) as root:
        targets = {path: Path(safe_join(root, path)) for path in files}
        with ThreadPoolExecutor(COPYING_THREADS) as threads:
            for done, _ in enumerate(threads.map(_place, files.values(), targets.values(), files), 1):
                progress(done, len(files))
        with vouching_for({targets[path]: sha256 for path, sha256 in files.items()}):
            yield Path(root)


def open_file(sha256: str, *, name: str) -> BinaryIO:
    # In this order, because a file moves from the first to the second.
    for path in folder() / sha256, _stored(sha256):
        with suppress(FileNotFoundError):
            return path.open("rb")
    raise InputError(f"{name} is no longer on the server. Send it again.")


def _size(sha256: str, *, name: str) -> int:
    with open_file(sha256, name=name) as file:
        return file.seek(0, os.SEEK_END)


def _place(sha256: str, target: Path, name: str) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            target.hardlink_to(folder() / sha256)
            found = file_hash(target)
        except OSError:
            # A stored clip is copied: a link would change its ctime, and so make it look altered.
            with open_file(sha256, name=name) as source:
                found = _write(source, target)
    except (FileExistsError, NotADirectoryError) as error:
        raise InputError(f"{name} clashes with another path in the upload. Rename one.") from error
    if found != sha256:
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


def _stored(sha256: str) -> Path:
    return Clip(hash=sha256).path


def _renew(path: Path) -> bool:
    with suppress(FileNotFoundError):
        os.utime(path)
        return True
    return False
