"""G0: whether the prompts alone move the audio one way, and which way that is."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

import numpy as np

from scoring.contract.files.slots import onboard_zeros, pool, top_scale
from scoring.contract.gates.flips import flip_p
from scoring.contract.gates.limits import G0_ALPHA, G0_SEEDS_PER_POLE, GUARD_LIMITS, SAME_DIRECTION_COSINE
from scoring.contract.judging.findings import Finding, judge, missing
from scoring.contract.judging.reach import Array
from scoring.contract.judging.space import Parts, intended_direction, project, steps, unit_direction
from scoring.contract.measurement import Measurement
from scoring.contract.measuring.evidence import Evidence
from scoring.contract.measuring.ladders import read_ladders
from scoring.contract.results import Axis, Gate, Rung
from scoring.contract.sweep import AxisSettings, Sweep
from scoring.renders.names import ONBOARD_KINDS, Slot
from scoring.renders.shelf import Shelf


def sweep_axis(evidence: Evidence, spec: Sweep, frozen: Measurement | None) -> Axis:
    """The frozen one if there is one, and else the one that this sweep's onboard ladders give."""
    if frozen:
        evidence.require_parts(frozen.axis.steps)
        return frozen.axis
    sizes = evidence.step_sizes(pool(spec) + onboard_zeros(evidence.shelf), spec.axis.step)
    return find_axis(evidence, spec.axis, sizes)


def drift_notes(evidence: Evidence, spec: Sweep, frozen: Axis) -> Iterator[str]:
    ours, theirs = find_axis(evidence, spec.axis, frozen.steps).direction, frozen.direction
    if ours and theirs and (cosine := project(ours, theirs)[0]) < SAME_DIRECTION_COSINE:
        yield (
            f"These onboard ladders point another way (cosine {cosine:.2f}) than the frozen direction, which "
            "was used. If the concept has changed, give it a new name, or have a researcher revise it."
        )


def find_axis(evidence: Evidence, settings: AxisSettings, sizes: Parts) -> Axis:
    """`sizes` holds one step of each part of the concept's measure."""
    zeros, top = onboard_zeros(evidence.shelf), top_scale(evidence.shelf)
    pos, neg = ([zero for zero in zeros if zero.kind == kind] for kind in ONBOARD_KINDS.values())
    ladders = [read_ladders(evidence, pole, [top]) for pole in (pos, neg)]
    poles = [list(each) for each in ladders]
    lacking = [line for each in ladders for line in each.lacking()]
    lacking += evidence.why_unmeasured(zero.at(scale) for zero in zeros for scale in (0, top))
    intended = intended_direction(settings.intended, sizes)
    axis = Axis(
        direction=intended,
        p=None,
        p_paired=None,
        guard_limits=_guard_limits(poles),
        gate=missing("G0", lacking or [_what_to_render(evidence.shelf)]),
        measure=evidence.concept_measure.name,
        steps=dict(sizes),
        audible=evidence.concept_measure.is_audible,
    )
    if lacking or not (pos and neg):
        return axis

    spans = np.array([[*steps(evidence.change(zero.at(top), zero), sizes).values()] for zero in pos + neg])
    spans[len(pos) :] *= -1
    if intended is None and not settings.level_axis:
        spans *= [part not in evidence.concept_measure.level_parts for part in sizes]
    direction = intended or unit_direction(spans.mean(axis=0), sizes)
    alongs = spans @ list(direction.values()) if direction else np.zeros(len(spans))
    tested = alongs[:, None] if intended else spans
    seeds = [zero.seed for zero in pos + neg]
    paired = np.array([tested[[each == seed for each in seeds]].sum(axis=0) for seed in dict.fromkeys(seeds)])
    p = flip_p(tested)
    gate = _gate(p, alongs, poles, evidence.shelf)
    return replace(axis, direction=direction, p=p, p_paired=flip_p(paired), gate=gate)


def _gate(p: float, alongs: Array, poles: list[list[Rung]], shelf: Shelf) -> Gate:
    worst = [*poles[0], *poles[1]][int(alongs.argmin())].clip
    subject = "The chance of the onboard ladders agreeing this well by luck"
    gate = judge("G0", [Finding("p", subject, p, "at most", G0_ALPHA, worst)])
    advice = "Fix the prompts, or choose an axis.measure that hears them: no training can make up for them."
    if min(map(len, poles)) < G0_SEEDS_PER_POLE:
        if gate.state == "pass":
            return missing("G0", [_what_to_render(shelf)])
        advice = _what_to_render(shelf)
    if gate.state == "fail":
        return replace(gate, reason=f"{gate.reason} {advice}")
    if (mean := float(alongs.mean())) <= 0:
        reason = f"The onboard ladders move {-mean:.3g} steps against axis.intended. {advice}"
        return Gate("G0", "fail", reason, "sign", mean, 0, -1, worst)
    return gate


def _what_to_render(shelf: Shelf) -> str:
    folder = shelf.root.name(shelf.path(Slot(ONBOARD_KINDS["pos"], "", 0, 0)).parent.parent)
    return (
        f"G0 takes {G0_SEEDS_PER_POLE} seeds a pole or more. "
        f"Render *_zero and *_plus1 into {folder}/pos-seed<k> and {folder}/neg-seed<k>."
    )


def _guard_limits(poles: Sequence[Sequence[Rung]]) -> dict[str, float]:
    """A concept may honestly be noisy or saturated, so a limit rises to what the prompts alone do."""
    return {
        guard: max([limit, *(median(rung.guards[guard] for rung in pole) for pole in poles if pole)])
        for guard, limit in GUARD_LIMITS.items()
    }
