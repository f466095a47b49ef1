"""Confirming a stored candidate. What it is held to comes from its batch, never from today's sweep file."""

from collections.abc import Callable
from pathlib import Path

from scoring.actor import Actor
from scoring.audio.measures import Progress
from scoring.batches.later_clips import find_later_clips, require_same_clips, with_stored_clips
from scoring.batches.refutations import (
    earlier_failures,
    lift_refutations,
    record_refutation,
    standing_refutations,
)
from scoring.batches.storing import store_renders
from scoring.clips.store import Intake, free_clips
from scoring.concepts.policy import require_researcher
from scoring.contract.confirm import require_passed
from scoring.contract.interface import Examination, GatedContract, Songs
from scoring.contract.measuring.evidence import Kept
from scoring.contract.results import ConfirmResult, to_json
from scoring.deletions import unless_deleted
from scoring.inputs.errors import InputError
from scoring.models import Batch, Candidate, Concept, Confirmation, Render


def find_candidate(batch: Batch, name: str) -> Candidate:
    batch.spec.require_variant(name)
    return batch.candidates.get(name=name)


def require_confirmable(candidate: Candidate) -> GatedContract:
    """The contract that passed it, if that is still today's. No other may judge it."""
    require_passed(candidate.name, candidate.status)
    batch, contract = candidate.batch, candidate.batch.rules
    assert isinstance(contract, GatedContract)  # no other passes a candidate
    if batch.contract_version != contract.version:
        raise InputError(
            f"Batch {batch.pk} was scored under contract {batch.contract_version}, and cannot be judged by "
            f"the limits of contract {contract.version}. Have a researcher revise the concept and score the "
            "sweep again, by uploading it or with `earwitness concept revise`. Then confirm in the new batch."
        )
    if batch.revision and (changes := batch.revision.frozen.differences(batch.spec, contract.version)):
        raise InputError(
            f"The measure that scored batch {batch.pk} is no longer the one installed:", *changes
        )
    return contract


@unless_deleted
def confirm(
    candidate: Candidate,
    *,
    actor: Actor,
    path: Path | None = None,
    within: Path | None = None,
    progress: Progress | None = None,
    on_record: Callable[[Confirmation], None] | None = None,
) -> Confirmation:
    """Record one attempt. `path` is a sweep file or a folder of renders, if they are not where they were.

    A refutation stands until a researcher's attempt succeeds, so a token gains nothing by retrying.
    `on_record` runs in the transaction that records the attempt.
    """
    contract, batch = require_confirmable(candidate), candidate.batch
    if batch.spec.axis.table:
        require_researcher(
            actor, "confirm a candidate whose measure is a CSV file, whose numbers it supplies"
        )
    concept = Concept.objects.filter(batches=batch)
    captions = sorted(concept.get().neutral_captions)
    wanted = set(contract.later_slots(batch.spec, candidate.name, captions))
    layout = with_stored_clips(find_later_clips(batch, path, within), candidate, wanted)
    with Intake(progress=progress) as intake:
        require_same_clips(candidate, layout.shelf, intake.measure)
        examination = Examination(layout, batch.overall, candidate.result, captions, _songs(candidate))
        result, evidence = contract.examine(examination, intake.measure)
        kept = evidence.kept()
        with intake.keep({clip.hash for clip in kept}):
            concept.select_for_update(of=["self"]).get()  # attempts queue here
            confirmation, unused = _record(candidate, result, kept, actor)
            if on_record:
                on_record(confirmation)
    free_clips(unused)
    return confirmation


def _record(
    candidate: Candidate, result: ConfirmResult, kept: list[Kept], actor: Actor
) -> tuple[Confirmation, set[str]]:
    """The attempt, and the hashes of the clips that are no longer needed."""
    standing = standing_refutations(candidate)
    if result.status == "confirmed" and not actor.is_token:
        lift_refutations(standing, candidate, actor)
        standing = []
    overruled = earlier_failures(standing[-1]) if standing and result.status != "refuted" else []
    confirmation = candidate.confirmations.create(
        status="refuted" if standing else result.status,
        checks=overruled + to_json(result.checks),
        used_holdout=any(clip.slot.kind == "ladder" for clip in kept),
        asked_by=actor.name,
    )
    if standing:  # the clips that refuted it stay, for anyone who wants to hear why
        return confirmation, {clip.hash for clip in kept}
    if result.status == "refuted":
        record_refutation(confirmation)
    return confirmation, _replace_renders(candidate, kept)


def _songs(candidate: Candidate) -> Songs:
    batch, seeds = candidate.batch, candidate.batch.spec.seeds
    zeros = batch.renders.filter(kind__in=["ladder", "null"], scale=0).select_related("clip").order_by("-pk")
    ranked = [*zeros.filter(candidate=candidate, seed__in=seeds.compare), *zeros.filter(kind="null")]
    decided = Confirmation.objects.filter(candidate__batch=batch).exclude(status="incomplete")
    holdout = zeros.filter(seed__in=seeds.holdout, candidate__in=decided.values("candidate")).exclude(
        candidate=candidate
    )
    return Songs(*({each.seed or 0: each.clip.path for each in renders} for renders in (ranked, holdout)))


def _replace_renders(candidate: Candidate, kept: list[Kept]) -> set[str]:
    """Store the attempt's clips, and return the hashes of those that they replace."""
    slots = {clip.slot for clip in kept}
    old = [render for render in candidate.renders.all() if render.slot(candidate.name) in slots]
    Render.objects.filter(pk__in=[render.pk for render in old]).delete()
    store_renders(candidate.batch, {candidate.name: candidate}, kept)
    return {render.clip_id for render in old} - {clip.hash for clip in kept}
