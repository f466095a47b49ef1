"""How good each system was rated, and which differences between systems are real."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from listen.stats.significance import alpha, holm
from listen.stats.two_way import Estimate, Floats, Integers, Interval, Sample, Spread, levels, spread

# Ratings are whole numbers, so even those that agree exactly are known no better than rounding allows.
ROUNDING_VARIANCE = 1 / 12


@dataclass(frozen=True)
class Score:
    name: str
    mean: float  # of its ratings, or its strength in a ranking
    interval: Interval | None  # 95%; one rating has none
    ratings: int  # or the choices that it was part of
    listeners: int
    items: int
    ranks: tuple[int, int]  # the best and worst place that the established differences leave it
    # Of ratings alone.
    median: float | None = None
    quartiles: Interval | None = None
    # Of a ranking alone.
    wins: int | None = None
    ties: int | None = None
    losses: int | None = None


@dataclass(frozen=True)
class Difference:
    """`a` less `b`, where `a` is the better."""

    a: str
    b: str
    difference: float
    interval: Interval | None  # 95%, for this difference alone
    p: float | None  # two-sided, and corrected by Holm's method for all of the study's differences
    established: bool


class Worths(NamedTuple):
    values: Floats  # one a system
    together: Spread

    def p_apart(self, a: Integers, b: Integers) -> Floats:
        return np.asarray(self.together.between(self.values, a, b).cautious.p_apart())


class Scores(NamedTuple):
    systems: list[Score]  # best first
    differences: list[Difference]  # of every two


def rate(samples: Mapping[str, Sample], *, plan_met: bool = True) -> Scores:
    """From each system's ratings."""
    if not samples:
        return Scores([], [])
    means = np.array([sample.values.mean() for sample in samples.values()])
    worths = Worths(means, spread(list(samples.values()), ROUNDING_VARIANCE))
    systems, differences = score(samples, worths, worths.p_apart, plan_met)
    return Scores([_with_quartiles(system, samples[system.name]) for system in systems], differences)


def score(
    samples: Mapping[str, Sample],
    worths: Worths,
    p_of: Callable[[Integers, Integers], Floats],
    plan_met: bool,
) -> Scores:
    """From any estimates of the systems' worth. `p_of` tests pairs of systems, given by their numbers."""
    names, (values, together) = list(samples), worths
    order = np.lexsort((np.array(names), -values.round(9)))
    first, second = (order[places] for places in np.triu_indices(len(names), 1))
    gaps = together.between(values, first, second)
    corrected = holm(np.nan_to_num(p_of(first, second), nan=1)).tolist()
    rows = zip(first.tolist(), second.tolist(), gaps.value.tolist(), _intervals(gaps), corrected, strict=True)
    differences = [
        Difference(names[a], names[b], gap, interval, p if interval else None, p <= alpha(plan_met))
        for a, b, gap, interval, p in rows
    ]
    beats = Counter(each.a for each in differences if each.established)
    beaten = Counter(each.b for each in differences if each.established)
    ranks = {name: (1 + beaten[name], len(names) - beats[name]) for name in names}
    systems = [
        Score(name, value, interval, len(samples[name]), *levels(samples[name]), ranks[name])
        for name, value, interval in zip(
            names, values.tolist(), _intervals(together.each(values)), strict=True
        )
    ]
    return Scores([systems[place] for place in order], differences)


def _with_quartiles(system: Score, ratings: Sample) -> Score:
    low, median, high = np.percentile(ratings.values, [25, 50, 75]).tolist()
    return replace(system, median=median, quartiles=(low, high))


def _intervals(estimates: Estimate) -> list[Interval | None]:
    lows, highs = (ends.tolist() for ends in estimates.interval)
    return [(low, high) if low <= high else None for low, high in zip(lows, highs, strict=True)]
