"""Finding stored data that has gone missing or been altered."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from django.conf import settings
from django.contrib.auth.models import User
from django.db import DatabaseError, OperationalError, connection, transaction

from listen.models import Study
from scoring.audio.decoding.formats import ClipError
from scoring.audio.workers.sources import file_hash
from scoring.models import Clip, Concept, Screen


@dataclass(frozen=True)
class Fault:
    clip: str
    state: str  # missing, unreadable or altered
    names: list[str]  # what it was called when it was brought
    batches: list[int]
    studies: list[int]


def holds_data() -> bool:
    return any(model.objects.exists() for model in (Concept, Study, Screen, User))


def clip_faults() -> list[Fault]:
    clips = list(Clip.objects.order_by("pk"))
    with ThreadPoolExecutor() as threads:  # hashing releases the GIL
        states = zip(clips, threads.map(clip_state, clips), strict=True)
        faults = {clip.hash: _fault(clip, state) for clip, state in states if state}
    return [faults[digest] for digest in sorted(still_listed(set(faults)))]


def still_listed(hashes: set[str]) -> set[str]:
    """Those that have not been freed meanwhile. The lock waits for a deletion that has removed the files."""
    if not hashes:
        return hashes
    with transaction.atomic():
        return set(Clip.objects.select_for_update().order_by("pk").in_bulk(hashes))


def clip_state(clip: Clip) -> str | None:
    try:
        return None if file_hash(clip.path) == clip.hash else "altered"
    except ClipError:
        return "unreadable" if clip.path.exists() else "missing"


def database_faults() -> list[str]:
    """SQLite's own findings. PostgreSQL is checked with its own tools."""
    if connection.vendor != "sqlite":
        return []
    try:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA integrity_check")
            return [finding for (finding,) in cursor.fetchall() if finding != "ok"]
    except OperationalError:  # out of reach, which is no damage
        raise
    except DatabaseError as error:  # some damage stops the check itself
        return [str(error)]


def database_advice() -> str:
    return f"The database is damaged. Move {settings.HOME} aside, keep it, and restore a backup in its place."


def _fault(clip: Clip, state: str) -> Fault:
    renders = list(clip.renders.values_list("name", "batch"))
    stimuli = list(clip.stimuli.values_list("name", "trial__block__study"))
    names = {name for name, _ in renders + stimuli}
    batches, studies = {batch for _, batch in renders}, {study for _, study in stimuli}
    return Fault(clip.hash, state, sorted(names), sorted(batches), sorted(studies))
