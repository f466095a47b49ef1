"""`listen` clips rank nothing, so an optimizer could otherwise have listeners hear whatever it likes."""

import math
from collections.abc import Sequence

from scoring.contract.files.slots import ladder_zeros
from scoring.contract.judging.space import steps
from scoring.contract.measuring.evidence import Evidence
from scoring.contract.measuring.ladders import read_ladders
from scoring.contract.paired import gates
from scoring.contract.paired.limits import LISTEN_FACTOR
from scoring.contract.results import CandidateResult, Rung


def reject_unfit_ladders(
    evidence: Evidence, candidates: Sequence[CandidateResult], standard: gates.Standard
) -> None:
    """A ladder goes with its zero clip, since nothing is kept that has none to be played against."""
    spec = standard.spec
    for candidate in candidates:
        for zero in filter(evidence.usable.__contains__, ladder_zeros(candidate.name, spec.seeds.listen)):
            ends = list(read_ladders(evidence, [zero], list(spec.ends.values())))
            if fault := _fault(ends, candidate.rungs, standard):
                evidence.reject(zero, f"and its ladder, which {fault}")


def _fault(ends: list[Rung], scored: list[Rung], standard: gates.Standard) -> str:
    for gate in gates.seed_gates(ends, standard.limits):
        if gate.state == "fail":
            return f"fails {gate.name}. {gate.reason}"
    for end in ends:
        largest = max((_change(rung) for rung in scored if rung.scale == end.scale), default=0)
        if _change(end) > max(1, LISTEN_FACTOR * largest):
            return (
                f"moves {_change(end):.1f} audible steps at scale {end.scale:+g}. "
                f"The scored clips move {largest:.1f} at most, so it would not be the same slider on trial."
            )
    return ""


def _change(rung: Rung) -> float:
    return math.hypot(*steps(rung.deltas).values())
