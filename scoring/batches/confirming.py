"""Confirming a stored candidate. What it is held to comes from its batch, never from today's sweep file."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from scoring.actor import Actor
from scoring.audio.measures import Measured, Measurer, Progress, Request
from scoring.batches.refutations import earlier_failures, spread_refutations, standing_refutation
from scoring.batches.schemas import confirmation_json
from scoring.batches.storing import store_renders
from scoring.clips.store import Intake, free_clips
from scoring.contract.confirm import require_passed
from scoring.contract.evidence import Kept
from scoring.contract.interface import Examination, GatedContract, Songs
from scoring.contract.layout import Layout, lay_out, open_sweep
from scoring.contract.results import ConfirmResult, to_json
from scoring.deletions import unless_deleted
from scoring.inputs.errors import InputError
from scoring.models import Batch, Candidate, Concept, Confirmation, Render
from scoring.renders.names import Slot
from scoring.renders.shelf import Shelf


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
    layout = _find_clips(batch, path, within)
    with Intake(progress=progress) as intake:
        _require_same_clips(candidate, layout.shelf, intake.measure)
        captions = sorted(Concept.objects.get(pk=batch.require_concept().pk).neutral_captions)
        examination = Examination(layout, batch.overall, candidate.result, captions, _songs(candidate))
        result, evidence = contract.examine(examination, intake.measure)
        kept = evidence.kept()
        with intake.keep({clip.hash for clip in kept}):
            Concept.objects.select_for_update().get(pk=batch.require_concept().pk)  # attempts queue here
            overruled = (
                None
                if result.status == "confirmed" and not actor.is_token
                else standing_refutation(candidate)
            )
            # The clips that refuted it stay, for anyone who wants to hear why.
            unused = {clip.hash for clip in kept} if overruled else _replace_renders(candidate, kept)
            confirmation = candidate.confirmations.create(
                status="refuted" if overruled else result.status,
                checks=_checks(result, overruled),
                used_holdout=any(clip.slot.kind == "ladder" for clip in kept),
                asked_by=actor.name,
            )
            spread_refutations(batch)
            if on_record:
                on_record(confirmation)
    free_clips(unused)
    return confirmation


describe = confirmation_json


def _find_clips(batch: Batch, path: Path | None, within: Path | None) -> Layout:
    """Only the places of the files are taken from `path`."""
    if path is None:
        path, places = Path(batch.source), batch.spec
        if not (batch.source and path.parent.is_dir()):
            raise InputError(
                f"Batch {batch.pk} was uploaded, or its folder is gone. "
                "Upload the later clips, or say where they are with --sweep."
            )
    elif path.is_dir():
        is_pattern = "{" in batch.spec.clips
        path, places = path / "sweep.yaml", batch.spec.model_copy(update={} if is_pattern else {"clips": "."})
    else:
        places = open_sweep(path, within=within).spec
    measure = (batch.spec.axis.table and places.axis.table) or batch.spec.axis.measure
    axis = batch.spec.axis.model_copy(update={"ladders": ".", "measure": measure})
    spec = batch.spec.model_copy(
        update={"clips": places.clips, "zeros": places.zeros, "checkpoints": None, "axis": axis}
    )
    return lay_out(spec, path, within=within)


def _require_same_clips(candidate: Candidate, shelf: Shelf, measurer: Measurer) -> None:
    """If the ranked clips have changed, the later ones come from another checkpoint than the one scored."""
    renders = candidate.renders.filter(kind="ladder", seed__in=candidate.batch.spec.seeds.compare)
    scored = {
        Request(path, level_only=True): render.clip_id
        for render in renders
        for path in shelf.files.get(Slot("ladder", candidate.name, render.seed, render.scale), [])
    }
    outcomes = measurer(scored)
    for request, expected in scored.items():
        outcome = outcomes[request]
        if not (isinstance(outcome, Measured) and outcome.clip.hash == expected):
            raise InputError(
                f"{shelf.root.name(request.path)} has changed since batch {candidate.batch_id} was scored. "
                "Score the sweep again, and confirm the candidate in the new batch."
            )


def _songs(candidate: Candidate) -> Songs:
    batch, seeds = candidate.batch, candidate.batch.spec.seeds
    zeros = batch.renders.filter(kind__in=["ladder", "null"], scale=0).select_related("clip").order_by("-pk")
    ranked = [*zeros.filter(candidate=candidate, seed__in=seeds.compare), *zeros.filter(kind="null")]
    decided = Confirmation.objects.filter(candidate__batch=batch).exclude(status="incomplete")
    holdout = zeros.filter(seed__in=seeds.holdout, candidate__in=decided.values("candidate")).exclude(
        candidate=candidate
    )
    return Songs(*({each.seed or 0: each.clip.path for each in renders} for renders in (ranked, holdout)))


def _checks(result: ConfirmResult, overruled: Confirmation | None) -> list[dict[str, Any]]:
    checks: list[dict[str, Any]] = to_json(result.checks)
    if overruled is None or result.status == "refuted":
        return checks
    return earlier_failures(overruled) + checks


def _replace_renders(candidate: Candidate, kept: list[Kept]) -> set[str]:
    """Store the attempt's clips, and return the hashes of those that they replace."""
    slots = {clip.slot for clip in kept}
    old = [
        render
        for render in candidate.renders.all()
        if Slot(render.kind, candidate.name, render.seed, render.scale) in slots
    ]
    Render.objects.filter(pk__in=[render.pk for render in old]).delete()
    store_renders(candidate.batch, {candidate.name: candidate}, kept)
    return {render.clip_id for render in old} - {clip.hash for clip in kept}
