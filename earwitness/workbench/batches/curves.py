"""What a ladder's curves can show: how far it moves, how loud it is, and whether it is the same song."""

from collections.abc import Callable
from dataclasses import dataclass

from scoring.contract import constants
from scoring.contract.gates import DB_PER_NEPER, Standard
from scoring.contract.results import CandidateResult, Rung
from scoring.contract.sweep import Sweep


@dataclass(frozen=True)
class Curve:
    title: str
    read: Callable[[Rung, Sweep], float]
    at_zero: float = 0
    limits: Callable[[Standard], list[float]] = lambda _: []  # on the median


def _level_limits(standard: Standard) -> list[float]:
    limit, _ = standard.level_limits
    return [-limit, limit]


def _likeness(rung: Rung, spec: Sweep) -> float:
    return min(value for series, value in rung.identity.items() if series not in spec.axis.waived)


CURVES = {
    "along": Curve("Along the concept, in audible steps", lambda rung, _: rung.along or 0),
    "level": Curve(
        "Level change, in dB", lambda rung, _: rung.deltas["rms"] * DB_PER_NEPER, 0, _level_limits
    ),
    "song": Curve("Same song: the lowest correlation", _likeness, 1, lambda _: [constants.IDENTITY_MEDIAN]),
}


def curves_of(result: CandidateResult) -> dict[str, Curve]:
    """Those that there is something to draw for."""
    has_direction = any(rung.along is not None for rung in result.rungs)
    return {key: curve for key, curve in CURVES.items() if result.rungs and (has_direction or key != "along")}
