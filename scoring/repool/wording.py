"""A screen's numbers as the terminal and the page both print them."""

import math
from dataclasses import dataclass

from scoring.repool.results import Interval, Pair, PooledRow, ScreenResult

NONE = "\N{EN DASH}"
FEW_PAIRS, MAX_MAIN_PAIRS = 21, 60
POOLS = ("overall", "critical", "complement", "uncovered")


@dataclass(frozen=True)
class Words:
    """What a source calls things."""

    value: str
    shown: str  # on the leaderboard
    unit: str  # what the verdict's interval resamples
    episodes: str


WORDS = {
    "dumps": Words("mean absolute error", "Published", "frames", "episodes"),
    "audio": Words("effect, in audible steps per unit", "Score", "half-second blocks", "songs"),
}


def number(value: float | None, sign: str = "") -> str:
    if value is None:
        return NONE
    return f"{value:{sign}.4f}" if not value or 1e-3 <= abs(value) < 1e7 else f"{value:{sign}.1e}"


def percent(share: float) -> str:
    """Rounded down, so that just under a limit never prints as the limit."""
    return f"{math.floor(round(share * 1000, 6)) / 10:g}%"


def interval(ends: Interval | None) -> str:
    return " to ".join(number(end, "+") for end in ends) if ends else NONE


def null_scales(result: ScreenResult) -> str:
    overall = result.null_scale_overall
    return (
        f"Replicates, which differ only in training seed, are up to {number(result.null_scale)} apart on "
        f"critical frames{'' if overall is None else f', and {number(overall)} on all frames'}."
    )


def role(row: PooledRow) -> str:
    if not row.repoolable:
        return "not re-poolable"
    # A vetoed candidate is compared like the others, but has no rank on the leaderboard.
    return (row.status or row.role) if row.role == "ranked" else row.role


def row_cells(row: PooledRow) -> list[str]:
    """What the leaderboard shows for the row, then each of POOLS."""
    shown = row.published if row.score is None else row.score
    return [number(shown), *(number(getattr(row, pool)) for pool in POOLS)]


def first_step_cells(row: PooledRow) -> list[str]:
    return [number(row.first_step[pool]) for pool in POOLS] if row.first_step else []


def pair_cells(pair: Pair) -> list[str]:
    return [
        number(pair.published_gap, "+"),
        number(pair.delta, "+"),
        interval(pair.ci),
        interval(pair.episode_ci),
        number(pair.complement_delta, "+"),
        interval(pair.complement_ci),
    ]


def main_pairs(result: ScreenResult) -> list[Pair]:
    """All pairs of a small panel; of a large one, those that decide the outcome. Adjacent ones first."""
    pairs = result.pairs
    if len(pairs) > FEW_PAIRS:
        deciding = [pair for pair in pairs if pair.adjacent or pair.verdict == "reorder"]
        kept = {(pair.a, pair.b) for pair in sorted(deciding, key=_urgency)[:MAX_MAIN_PAIRS]}
        pairs = [pair for pair in deciding if (pair.a, pair.b) in kept]
    return sorted(pairs, key=lambda pair: not pair.adjacent)


def _urgency(pair: Pair) -> tuple[bool, bool, bool]:
    return pair.verdict != "reorder", not pair.adjacent, pair.verdict == "holds"
