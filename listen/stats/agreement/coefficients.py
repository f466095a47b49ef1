"""Spearman's rho, Pearson's r and Kendall's tau.

scipy.stats has them, but importing it would add a third to the time that `earwitness compare` takes.
"""

from dataclasses import dataclass

import numpy as np

from listen.stats.agreement.grid import numbered
from listen.stats.two_way import Floats, Integers, Interval

FEWEST_FOR_A_CORRELATION = 3  # two points always lie on a line


@dataclass(frozen=True)
class Correlation:
    """With signs as measured."""

    n: int
    rho: float
    r: float
    tau: float
    interval: Interval | None  # 95%, for rho


def correlate(values: Floats, ears: Floats, interval: Interval | None) -> Correlation:
    # Scaled to one range first, so that neither huge nor tiny values overflow.
    x, y = ((each - each.min()) / np.ptp(each) for each in (values, ears))
    r = np.corrcoef(x, y)[0, 1]
    return Correlation(len(values), spearman(values, ears), float(r), _kendall(values, ears), interval)


def centred_ranks(values: Floats, group: Integers | None = None) -> Floats:
    """Each value's rank in its group, less the group's mean rank. Ties share theirs."""
    group = np.zeros(len(values), np.int64) if group is None else group
    # Sorting by group first, and then by value, ranks every group in one pass.
    return _middles(numbered(group * len(values) + numbered(values))) - _middles(group)


def grouped_rho(first: Floats, second: Floats, group: Integers, groups: int) -> Floats:
    """Each group's, over the entries that both have. NaN for one with no spread."""
    kept = ~np.isnan(first + second)
    group = group[kept]
    x, y = (centred_ranks(each[kept], group) for each in (first, second))
    xy, xx, yy = (np.bincount(group, products, groups) for products in (x * y, x * x, y * y))
    with np.errstate(invalid="ignore"):
        return np.asarray(xy / np.sqrt(xx * yy))


def column_rho(first: Floats, second: Floats) -> Floats:
    rows, columns = first.shape
    return grouped_rho(first.ravel(), second.ravel(), np.tile(np.arange(columns), rows), columns)


def spearman(first: Floats, second: Floats) -> float:
    return float(column_rho(first[:, None], second[:, None])[0])


def _kendall(first: Floats, second: Floats) -> float:
    """Tau-b, which allows for ties."""
    x, y = numbered(first), numbered(second)
    every = len(x) * (len(x) - 1) // 2
    x_ties, y_ties, both = (_tied_pairs(each) for each in (x, y, numbered(x * len(x) + y)))
    agreeing_less_not = every - x_ties - y_ties + both - 2 * _inversions(y[np.lexsort((y, x))])
    return float(agreeing_less_not / np.sqrt(float(every - x_ties) * (every - y_ties)))


def _middles(levels: Integers) -> Floats:
    """The mean place that each entry's level has in sorted order."""
    counts = np.bincount(levels)
    return np.asarray((np.cumsum(counts) - counts / 2)[levels])


def _tied_pairs(levels: Integers) -> int:
    counts = np.bincount(levels)
    return int(counts @ (counts - 1)) // 2


def _inversions(levels: Integers) -> int:
    """Pairs in falling order. Each is counted at the highest bit in which its two levels differ."""
    total = 0
    for bit in range(int(levels.max()).bit_length()):
        grouped = levels[np.argsort(levels >> bit + 1, kind="stable")]
        higher, ones = grouped >> bit + 1, grouped >> bit & 1
        before = np.cumsum(ones) - ones
        total += int((before - before[np.searchsorted(higher, higher)])[ones == 0].sum())
    return total
