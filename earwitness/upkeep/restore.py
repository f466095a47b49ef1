"""Bringing a backup back. Nothing changes until all of it has been checked against its hashes."""

import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from zipfile import ZipFile

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS
from django.utils import timezone

from earwitness import locks
from earwitness.upkeep import archive, snapshots
from earwitness.upkeep.backup import write_backup
from earwitness.upkeep.doctor import clip_state, holds_data
from scoring.audio.workers.cache import Cache
from scoring.clips.staging import Staging, sync_folder
from scoring.inputs.errors import InputError
from scoring.models import Clip

UNPACKING_THREADS = 4  # each mostly waits for the disk


def restore(path: Path, *, replace: bool = False) -> Path | None:
    """Returns where the replaced database was put aside, if there was one."""
    with (
        _alone() if _is_occupied(replace) else nullcontext(),
        _unpacking(path) as (zipped, manifest, scratch),
    ):
        clips = _unpack_clips(zipped, manifest.clips, scratch)
        database = scratch / archive.DATABASE
        _unpack(zipped, archive.DATABASE, manifest.database, database)
        # A migration may read the clips.
        with snapshots.opened(database, first=lambda: _place(clips, scratch)) as snapshot:
            replaced = _put_database_aside() if _is_occupied(replace) else None
            snapshots.copy_rows(snapshot, DEFAULT_DB_ALIAS)
    return replaced


def _is_occupied(replace: bool) -> bool:
    if (is_occupied := holds_data()) and not replace:
        raise InputError(
            f"{settings.HOME} already holds data. Restore into an empty EARWITNESS_HOME, or pass --replace. "
            "To bring back only missing or altered clips, pass --clips-only."
        )
    return is_occupied


@contextmanager
def _alone() -> Iterator[None]:
    """An answer that came in now would be neither in the restored data nor in the copy that is put aside."""
    try:
        with locks.holding(locks.IN_USE, wait=False):
            yield
    except locks.Taken as error:
        raise InputError(
            "A server, a worker or another command is using this data, and what it stores would be lost. "
            "Stop it, and restore again. Nothing was changed."
        ) from error


def restore_clips(path: Path) -> int:
    """Mend the missing and altered clips that the backup has, and count them. The database stays as it is."""
    known = set(Clip.objects.values_list("pk", flat=True))
    with _unpacking(path) as (zipped, manifest, scratch):
        clips = _unpack_clips(zipped, [digest for digest in manifest.clips if digest in known], scratch)
        _place(clips, scratch)
    return len(clips)


@contextmanager
def _unpacking(path: Path) -> Iterator[tuple[ZipFile, archive.Manifest, Path]]:
    """The backup, and a scratch folder from which a rename reaches the clip store."""
    try:
        with (
            archive.reading(path) as (zipped, manifest),
            closing(Staging(settings.CLIPS_ROOT, Cache(settings.CACHE_ROOT))) as staging,
        ):
            staging.folder.chmod(0o700)  # the clip folder may be shared, and the database is not
            yield zipped, manifest, staging.folder
    except OSError as error:
        raise InputError(
            f"Cannot restore {path}: {error.strerror or error}. The database is unchanged."
        ) from error


def _unpack_clips(zipped: ZipFile, hashes: list[str], scratch: Path) -> list[Clip]:
    wanted = [clip for digest in dict.fromkeys(hashes) if clip_state(clip := Clip(hash=digest))]

    def unpack(clip: Clip) -> None:
        _unpack(zipped, archive.clip_member(clip.hash), clip.hash, scratch / clip.hash)

    with ThreadPoolExecutor(UNPACKING_THREADS) as threads:
        list(threads.map(unpack, wanted))
    return wanted


def _unpack(zipped: ZipFile, member: str, digest: str, target: Path) -> None:
    if zipped.getinfo(member).file_size > shutil.disk_usage(target.parent).free:
        raise InputError(f"There is no room for this backup in {settings.CLIPS_ROOT}. Nothing was changed.")
    archive.unpack(zipped, member, digest, target)


def _place(clips: list[Clip], scratch: Path) -> None:
    for clip in clips:
        clip.path.parent.mkdir(exist_ok=True)
        (scratch / clip.hash).replace(clip.path)
    for folder in {settings.CLIPS_ROOT, *(clip.path.parent for clip in clips)}:
        sync_folder(folder)


def _put_database_aside() -> Path:
    # Its clips stay in the store, so restoring this file undoes the restore.
    path = settings.HOME / f"replaced-{timezone.now():%Y%m%d-%H%M%S-%f}.zip"
    write_backup(path, with_clips=False)
    return path
