"""Each variant's gates, score and status, then their ranks and their ties."""

from dataclasses import replace

import numpy as np

from scoring.contract.files.echo import Echo
from scoring.contract.files.slots import ladder_zeros
from scoring.contract.gates.silence import over_range_gate
from scoring.contract.gates.status import gated, passed_best_first
from scoring.contract.judging.findings import missing
from scoring.contract.judging.space import score
from scoring.contract.measuring.ladders import read_ladders
from scoring.contract.results import Axis, Pairing
from scoring.contract.sampled import estimates, gates
from scoring.contract.sampled.limits import GATE_TITLES, GUARDS
from scoring.contract.sampled.results import SampledCandidate
from scoring.contract.sampled.sets import Standard
from scoring.contract.sweep import Variant


def judge_candidate(variant: Variant, echo: Echo, standard: Standard) -> SampledCandidate:
    spec, axis = standard.spec, standard.axis
    zeros = ladder_zeros(variant.name, spec.seeds.compare)
    ladders, sets = standard.read(zeros, spec.rungs)
    over_range = read_ladders(standard.evidence, zeros, spec.over_range)
    effects = gates.end_effects(ladders, sets, standard)
    outcomes = [
        axis.gate,
        *gates.set_gates(ladders, sets, standard),
        gates.noise_gate(effects, ladders, standard),
        over_range_gate(over_range),
    ]
    lacking = ladders.projected.lacking() + over_range.lacking()
    whole = [sets[scale] for scale in ladders.whole]
    result = replace(
        gated(SampledCandidate, variant, outcomes, lacking, echo, standard.evidence),
        guards={
            guard: max(gates.guard_value(each.rungs, standard.zeros.rungs, guard) for each in whole)
            for guard in GUARDS
            if whole
        },
        rungs=[rung for each in sets.values() for rung in each.rungs],
    )
    return _scored(result, effects, sets, standard) if effects else result


def unjudged(variant: Variant, axis: Axis, problems: list[str]) -> SampledCandidate:
    """For a batch with too few zero clips to compare anything with."""
    outcomes = [axis.gate, *(missing(name, problems) for name in GATE_TITLES if name != axis.gate.name)]
    return SampledCandidate(
        name=variant.name, role=variant.role, status="incomplete", gates=outcomes, problems=problems
    )


def leaderboard(candidates: list[SampledCandidate], baseline: str) -> list[SampledCandidate]:
    passed = passed_best_first(candidates)
    reference = next(each for each in candidates if each.name == baseline)
    placed = {
        each.name: replace(
            each,
            rank=rank,
            ties=[other.name for other in passed if other is not each and _overlap(each, other)],
            pairing=_against(each, reference),
        )
        for rank, each in enumerate(passed, 1)
    }
    return [placed.get(each.name, each) for each in candidates]


def _scored(
    result: SampledCandidate, effects: gates.Effects, sets: gates.Sets, standard: Standard
) -> SampledCandidate:
    spec, zeros = standard.spec, standard.zeros.moves
    ends = [moves for end in spec.ends.values() if (moves := sets[end].moves)]
    assert zeros  # or there would be no effects
    effect = {side: effects.pulls[side] * spec.unit / abs(end) for side, end in spec.ends.items()}
    per_unit = np.array([spec.unit / end for end in spec.ends.values()])
    low, high = (
        score({"": float(size)})
        for size in estimates.weaker_interval(ends, zeros, standard.direction, per_unit)
    )
    return replace(
        result,
        score=score(effect),
        interval=(min(low, score(effect)), max(high, score(effect))),
        effect=effect,
        end_effect=effects.pulls,
        p=effects.p,
        seeds_needed=effects.seeds_needed,
    )


def _overlap(one: SampledCandidate, other: SampledCandidate) -> bool:
    assert one.interval and other.interval  # noqa: PT018
    return one.interval[0] <= other.interval[1] and other.interval[0] <= one.interval[1]


def _against(candidate: SampledCandidate, baseline: SampledCandidate) -> Pairing | None:
    if candidate is baseline or not baseline.interval:
        return None
    if _overlap(candidate, baseline):
        return Pairing("tie", {})
    return Pairing("better" if (candidate.score or 0) > (baseline.score or 0) else "worse", {})
