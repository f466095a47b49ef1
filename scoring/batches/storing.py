"""Scoring a sweep and storing it as a batch. The command, the page and the API all come through here."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from scoring.actor import Actor
from scoring.audio.measures import Progress
from scoring.batches.refutations import spread_refutations
from scoring.clips.store import Intake
from scoring.concepts import policy
from scoring.concepts.freezing import Freeze, with_settled_wording
from scoring.contract.evidence import Evidence, Kept
from scoring.contract.gathering import gather
from scoring.contract.layout import Layout, open_sweep
from scoring.contract.results import CandidateResult, SweepResult, to_json
from scoring.contract.scorer import judge_sweep
from scoring.models import Batch, Candidate, Concept, Render, Revision
from scoring.renders import names

# Where the files lie makes no difference to a batch.
PLACES: Any = {"clips": True, "checkpoints": True, "axis": {"ladders"}}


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
    if actor.is_token or sent_by_token:
        layout = with_settled_wording(layout)
    freeze = Freeze(layout, actor, revision_reason)
    revision = freeze.current()
    frozen = freeze.held_to(revision)
    with Intake(progress=progress, scheduler=scheduler) as intake:
        evidence = gather(layout, intake.measure, listening=True)
        result = judge_sweep(layout, evidence, frozen)
        kept = evidence.kept()
        with intake.keep({clip.hash for clip in kept}):
            concept, is_new = _lock_concept(layout.spec.concept.name)
            if (latest := freeze.current()) != revision:  # another scorer froze it meanwhile
                revision, result = latest, judge_sweep(layout, evidence, freeze.held_to(latest))
            revision = freeze.settle(concept, revision, result)
            fingerprint = _fingerprint(layout, evidence, kept, result, revision)
            same = Batch.objects.filter(fingerprint=fingerprint)
            if not within:
                same.update(**_whereabouts(layout))  # the sweep may have moved
            if existing := same.first():
                return existing
            batch = _new_batch(layout, result, concept=concept, revision=revision, fingerprint=fingerprint)
            batch.brought_by = actor.name
            concept.refresh_from_db()
            if actor.is_token and concept.approved_captions is None:
                batch.notes += freeze.twin_notes(concept, _onboard_hashes(kept))
            batch.save()
            _store_candidates(batch, result, kept, layout.spec.seeds.compare)
            spread_refutations(batch)
            if is_new and not actor.is_token:
                policy.sign_off(batch, actor=actor)
            return batch


def describe(batch: Batch, *, rungs: bool = False) -> dict[str, Any]:
    """The batch as JSON. With `rungs`, it also holds every clip's measures."""
    return {
        "batch": batch.pk,
        "sweep": batch.name,
        "concept": batch.concept.name,
        "revision": batch.revision.number if batch.revision else None,
        "contract": batch.contract,
        "host": batch.host,
        "captions_approved": policy.captions_approved(batch),
        "axis": batch.axis,
        "null": batch.null and {key: batch.null[key] for key in batch.null if rungs or key != "percentiles"},
        "retrain_floor": batch.retrain_floor,
        "notes": batch.notes,
        "candidates": [
            {key: value for key, value in candidate.detail.items() if rungs or key != "rungs"}
            | {"confirmation": candidate.confirmation_status}
            for candidate in batch.candidates.prefetch_related("confirmations")
        ],
    }


def store_renders(batch: Batch, candidates: Mapping[str, Candidate], clips: Iterable[Kept]) -> None:
    Render.objects.bulk_create(
        Render(
            batch_id=batch.pk,
            candidate_id=candidates[clip.slot.variant].pk if clip.slot.variant else None,
            kind=clip.slot.kind,
            seed=clip.slot.seed,
            scale=clip.slot.scale,
            name=clip.name,
            clip_id=clip.hash,
        )
        for clip in clips
    )


def _lock_concept(name: str) -> tuple[Concept, bool]:
    """Scorers of one concept queue here, so that it gets one first revision and a sweep gets one batch."""
    return Concept.objects.select_for_update().get_or_create(name__iexact=name, defaults={"name": name})


def _fingerprint(
    layout: Layout, evidence: Evidence, kept: list[Kept], result: SweepResult, revision: Revision | None
) -> str:
    return _digest(
        [
            layout.spec.model_dump(mode="json", exclude=PLACES),
            result.contract,
            revision and revision.pk,
            _contents(kept),
            sorted(evidence.faults(evidence.problems)),
            [[*candidate.problems, *candidate.notes] for candidate in result.candidates],
        ]
    )


def _contents(clips: Iterable[Kept]) -> list[str]:
    return sorted(
        f"{slot.kind}/{slot.variant}/{slot.seed}/{slot.scale or 0:g}/{clip.hash}"
        for clip in clips
        for slot in [clip.slot]
    )


def _digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def _whereabouts(layout: Layout) -> dict[str, Any]:
    """Where `confirm` looks for later renders. An upload's folder does not last."""
    source = "" if layout.root.within else str(layout.file).encode(errors="replace").decode()
    return {"source": source, "sweep": layout.spec.model_dump(mode="json")}


def _new_batch(layout: Layout, result: SweepResult, **fields: Any) -> Batch:
    return Batch(
        name=result.sweep,
        host=layout.spec.host,
        contract=result.contract,
        axis=to_json(result.axis),
        null=to_json(result.null),
        retrain_floor=result.retrain_floor,
        notes=list(result.notes),
        **_whereabouts(layout),
        **fields,
    )


def _onboard_hashes(kept: list[Kept]) -> list[str]:
    return [clip.hash for clip in kept if clip.slot.kind in names.ONBOARD_KINDS.values() and clip.slot.scale]


def _store_candidates(batch: Batch, result: SweepResult, kept: list[Kept], compare: list[int]) -> None:
    ranked_on: dict[str, list[str]] = {}
    for clip in kept:
        if clip.slot.kind == "ladder" and clip.slot.seed in compare:
            ranked_on.setdefault(clip.slot.variant, []).append(clip.hash)
    candidates = Candidate.objects.bulk_create(
        _new_candidate(batch, position, each, _digest(sorted(ranked_on.get(each.name, []))))
        for position, each in enumerate(result.candidates)
    )
    store_renders(batch, {candidate.name: candidate for candidate in candidates}, kept)


def _new_candidate(batch: Batch, position: int, result: CandidateResult, fingerprint: str) -> Candidate:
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
        fingerprint=fingerprint,
    )
