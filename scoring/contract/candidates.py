"""Each variant's gates, score and status, then their ranks and their standing against the baseline."""

from dataclasses import dataclass, replace

from scoring.contract import gates, pairing
from scoring.contract.echo import Echo
from scoring.contract.effect import score
from scoring.contract.evidence import Evidence
from scoring.contract.ladders import read_ladders
from scoring.contract.results import CandidateResult, Pairing, Status
from scoring.contract.sweep import Variant
from scoring.renders.names import Slot


@dataclass(frozen=True)
class Judged:
    result: CandidateResult
    per_seed: dict[str, list[float]] | None  # what pairing compares, if the variant can be trusted for it


def ladder_zeros(variant: str, seeds: list[int], kind: str = "ladder") -> list[Slot]:
    return [Slot(kind, variant, seed, 0) for seed in sorted(seeds)]


def judge_candidate(variant: Variant, evidence: Evidence, echo: Echo, standard: gates.Standard) -> Judged:
    spec = standard.spec
    zeros = ladder_zeros(variant.name, spec.seeds.compare)
    ladders = read_ladders(evidence, zeros, spec.rungs, standard.axis.direction)
    over_range = read_ladders(evidence, zeros, spec.over_range, None)
    outcomes = [
        standard.axis.gate,
        *gates.ladder_gates(ladders, standard),
        gates.noise_gate(ladders, standard),
        gates.over_range_gate(over_range),
    ]
    failed = [gate.name for gate in outcomes if gate.state == "fail"]
    problems = [*echo.problems, *ladders.lacking(), *over_range.lacking()]
    if standard.axis.gate.state == "missing":
        problems.append(standard.axis.gate.reason)
    if standard.axis.direction and standard.seed_noise is None:
        problems.append(gates.NO_NULL)
    is_whole = not problems and all(gate.state == "pass" for gate in outcomes)
    status: Status = "vetoed" if failed else "passed" if is_whole else "incomplete"
    effect = ladders.effect(spec)
    result = CandidateResult(
        name=variant.name,
        role=variant.role,
        status=status,
        failed=failed,
        score=score(effect) if effect else None,
        effect=effect,
        guards=gates.largest_guards(ladders),
        gates=outcomes,
        rungs=list(ladders),
        problems=list(dict.fromkeys(problems)),
        notes=echo.notes,
    )
    return Judged(result, pairing.per_seed(ladders, spec) if effect and not echo.problems else None)


def leaderboard(judged: list[Judged], baseline: str) -> tuple[list[CandidateResult], float | None]:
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
    passed = sorted(
        (each for each in results if each.status == "passed"), key=lambda each: -(each.score or 0)
    )
    ranks = {each.name: rank for rank, each in enumerate(passed, 1)}

    def paired(name: str) -> Pairing | None:
        if name not in gaps:
            return None
        verdict = (
            pairing.verdict(gaps[name]["effect"], floor) if name in ranks and floor is not None else None
        )
        return Pairing(verdict, gaps[name])

    return [replace(each, rank=ranks.get(each.name), pairing=paired(each.name)) for each in results], floor
