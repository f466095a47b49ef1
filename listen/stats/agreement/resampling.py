"""Spearman's rho in resamples of a grid's rows. The same rows always give the same resamples."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
lazy from scipy import sparse, special

from listen.stats.agreement.grid import EarGrid, numbered
from listen.stats.significance import ALPHA
from listen.stats.two_way import Floats, Integers, Interval

MOST_RESAMPLES = 2_000
FEWEST_RESAMPLES = 200
# Large studies take fewer resamples. Their intervals are so narrow that more would not move the second digit.
RESAMPLED_POINTS = 1_000_000

Weights = NDArray[np.float32]  # whole numbers, which single precision holds exactly


@lru_cache(maxsize=4)
def resamples(rows: int, points: int = 1) -> Weights:
    """How often each row is drawn, shape (rows, resamples)."""
    count = np.clip(RESAMPLED_POINTS // points, FEWEST_RESAMPLES, MOST_RESAMPLES)
    drawn = np.random.default_rng(0).integers(rows, size=(rows, count)) * count + np.arange(count)
    return np.bincount(drawn.ravel(), minlength=rows * count).reshape(rows, count).astype(np.float32)


def resampled_rho(grid: EarGrid, values: Floats) -> Floats:
    """Rho in each resample, with the points ranked afresh; NaN in one that has no spread."""
    row, weights, weighted_ears, ears_spread = _ears_resampled(grid)
    ranks, spread = _ranks(values, row, weights)
    with np.errstate(invalid="ignore"):
        return np.asarray(np.clip(_sum_products(ranks, weighted_ears) / (spread * ears_spread), -1, 1))


def percentile_interval(draws: Floats, rows: int) -> Interval | None:
    """95%. Resamples of few rows vary too little, so the percentiles widen as Student's t does."""
    if rows < 2 or np.isnan(draws).all():
        return None
    tail = special.ndtr(np.sqrt(rows / (rows - 1)) * special.stdtrit(rows - 1, ALPHA / 2))
    low, high = np.nanquantile(draws, [tail, 1 - tail])
    return float(low), float(high)


def p_above_zero(estimate: float, draws: Floats, rows: int) -> float:
    """One-sided, by Student's t, with the spread of the resamples as its error."""
    error = max(np.nanstd(draws) * np.sqrt(rows / (rows - 1)), 1e-6)  # equal draws differ by rounding alone
    return float(special.stdtr(rows - 1, -estimate / error))


def means_by(group: Integers, row: Integers, weights: Weights, amounts: Floats) -> Floats:
    """In each resample, each group's mean of its points' amounts; NaN where none of them was drawn."""
    with np.errstate(invalid="ignore"):
        return np.asarray(_sums_by(group, row, weights, amounts) / _sums_by(group, row, weights), float)


def _sums_by(group: Integers, row: Integers, weights: Weights, amounts: Floats | None = None) -> Weights:
    """Each group's total, or else its number of points."""
    given = np.ones(len(row), np.float32) if amounts is None else amounts
    return np.asarray(sparse.csr_array((given, (group, row)), (group.max() + 1, len(weights))) @ weights)


@lru_cache(maxsize=2)  # metrics that cover the same points share this
def _ears_resampled(grid: EarGrid) -> tuple[Integers, Weights, Weights, Floats]:
    row = numbered(grid.row)
    weights = resamples(grid.rows, len(grid))
    ranks, spread = _ranks(grid.ears, row, weights)
    return row, weights, ranks * weights[row], spread


def _ranks(values: Floats, row: Integers, weights: Weights) -> tuple[Weights, Floats]:
    """Centred ranks with ties averaged, shape (points, resamples), and the root of their sum of squares."""
    level = numbered(values)
    counts = _sums_by(level, row, weights)
    # Each level's middle, doubled, and worked out in place: new arrays this large cost more than the sums.
    ranks = np.cumsum(counts, axis=0)
    total = ranks[-1].copy()
    ranks *= 2
    ranks -= counts
    ranks -= total
    counts *= ranks
    return ranks[level], np.sqrt(_sum_products(counts, ranks))


def _sum_products(first: Weights, second: Weights) -> Floats:
    return np.asarray(np.einsum("ij,ij->j", first, second), dtype=float)
