"""What a ladder's curves can show: how far it moves, how loud it is, and whether it is the same song."""

from collections.abc import Callable
from dataclasses import dataclass

from scoring.contract.paired.limits import Limits
from scoring.contract.results import CandidateResult, Rung


@dataclass(frozen=True)
class LadderCurve:
    caption: str
    read: Callable[[Rung, Limits], float]
    at_zero: float = 0
    limits: Callable[[Limits], set[float]] = lambda _: set()  # on the median


CURVES = {
    "along": LadderCurve("Along the concept, in {step_words}", lambda rung, _: rung.along or 0),
    "level": LadderCurve(
        "Level change, in dB",
        lambda rung, _: rung.level_change_db,
        limits=lambda limits: {-limits.median_level_db, limits.median_level_db},
    ),
    "song": LadderCurve(
        "Same song: the lowest correlation",
        lambda rung, limits: min(rung.identity[series] for series in limits.median_identity),
        at_zero=1,
        limits=lambda limits: set(limits.median_identity.values()),
    ),
}


def curves_of(result: CandidateResult) -> dict[str, LadderCurve]:
    """Those that there is something to draw for."""
    has_direction = any(rung.along is not None for rung in result.rungs)
    return {key: curve for key, curve in CURVES.items() if result.rungs and (has_direction or key != "along")}


def curve_titles(result: CandidateResult, step_words: str) -> dict[str, str]:
    return {key: curve.caption.format(step_words=step_words) for key, curve in curves_of(result).items()}
