"""The clip store: audio kept by its hash, verified and on disk for good before a Clip row names it.

Storing and freeing both lock the Clip rows before they look at the files, so neither can undo the other.
"""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from django.conf import settings
from django.db import DatabaseError, transaction
from django.db.models import Exists, ManyToOneRel, OuterRef

from scoring.audio.decoding.formats import ClipError
from scoring.audio.measures import ClipInfo, Measured, Outcomes, Problem, Progress, Request
from scoring.audio.workers.cache import Cache
from scoring.audio.workers.cluster import cluster_workers
from scoring.audio.workers.local import local_workers
from scoring.audio.workers.pipeline import Pipeline
from scoring.clips.staging import Staging
from scoring.inputs.errors import InputError
from scoring.models import Clip

ROWS_PER_QUERY = 500


class Intake:
    """Measures files and copies them aside. Only those that are then kept are stored.

    with Intake() as intake:
        outcomes = intake.measure(requests)
        with intake.keep(hashes):
            ...  # make the rows that refer to the clips
    """

    def __init__(self, *, progress: Progress | None = None, scheduler: str | None = None) -> None:
        self._progress, self._scheduler = progress, scheduler
        self._clips: dict[str, ClipInfo] = {}

    def __enter__(self) -> Self:
        with ExitStack() as stack, _storage_errors():
            cache = Cache(Path(settings.CACHE_ROOT))
            stack.callback(cache.close)
            self._staging = Staging(Path(settings.CLIPS_ROOT), cache)
            stack.callback(self._staging.close)
            self._staging.clear_abandoned(_take_back)
            workers = stack.enter_context(
                cluster_workers(self._scheduler, self._staging.folder) if self._scheduler else local_workers()
            )
            self._pipeline = Pipeline(
                workers,
                self._staging.pin,
                self._staging.recall,
                cache,
                self._progress,
                is_local=not self._scheduler,
            )
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *error: Any) -> None:
        self._stack.__exit__(*error)

    def measure(self, requests: Iterable[Request]) -> Outcomes:
        with _storage_errors():
            outcomes = self._pipeline.measure(requests)
            failed = [request for request, outcome in outcomes.items() if isinstance(outcome, Problem)]
            if failed and self._staging.lost_any():
                outcomes |= self._pipeline.measure(failed)
        self._clips |= {out.clip.hash: out.clip for out in outcomes.values() if isinstance(out, Measured)}
        return outcomes

    @contextmanager
    def keep(self, hashes: Iterable[str]) -> Iterator[None]:
        """Store these measured clips, and run the block in the transaction that makes their rows."""
        clips = [self._clips[digest] for digest in sorted(set(hashes))]
        new = [clip for clip in clips if self._staging.is_new(clip.hash)]
        try:
            # Before the transaction, so that listeners' answers never wait for the disk work.
            with _storage_errors():
                self._staging.note_placing(new)
                self._staging.place(clip.hash for clip in new)
            with transaction.atomic():
                _lock_rows(clips)
                with _storage_errors():
                    self._staging.place_lost(clip.hash for clip in clips)
                yield
        except BaseException:
            _take_back(new)
            raise


def free_clips(hashes: Iterable[str]) -> int:
    """Delete those of these clips that no row refers to, files and all, and count them.

    Files cannot be rolled back, so call it once the deletion of the rows that used them is committed.
    """
    unused = Clip.objects.all()
    for relation in Clip._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel):
            users = relation.field.model._base_manager.filter(**{relation.field.name: OuterRef("pk")})
            unused = unused.filter(~Exists(users))
    ordered, freed = sorted(set(hashes)), 0
    for start in range(0, len(ordered), ROWS_PER_QUERY):
        with transaction.atomic():
            some = Clip.objects.filter(pk__in=ordered[start : start + ROWS_PER_QUERY])
            locked = list(some.select_for_update().order_by("pk").values_list("pk", flat=True))
            clips = list(unused.filter(pk__in=locked))
            Clip.objects.filter(pk__in=[clip.pk for clip in clips]).delete()
            for clip in clips:
                clip.path.unlink(missing_ok=True)
        freed += len(clips)
    return freed


def _lock_rows(clips: list[ClipInfo]) -> None:
    """Make the rows that are missing. Updating the others, to what they already hold, locks them."""
    rows = (
        Clip(hash=clip.hash, rate=clip.rate, channels=clip.channels, frames=clip.frames) for clip in clips
    )
    Clip.objects.bulk_create(
        rows, ROWS_PER_QUERY, update_conflicts=True, unique_fields=["hash"], update_fields=["frames"]
    )


def _take_back(clips: list[ClipInfo]) -> None:
    """Remove files that were placed for rows that never came, unless another scorer has made use of them."""
    with suppress(DatabaseError, OSError), transaction.atomic():
        _lock_rows(clips)
        free_clips(clip.hash for clip in clips)


@contextmanager
def _storage_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"Clips cannot be stored in {settings.CLIPS_ROOT}: {error.strerror or error}. "
            "Nothing was stored. Make room there, or set EARWITNESS_CLIPS to a folder that you can write to."
        ) from error
    except ClipError as error:
        raise InputError(f"A clip {error}") from error
