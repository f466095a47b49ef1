"""Deleting a batch. Answers, and the clips that they refer to, are never deleted with it."""

from django.db import transaction
from django.db.models import F

from listen.models import Presentation, Stimulus, Study, Trial
from scoring.clips.store import free_clips
from scoring.deletions import unless_deleted
from scoring.inputs.errors import InputError
from scoring.models import Batch, Revision
from scoring.renders.names import ONBOARD_KINDS


@unless_deleted
def delete_batch(batch: Batch) -> int:
    """Delete the batch and its unanswered studies, and return how many clips that freed."""
    with transaction.atomic():
        # A study or an answer that is being stored now is seen below, or else it is refused.
        batch = Batch.objects.select_for_update().get(pk=batch.pk)
        list(Trial.objects.select_for_update(of=["self"]).filter(block__study__batches=batch).values("pk"))
        answered = (
            Presentation.objects.answers()
            .filter(trial__block__study__batches=batch)
            .values("trial__block__study")
        )
        if batch.sentinels.filter(study__in=answered).exists():
            raise InputError(
                f"Batch {batch.pk} was promoted, and its sentinel has answers. It stays, because they are "
                "part of the evidence on whether its concept's score can be trusted."
            )
        shared = Study.objects.filter(batches__in=Batch.objects.exclude(pk=batch.pk), sentinel=None)
        shared |= Study.objects.filter(sentinel__batch__in=Batch.objects.exclude(pk=batch.pk))
        unneeded = batch.studies.exclude(pk__in=answered).exclude(pk__in=shared.values("pk"))
        _hand_on_ladders(batch)
        _hand_on_holdout_uses(batch)
        hashes = set(batch.renders.values_list("clip", flat=True))
        hashes.update(
            Stimulus.objects.filter(trial__block__study__in=unneeded).values_list("clip", flat=True)
        )
        unneeded.delete()
        batch.delete()
    return free_clips(hashes)


def _hand_on_ladders(batch: Batch) -> None:
    """Later batches need no onboard ladders of their own, and their studies play this one's as references."""
    kinds = ONBOARD_KINDS.values()
    heir = Batch.objects.filter(concept=batch.concept_id, pk__gt=batch.pk).order_by("pk").first()
    if heir and not heir.renders.filter(kind__in=kinds).exists():
        batch.renders.filter(kind__in=kinds).update(batch=heir)


def _hand_on_holdout_uses(batch: Batch) -> None:
    uses = batch.candidates.filter(confirmations__used_holdout=True).distinct().count()
    Revision.objects.filter(batches=batch).update(deleted_holdout_uses=F("deleted_holdout_uses") + uses)
