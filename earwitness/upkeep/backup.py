"""Writing a backup while the server runs."""

import os
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.db import OperationalError
from filelock import FileLock

from earwitness.upkeep import archive, snapshots
from earwitness.upkeep.doctor import clip_state, database_advice, database_faults, holds_data, still_listed
from scoring.audio.workers.sources import file_hash
from scoring.clips.staging import sync_folder
from scoring.inputs.errors import InputError
from scoring.models import Clip

SCRATCH_PREFIX = "unfinished-earwitness-backup-"


@dataclass(frozen=True)
class Backup:
    clips: int
    left_out: set[str]  # missing or altered clips, which must not cost us the answers


def write_backup(path: Path, *, with_clips: bool = True) -> Backup:
    """The file appears only once it is whole, on disk, and has been read back against its hashes."""
    if path.exists():
        raise InputError(f"{path} already exists. Choose a new name, so that an older backup is never lost.")
    # Either would give a file that passes for a good backup, and lets a good one be rotated away.
    if database_faults():
        raise InputError(database_advice())
    if not holds_data():
        raise InputError(
            f"{settings.HOME} holds nothing to back up. "
            "Set EARWITNESS_HOME and DATABASE_URL as the server has them."
        )
    try:
        with _scratch_in(path.parent) as scratch:
            draft = scratch / "backup.zip"
            draft.touch(mode=0o600)
            with draft.open("wb") as file:
                with zipfile.ZipFile(file, "w", strict_timestamps=False) as zipped:
                    backup = _pack(zipped, scratch / archive.DATABASE, with_clips)
                file.flush()
                os.fsync(file.fileno())
            archive.verify(draft)
            draft.replace(path)
        sync_folder(path.parent)
    except (OSError, OperationalError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(
            f"Cannot write {path}: {reason}. Choose a folder that exists and has room."
        ) from error
    return backup


@contextmanager
def _scratch_in(parent: Path) -> Iterator[Path]:
    """A folder that is locked while in use, so that the next backup can clear what a killed one left."""
    for draft in list(parent.glob(f"{SCRATCH_PREFIX}*/backup.zip")):
        with suppress(OSError):  # a Timeout is one: that backup is still running
            with FileLock(draft.with_name("lock"), timeout=0):
                pass
            shutil.rmtree(draft.parent)
    with tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX, dir=parent) as name, FileLock(Path(name, "lock")):
        yield Path(name)


def _pack(zipped: zipfile.ZipFile, database: Path, with_clips: bool) -> Backup:
    """If a clip is freed before it is packed, the snapshot that needs it is taken again."""
    packed: set[str] = set()
    while True:
        database.unlink(missing_ok=True)
        snapshots.take(database)
        with snapshots.opened(database) as snapshot:
            needed = set(Clip.objects.using(snapshot).values_list("pk", flat=True) if with_clips else [])
        packed.update(digest for digest in sorted(needed - packed) if _pack_clip(zipped, Clip(hash=digest)))
        left_out = needed - packed
        if still_listed(left_out) == left_out:
            break
    zipped.write(database, archive.DATABASE, zipfile.ZIP_DEFLATED, compresslevel=1)
    manifest = archive.Manifest(database=file_hash(database), clips=sorted(needed & packed))
    zipped.writestr(archive.MANIFEST, manifest.model_dump_json(), zipfile.ZIP_DEFLATED)
    return Backup(len(manifest.clips), left_out)


def _pack_clip(zipped: zipfile.ZipFile, clip: Clip) -> bool:
    with suppress(FileNotFoundError):
        if not clip_state(clip):
            zipped.write(clip.path, archive.clip_member(clip.hash))  # audio hardly deflates
            return True
    return False
