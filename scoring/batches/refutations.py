"""A refutation follows the samples of a candidate's ranked clips, to every name and batch that has most."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Q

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
    sharing = Render.objects.filter(Q(fingerprint__in=clips) | Q(clip__in=clips.values()))
    _mark(Candidate.objects.filter(pk__in=sharing.values("candidate")), [refutation])


def apply_refutations(batch: Batch) -> None:
    """Mark those of a new batch's candidates that were refuted before it was scored."""
    if refutations := list(Refutation.objects.defer("checks")):
        _mark(batch.candidates.all(), refutations)


def earlier_failures(refutation: Refutation) -> list[dict[str, Any]]:
    return [check | {"where": EARLIER + check["where"].removeprefix(EARLIER)} for check in refutation.checks]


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
