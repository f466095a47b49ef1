"""Writing a backup while the server runs."""

import os
import sqlite3
import tempfile
import zipfile
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.db import OperationalError

from earwitness.upkeep import archive, snapshots
from earwitness.upkeep.doctor import clip_state, database_advice, database_faults, holds_data
from scoring.audio.sources import file_hash
from scoring.audio.staging import sync_folder
from scoring.inputs.errors import InputError
from scoring.models import Clip


@dataclass(frozen=True)
class Backup:
    clips: int
    left_out: list[str]  # missing or altered clips, which must not cost us the answers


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
        with tempfile.TemporaryDirectory(prefix=".earwitness-backup-", dir=path.parent) as scratch:
            database, draft = Path(scratch, archive.DATABASE), Path(scratch, "backup.zip")
            snapshots.take(database)
            backup = _pack(draft, database, _hashes_in(database) if with_clips else [])
            archive.verify(draft)
            draft.replace(path)
        sync_folder(path.parent)
    except (OSError, OperationalError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(
            f"Cannot write {path}: {reason}. Choose a folder that exists and has room."
        ) from error
    return backup


def _hashes_in(database: Path) -> list[str]:
    with closing(sqlite3.connect(database)) as snapshot:
        return [
            digest for (digest,) in snapshot.execute(f"SELECT hash FROM {Clip._meta.db_table} ORDER BY hash")
        ]


def _pack(draft: Path, database: Path, hashes: list[str]) -> Backup:
    packed, left_out = [], []
    draft.touch(mode=0o600)
    with draft.open("wb") as file:
        with zipfile.ZipFile(file, "w", strict_timestamps=False) as zipped:
            zipped.write(database, archive.DATABASE, zipfile.ZIP_DEFLATED, compresslevel=1)
            for clip in (Clip(hash=digest) for digest in hashes):
                if clip_state(clip):
                    left_out.append(clip.hash)
                else:
                    zipped.write(clip.path, archive.clip_member(clip.hash))  # audio hardly deflates
                    packed.append(clip.hash)
            manifest = archive.Manifest(database=file_hash(database), clips=packed)
            zipped.writestr(archive.MANIFEST, manifest.model_dump_json(), zipfile.ZIP_DEFLATED)
        file.flush()
        os.fsync(file.fileno())
    return Backup(len(packed), left_out)
