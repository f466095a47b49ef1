"""Each variant's gates, score and status, then their ranks and their standing against the baseline."""

from dataclasses import dataclass, replace

from scoring.contract.files.echo import Echo
from scoring.contract.files.slots import ladder_zeros
from scoring.contract.gates.silence import over_range_gate
from scoring.contract.gates.status import gated, passed_best_first
from scoring.contract.judging.reach import curve, reach
from scoring.contract.judging.space import score
from scoring.contract.measuring.evidence import Evidence
from scoring.contract.measuring.ladders import read_ladders
from scoring.contract.paired import gates, pairing
from scoring.contract.paired.results import PairedCandidate
from scoring.contract.results import Pairing
from scoring.contract.sweep import Variant


@dataclass(frozen=True)
class Judged:
    result: PairedCandidate
    per_seed: dict[str, list[float]] | None  # what pairing compares, if the variant can be trusted for it


def judge_candidate(variant: Variant, evidence: Evidence, echo: Echo, standard: gates.Standard) -> Judged:
    spec = standard.spec
    zeros = ladder_zeros(variant.name, spec.seeds.compare)
    ladders = read_ladders(evidence, zeros, spec.rungs, standard.axis)
    over_range = read_ladders(evidence, zeros, spec.over_range)
    noise = gates.noise_gate(ladders, standard)
    outcomes = [
        standard.axis.gate,
        *gates.ladder_gates(ladders, standard),
        noise,
        over_range_gate(over_range, read_ladders(evidence, zeros, spec.spare_scales)),
    ]
    lacking = ladders.projected.lacking() + over_range.lacking()
    result = gated(PairedCandidate, variant, outcomes, lacking, echo, evidence)
    if noise.reason == gates.NO_NULL and not result.failed:
        result.problems.append(noise.reason)
    at_ends = ladders.end_effect(spec.ends)
    effect = at_ends and {side: at_ends[side] * spec.unit / abs(end) for side, end in spec.ends.items()}
    outside = read_ladders(evidence, zeros, sorted({*spec.scales} - {*spec.ladder}), standard.axis)
    points = curve([*ladders, *outside], spec.axis.waived)
    result = replace(
        result,
        score=score(effect) if effect else None,
        effect=effect,
        end_effect=at_ends,
        reach={side: found.scale for side, found in reach(points, spec.axis.keep).items()} or None,
        curve=points,
        guards=gates.largest_guards(ladders),
        rungs=list(ladders),
    )
    return Judged(result, pairing.per_seed(ladders, spec) if effect and not echo.problems else None)


def leaderboard(judged: list[Judged], baseline: str) -> tuple[list[PairedCandidate], float | None]:
    """The results with their ranks and pairings, and the retrain floor."""
    results = [each.result for each in judged]
    reference = next(each.per_seed for each in judged if each.result.name == baseline)
    gaps = {
        each.result.name: {key: pairing.difference(each.per_seed[key], reference[key]) for key in reference}
        for each in judged
        if reference and each.per_seed and each.result.name != baseline
    }
    retrained = [gaps[each.name] for each in results if each.role == "floor" and each.name in gaps]
    floor = max((abs(gap["effect"].mean) for gap in retrained), default=None)
    ranks = {each.name: rank for rank, each in enumerate(passed_best_first(results), 1)}

    def paired(name: str) -> Pairing | None:
        if name not in gaps:
            return None
        verdict = (
            pairing.verdict(gaps[name]["effect"], floor) if name in ranks and floor is not None else None
        )
        return Pairing(verdict, gaps[name])

    return [replace(each, rank=ranks.get(each.name), pairing=paired(each.name)) for each in results], floor
