"""From a sweep's measured clips to its result."""

from dataclasses import replace

from scoring.contract.files.echo import check_echo, unchecked_training
from scoring.contract.files.opening import Layout
from scoring.contract.files.slots import ladder_zeros, onboard_zeros, pool, top_scale
from scoring.contract.gates.axis import drift_notes, sweep_axis
from scoring.contract.measurement import Measurement
from scoring.contract.measuring.evidence import Evidence
from scoring.contract.measuring.gathering import listening_notes
from scoring.contract.measuring.ladders import read_ladders
from scoring.contract.results import Axis
from scoring.contract.sampled import gates, limits, listening, shortfall
from scoring.contract.sampled.candidates import judge_candidate, leaderboard, unjudged
from scoring.contract.sampled.limits import Limits
from scoring.contract.sampled.prompts import PromptEvidence
from scoring.contract.sampled.results import SampledResult, Style
from scoring.contract.sampled.sets import Standard, zero_problems
from scoring.contract.sampled.styles import StyleSpace, onboard_shifts
from scoring.renders.names import ONBOARD_KINDS


def judge_sweep(layout: Layout, evidence: Evidence, frozen: Measurement | None) -> SampledResult:
    assert isinstance(evidence, PromptEvidence)  # as `gather` made it
    spec = layout.spec
    axis = sweep_axis(evidence, spec, frozen)
    axis = axis if frozen else _with_guard_limits(axis, evidence)
    result = SampledResult(
        sweep=spec.sweep,
        contract=limits.VERSION,
        contract_name=limits.NAME,
        rearranges=True,
        axis=axis,
        limits=Limits.of(spec.axis, axis.guard_limits),
        notes=[*layout.notes, *(drift_notes(evidence, spec, frozen.axis) if frozen else ())],
    )
    compare = ladder_zeros(spec.baseline, spec.seeds.compare)
    if problems := zero_problems(evidence, compare):
        return replace(result, candidates=[unjudged(variant, axis, problems) for variant in spec.variants])

    earlier = Style(**frozen.extras) if frozen else None
    shifts = earlier.shifts if earlier else onboard_shifts(evidence)
    space = StyleSpace(evidence, map(evidence.prompt_of, compare), shifts)
    # A revision may keep the direction and change the seeds, whose spread is then another.
    seeds = str([[zero.seed for zero in pool(spec)], spec.prompt_groups])
    frozen_spread = earlier.spread if earlier and earlier.seeds == seeds else None
    standard = Standard(spec, axis, result.limits, evidence, space, frozen_spread)
    candidates = [judge_candidate(each, check_echo(layout, each), standard) for each in spec.variants]
    for name in spec.names:
        listening.reject_unfit(name, standard)
    notes = listening_notes(evidence, spec, candidates)
    notes += [*shortfall.enlarged(spec)[1], *unchecked_training(spec)]
    return replace(
        result,
        style=Style(shifts, frozen_spread or space.spread, seeds),
        zero_clips=standard.zeros.rungs,
        candidates=list(leaderboard(candidates, spec.baseline)),
        listen_seeds=spec.seeds.listen,
        notes=result.notes + notes,
    )


def _with_guard_limits(axis: Axis, evidence: PromptEvidence) -> Axis:
    """A concept may honestly be noisy or saturated, so a limit rises beyond what the prompts alone do."""
    found, top = dict(limits.GUARD_LIMITS), top_scale(evidence.shelf)
    zeros = [zero for zero in onboard_zeros(evidence.shelf) if evidence.prompt_of(zero) in evidence.zeros]
    for kind in ONBOARD_KINDS.values():
        ladders = read_ladders(evidence, [zero for zero in zeros if zero.kind == kind], [0, top]).rungs
        for guard in limits.GUARDS if ladders[top] else ():
            rise = gates.guard_value(ladders[top], ladders[0], guard)
            found[guard] = max(found[guard], limits.ONBOARD_FACTOR * rise)
    return replace(axis, guard_limits=found)
