"""A refutation follows the samples of a candidate's ranked clips, to every name and batch that has most."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Q

from scoring.actor import Actor
from scoring.contract.results import Check, Gate, to_json
from scoring.models import Batch, Candidate, Confirmation, Refutation, Render
from scoring.models.batches import Candidates

EARLIER = "earlier attempt on these clips: "

Clips = dict[str, str]  # each file's hash, by the fingerprint of its samples


def standing_refutations(candidate: Candidate) -> list[Refutation]:
    ours = _ranked_clips([candidate.pk]).get(candidate.pk, {})
    return [each for each in Refutation.objects.defer("checks") if _are_mostly_the_same(ours, each.clips)]


def record_refutation(confirmation: Confirmation) -> None:
    """Keep it apart from its batch, and mark the passed candidates of any batch that have those clips."""
    clips = _ranked_clips([confirmation.candidate_id]).get(confirmation.candidate_id, {})
    failed = [check for check in confirmation.checks if check["gate"]["state"] == "fail"]
    refutation = Refutation.objects.create(clips=clips, checks=failed, asked_by=confirmation.asked_by)
    _mark(_sharing(clips), [refutation])


def lift_refutations(refutations: list[Refutation], confirmed: Candidate, actor: Actor) -> None:
    """Free every other candidate that they held, unless another refutation still stands against it."""
    Refutation.objects.filter(pk__in=[each.pk for each in refutations]).delete()
    clips = {key: file for each in refutations for key, file in each.clips.items()}
    for twin in _sharing(clips).exclude(pk=confirmed.pk).defer("detail"):
        if twin.confirmation_status == "refuted" and not standing_refutations(twin):
            _unmark(twin, confirmed, actor)


def apply_refutations(batch: Batch) -> None:
    """Mark those of a new batch's candidates that were refuted before it was scored."""
    if refutations := list(Refutation.objects.defer("checks")):
        _mark(batch.candidates.all(), refutations)


def earlier_failures(refutation: Refutation) -> list[dict[str, Any]]:
    return [check | {"where": EARLIER + check["where"].removeprefix(EARLIER)} for check in refutation.checks]


def _sharing(clips: Clips) -> Candidates:
    renders = Render.objects.filter(Q(fingerprint__in=clips) | Q(clip__in=clips.values()))
    return Candidate.objects.filter(pk__in=renders.values("candidate"))


def _unmark(twin: Candidate, confirmed: Candidate, actor: Actor) -> None:
    """An inherited mark goes. A real attempt is kept, so a later entry says that it no longer stands."""
    for mark in twin.confirmations.filter(status="refuted", used_holdout=False):
        if all(check["where"].startswith(EARLIER) for check in mark.checks):
            mark.delete()
    if (latest := twin.confirmations.last()) and latest.status == "refuted":
        reason = f"A researcher lifted the refutation in batch {confirmed.batch_id}. Confirm it again."
        check = Check("earlier attempt", Gate("G0", "missing", reason))
        twin.confirmations.create(
            status="incomplete", checks=to_json([check]), used_holdout=False, asked_by=actor.name
        )


def _mark(candidates: Candidates, refutations: list[Refutation]) -> None:
    for candidate, ours in _ranked_clips(candidates.promotable().values_list("pk", flat=True)).items():
        if against := [each for each in refutations if _are_mostly_the_same(ours, each.clips)]:
            Confirmation.objects.create(
                candidate_id=candidate,
                status="refuted",
                checks=earlier_failures(against[-1]),
                used_holdout=False,
                asked_by=against[-1].asked_by,
            )


def _ranked_clips(candidates: Iterable[int]) -> dict[int, Clips]:
    renders = Render.objects.filter(candidate__in=candidates).exclude(fingerprint="")
    clips: dict[int, Clips] = {}
    for candidate, fingerprint, file in renders.values_list("candidate", "fingerprint", "clip"):
        clips.setdefault(candidate, {})[fingerprint] = file
    return clips


def _are_mostly_the_same(ours: Clips, theirs: Clips) -> bool:
    """Of the fewer, so that neither adding rungs nor leaving some out makes another candidate."""
    shared = sum(fingerprint in theirs or file in theirs.values() for fingerprint, file in ours.items())
    return 2 * shared > min(len(ours), len(theirs))
