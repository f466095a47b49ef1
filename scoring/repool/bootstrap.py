"""Percentile intervals for the differences between all pairs of rows, from one set of draws.

A draw is a count of how often it picked each unit, so one matrix product gives every row's mean, and a
pair's mean difference is the difference of two of those. The draws are the ones that
`numpy.random.default_rng(seed).integers(0, units, (draws, units))` makes, a few at a time.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from scoring.repool.panel import Floats, Integers, Mask, side_masks
from scoring.repool.registration import Thresholds
from scoring.repool.results import Interval

# Pieces this small stay in the processor's cache. BLAS also keeps such a product on one thread: for a larger
# one it waits on others, which on a busy machine costs several times the work itself.
PICKS_AT_ONCE = 100_000
DRAWS_AT_ONCE, UNITS_AT_ONCE = 24, 1024


@dataclass(frozen=True)
class Estimate:
    delta: float | None = None
    ci: Interval | None = None


def pair_estimates(
    values: Floats, groups: Integers | None, thresholds: Thresholds, sides: Integers | None = None
) -> list[Estimate]:
    """The later row minus the earlier, for each pair in the order of `itertools.combinations`.

    `values` is (rows, frames). A draw picks frames or, given each frame's group, whole groups. Given each
    frame's side, a row's value is the lowest of its sides' means, in every draw.
    """
    pairs = list(combinations(range(len(values)), 2))
    if not pairs or not values.size:
        return [Estimate() for _ in pairs]
    if sides is None:
        # What all rows share cancels in every pair. Without it, rounding stays far below the differences.
        values = values - values[0]
    table = np.array([_unit_sums(values, side, groups) for side in side_masks(sides, values.shape[1])])
    pooled = _weaker_means(table.sum(axis=2))
    deltas = [float(pooled[b] - pooled[a]) for a, b in pairs]
    if table.shape[2] < 2:  # every draw would be the same, and the interval would claim certainty
        return [Estimate(delta) for delta in deltas]
    means = _resampled_means(table, thresholds)
    tail = (1 - thresholds.confidence) / 2
    return [
        Estimate(delta, np.quantile(means[b] - means[a], [tail, 1 - tail]).tolist())
        for delta, (a, b) in zip(deltas, pairs, strict=True)
    ]


def _unit_sums(values: Floats, side: Mask, groups: Integers | None) -> Floats:
    """(rows + 1, units): each row's sum in each unit that a draw can pick, and last the count of frames."""
    table = np.vstack([values * side, side])
    if groups is None:
        return table
    _, unit = np.unique(groups, return_inverse=True)
    return np.array([np.bincount(unit, row) for row in table])


def _weaker_means(totals: Floats) -> Floats:
    """From (sides, rows + 1, ...) sums to (rows, ...) means. A side with no frame is passed over."""
    with np.errstate(invalid="ignore"):
        return np.asarray(np.fmin.reduce(totals[:, :-1] / totals[:, -1:]))


def _resampled_means(table: Floats, thresholds: Thresholds) -> Floats:
    """From (sides, rows + 1, units) sums to (rows, draws) means."""
    units = table.shape[2]
    generator = np.random.default_rng(thresholds.seed)
    totals = np.zeros((*table.shape[:2], thresholds.draws))
    for draws in _slices(thresholds.draws, max(DRAWS_AT_ONCE, PICKS_AT_ONCE // units)):
        counts = _draw_counts(generator, draws.stop - draws.start, units)
        for part in _slices(units, UNITS_AT_ONCE):
            totals[..., draws] += table[..., part] @ counts[:, part].astype(np.float64).T
    return _weaker_means(totals)


def _draw_counts(generator: np.random.Generator, draws: int, units: int) -> NDArray[np.uint8]:
    """How often each draw picks each unit. The chance of a count past 255 is under 1 in 256 factorial."""
    counts = np.empty((draws, units), dtype=np.uint8)
    for part in _slices(draws, max(1, PICKS_AT_ONCE // units)):
        picks = generator.integers(0, units, counts[part].shape)
        picks += units * np.arange(len(picks))[:, None]  # each draw counts in bins of its own
        counts[part] = np.bincount(picks.ravel(), minlength=picks.size).reshape(picks.shape)
    return counts


def _slices(length: int, step: int) -> Iterator[slice]:
    return (slice(start, min(start + step, length)) for start in range(0, length, step))
