"""Each variant's gates, score and status, then their ranks and their standing against the baseline."""

from dataclasses import dataclass, replace

from scoring.contract.files.echo import Echo
from scoring.contract.files.slots import ladder_zeros
from scoring.contract.judging.reach import curve, reach
from scoring.contract.judging.space import score
from scoring.contract.measuring.evidence import Evidence
from scoring.contract.paired import gates, pairing
from scoring.contract.paired.ladders import read_ladders
from scoring.contract.paired.results import PairedCandidate
from scoring.contract.results import CandidateResult, Pairing, Status
from scoring.contract.sweep import Variant

MOOT = "Not checked: it lacks evidence, which could not lift the veto."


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
        gates.over_range_gate(over_range, read_ladders(evidence, zeros, spec.spare_scales)),
    ]
    failed = [gate.name for gate in outcomes if gate.state == "fail"]
    problems = [*echo.problems, *ladders.projected.lacking(), *over_range.lacking()]
    if standard.axis.gate.state == "missing":
        problems.append(standard.axis.gate.reason)
    if noise.reason == gates.NO_NULL:
        problems.append(noise.reason)
    is_whole = not problems and all(gate.state == "pass" for gate in outcomes)
    status: Status = "vetoed" if failed else "passed" if is_whole else "incomplete"
    at_ends = ladders.end_effect(spec.ends)
    effect = at_ends and {side: at_ends[side] * spec.unit / abs(end) for side, end in spec.ends.items()}
    outside = read_ladders(evidence, zeros, sorted({*spec.scales} - {*spec.ladder}), standard.axis)
    points = curve([*ladders, *outside], spec.axis.waived)
    result = PairedCandidate(
        name=variant.name,
        role=variant.role,
        status=status,
        failed=failed,
        score=score(effect) if effect else None,
        effect=effect,
        end_effect=at_ends,
        reach={side: found.scale for side, found in reach(points, spec.axis.keep).items()} or None,
        curve=points,
        guards=gates.largest_guards(ladders),
        gates=outcomes,
        rungs=list(ladders),
        problems=list(dict.fromkeys(problems)),
        notes=echo.notes,
    )
    if failed:
        result = without_errands(result, evidence)
    return Judged(result, pairing.per_seed(ladders, spec) if effect and not echo.problems else None)


def without_errands[R: CandidateResult](vetoed: R, evidence: Evidence) -> R:
    """No further render can lift a veto, so nobody is asked for any."""
    problems = [line for line in vetoed.problems if line not in evidence.absences and line != gates.NO_NULL]
    outcomes = [
        replace(gate, reason=MOOT) if gate.state == "missing" and gate.name != "G0" else gate
        for gate in vetoed.gates
    ]
    return replace(vetoed, problems=problems, gates=outcomes)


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
