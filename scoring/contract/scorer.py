"""Scoring a sweep, with no Django and no storage: `score_sweep(path)`."""

from pathlib import Path

from scoring.audio.measures import Progress
from scoring.contract import constants
from scoring.contract.axis import find_axis
from scoring.contract.candidates import judge_candidate, ladder_zeros, leaderboard
from scoring.contract.echo import check_echo
from scoring.contract.evidence import Evidence
from scoring.contract.gates import Standard
from scoring.contract.gathering import gather, local_measurer, pool
from scoring.contract.layout import Layout, open_sweep
from scoring.contract.measurement import Measurement, differences, seed_noise
from scoring.contract.null import find_null
from scoring.contract.results import Axis, CandidateResult, Null, SweepResult
from scoring.contract.sweep import Sweep
from scoring.inputs.errors import InputError

LISTENING_ONLY = (
    "Stored for listening only. A language-model slider rewrites the arrangement by design, "
    "so the gates would measure the host and not the slider."
)
NO_FLOOR = (
    "No candidate is called better or worse than the baseline, because there is no retrain floor. "
    "Train the baseline again on another seed, and add it with `role: floor`."
)


def score_sweep(
    path: Path | str, *, frozen: Measurement | None = None, progress: Progress | None = None
) -> SweepResult:
    """Raises InputError if the sweep is refused. With `frozen`, the sweep needs no onboard ladders."""
    layout = open_sweep(path)
    return judge_sweep(layout, gather(layout, local_measurer(progress), listening=False), frozen)


def judge_sweep(layout: Layout, evidence: Evidence, frozen: Measurement | None) -> SweepResult:
    spec = layout.spec
    notes = [*layout.notes, *_listening_notes(evidence, spec)]
    if spec.host == "lm":
        unscored = [_unscored(evidence, spec, variant.name, variant.role) for variant in spec.variants]
        notes.insert(0, LISTENING_ONLY)
        return SweepResult(spec.sweep, constants.CONTRACT_VERSION, None, None, None, unscored, notes)
    if frozen and (changes := differences(frozen.settings, spec)):
        raise InputError(*changes)
    axis = frozen.axis if frozen else find_axis(evidence, spec.axis)
    null = _null(evidence, spec, axis)
    standard = Standard(spec, axis, seed_noise(null, frozen))
    judged = [judge_candidate(each, evidence, check_echo(layout, each), standard) for each in spec.variants]
    candidates, floor = leaderboard(judged, spec.baseline)
    if frozen:
        notes += _drift_notes(evidence, spec, frozen.axis)
    if null:
        notes += [
            f"Left out of the null: {evidence.problems[zero]}"
            for zero in pool(spec)
            if zero in evidence.problems
        ]
    if floor is None and any(each.rank and each.pairing for each in candidates):
        notes.append(NO_FLOOR)
    return SweepResult(spec.sweep, constants.CONTRACT_VERSION, axis, null, floor, candidates, notes)


def _drift_notes(evidence: Evidence, spec: Sweep, frozen: Axis) -> list[str]:
    ours, theirs = find_axis(evidence, spec.axis).direction, frozen.direction
    cosine = sum(ours[name] * theirs[name] for name in ours) if ours and theirs else 1
    if cosine >= constants.SAME_DIRECTION_COSINE:
        return []
    return [
        f"These onboard ladders point another way (cosine {cosine:.2f}) than the frozen direction, which was "
        "used. If the concept has changed, give it a new name, or have a researcher revise it."
    ]


def _null(evidence: Evidence, spec: Sweep, axis: Axis) -> Null | None:
    features = [evidence.usable[zero].features for zero in pool(spec) if zero in evidence.usable]
    count = len(spec.seeds.compare)
    return find_null(features[:count], features[count:], axis.direction) if axis.direction else None


def _listening_notes(evidence: Evidence, spec: Sweep) -> list[str]:
    played = (slot for slot in evidence.problems if slot.seed in spec.seeds.listen or slot.scale is None)
    return [f"Left out of listening: {fault}" for fault in dict.fromkeys(evidence.faults(played))]


def _unscored(evidence: Evidence, spec: Sweep, name: str, role: str) -> CandidateResult:
    slots = (zero.at(scale) for zero in ladder_zeros(name, spec.seeds.compare) for scale in spec.scales)
    problems = dict.fromkeys(evidence.problems[slot] for slot in slots if slot in evidence.problems)
    return CandidateResult(name, role, "unscored", problems=list(problems))
