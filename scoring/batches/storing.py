"""Scoring a sweep and storing it as a batch. The command, the page and the API all come through here."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from scoring.actor import Actor
from scoring.audio.measures import Progress
from scoring.batches.refutations import apply_refutations
from scoring.clips.store import Intake
from scoring.concepts import policy
from scoring.concepts.freezing import Freeze, with_settled_wording
from scoring.contract.files.opening import Layout, open_sweep
from scoring.contract.measuring.evidence import Evidence, Kept
from scoring.contract.registry import contract_for
from scoring.contract.results import CandidateResult, SweepResult, to_json
from scoring.contract.sweep import SPECTRUM, Sweep
from scoring.models import Batch, Candidate, Concept, Render, Revision
from scoring.renders import names

# Where the files lie makes no difference to a batch.
PLACES: Any = {"clips": True, "zeros": True, "checkpoints": True, "axis": {"ladders"}}


def score_and_store(
    path: Path | str,
    *,
    actor: Actor,
    progress: Progress | None = None,
    scheduler: str | None = None,
    within: Path | None = None,
    revision_reason: str | None = None,
    sent_by_token: bool = False,
) -> Batch:
    """The same sweep and clips give the same batch. Raises InputError, having stored nothing.

    `within` is an upload, outside which nothing may be named. With `revision_reason`, a researcher makes this
    sweep's measurement the concept's new revision; without, one that differs raises MeasurementChanged.
    `sent_by_token` says that the researcher revises on a token's files, and has not read their wording.
    """
    layout = open_sweep(path, within=within)
    is_tokens = actor.is_token or sent_by_token
    if is_tokens:
        layout = with_settled_wording(layout)
    contract = contract_for(layout.spec)
    freeze = Freeze(layout, contract, actor, revision_reason)
    revision = freeze.current()
    frozen = freeze.held_to(revision)
    with Intake(progress=progress, scheduler=scheduler) as intake:
        evidence = contract.gather(layout, intake.measure, listening=True)
        result = contract.judge(layout, evidence, frozen)
        kept = evidence.kept()
        with intake.keep({clip.hash for clip in kept}):
            concept, is_new = _lock_concept(layout.spec.concept.name)
            if (latest := freeze.current()) != revision:  # another scorer froze it meanwhile
                revision, result = latest, contract.judge(layout, evidence, freeze.held_to(latest))
            revision = freeze.settle(concept, revision, result)
            fingerprint = _fingerprint(layout, evidence, kept, result, revision)
            same = Batch.objects.filter(fingerprint=fingerprint)
            if not within:  # the sweep may have moved
                same.update(source=_source(layout), sweep=layout.spec.model_dump(mode="json"))
            if existing := same.first():
                return existing
            concept.refresh_from_db()
            if actor.is_token and concept.approved_captions is None:
                result.notes.extend(freeze.twin_notes(concept, _onboard_hashes(kept)))
            batch = add_batch(
                result,
                layout.spec,
                kept,
                concept=concept,
                revision=revision,
                fingerprint=fingerprint,
                brought_by=actor.name,
                source=_source(layout),
                has_tokens_numbers=bool(layout.spec.axis.table) and is_tokens,
                has_unread_wording=is_tokens and not policy.is_wording_read(concept, layout.spec),
            )
            apply_refutations(batch)
            if is_new and not is_tokens:
                policy.sign_off(batch, actor=actor)
            return batch


def add_batch(result: SweepResult, spec: Sweep, kept: list[Kept], **fields: Any) -> Batch:
    """Write the rows of any contract's batch. Its clips must be kept, in the same transaction."""
    detail = to_json(replace(result, candidates=[]))
    batch = Batch.objects.create(
        name=detail.pop("sweep"),
        contract=detail.pop("contract_name"),
        contract_version=detail.pop("contract"),
        notes=detail.pop("notes"),
        sweep=spec.model_dump(mode="json"),
        detail=detail,
        **fields,
    )
    candidates = Candidate.objects.bulk_create(
        _new_candidate(batch, position, each) for position, each in enumerate(result.candidates)
    )
    store_renders(batch, {candidate.name: candidate for candidate in candidates}, kept)
    return batch


def store_renders(batch: Batch, candidates: Mapping[str, Candidate], clips: list[Kept]) -> None:
    seeds, rungs = set(batch.spec.seeds.compare), set(batch.spec.rungs)
    # A rung at which the slider does nothing is the same in every candidate, and tells none apart.
    zeros = {clip.slot: clip.fingerprint for clip in clips if clip.slot.scale == 0}

    def is_ranked(clip: Kept) -> bool:
        kind, _, seed, scale = clip.slot
        is_rung = kind == "ladder" and seed in seeds and scale in rungs
        return is_rung and clip.fingerprint != zeros.get(clip.slot.at(0))

    Render.objects.bulk_create(
        Render(
            batch_id=batch.pk,
            candidate_id=candidates[clip.slot.variant].pk if clip.slot.variant else None,
            kind=clip.slot.kind,
            seed=clip.slot.seed,
            scale=clip.slot.scale,
            name=clip.name,
            clip_id=clip.hash,
            fingerprint=clip.fingerprint if is_ranked(clip) else "",
        )
        for clip in clips
    )


def _lock_concept(name: str) -> tuple[Concept, bool]:
    """Scorers of one concept queue here, so that it gets one first revision and a sweep gets one batch."""
    return Concept.objects.select_for_update().get_or_create(name__iexact=name, defaults={"name": name})


def _fingerprint(
    layout: Layout, evidence: Evidence, kept: list[Kept], result: SweepResult, revision: Revision | None
) -> str:
    return digest(
        [
            layout.spec.model_dump(mode="json", exclude=PLACES),
            result.contract,
            revision and revision.pk,
            contents(kept),
            [] if layout.spec.axis.measure == SPECTRUM else sorted(map(str, evidence.values.items())),
            sorted(evidence.faults(evidence.problems)),
            [[*candidate.problems, *candidate.notes] for candidate in result.candidates],
        ]
    )


def contents(clips: Iterable[Kept]) -> list[str]:
    return sorted(
        f"{slot.kind}/{slot.variant}/{slot.seed}/{slot.scale or 0:g}/{clip.hash}"
        for clip in clips
        for slot in [clip.slot]
    )


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def _source(layout: Layout) -> str:
    """Where `confirm` looks for later renders. An upload's folder does not last."""
    return "" if layout.root.within else str(layout.file).encode(errors="replace").decode()


def _onboard_hashes(kept: list[Kept]) -> list[str]:
    return [clip.hash for clip in kept if clip.slot.kind in names.ONBOARD_KINDS.values() and clip.slot.scale]


def _new_candidate(batch: Batch, position: int, result: CandidateResult) -> Candidate:
    effect = result.effect or {}
    return Candidate(
        batch=batch,
        position=position,
        name=result.name,
        role=result.role,
        status=result.status,
        failed=result.failed,
        rank=result.rank,
        score=result.score,
        effect_plus=effect.get("plus"),
        effect_minus=effect.get("minus"),
        margins={gate.name: gate.margin for gate in result.gates if gate.margin is not None},
        detail=to_json(result),
    )
