"""How often a metric that has nothing to do with the answers would agree with them so well.

A useless metric still gives each system a level of its own, and a few systems line up by luck. So systems are
shuffled as well as items, and a metric is not credited with hundreds of clips for ordering five systems.
"""

import itertools
import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
lazy from scipy import special

from listen.stats.agreement.coefficients import centred_ranks
from listen.stats.agreement.grid import EarGrid, Mask, Shuffle, numbered
from listen.stats.significance import ALPHA
from listen.stats.two_way import Floats, Integers

SHUFFLES = 9_999
TIED = 1e-7  # sums that are equal but for rounding
# Large studies take fewer shuffles, but always enough for a p to pass the correction for many metrics.
SHUFFLED_POINTS, SHUFFLES_A_TEST, FEWEST_SHUFFLES = 20_000_000, 50, 1_999
POINTS_AT_ONCE = 500_000  # which stay in the processor's cache


def shuffled_p(grid: EarGrid, values: Floats) -> Floats:
    """Two-sided, for each metric. `values` has the shape (metrics, points), with NaN where there is none."""
    covered, ranks = ~np.isnan(values), np.zeros(values.shape)
    ranks[covered] = centred_ranks(values[covered], np.nonzero(covered)[0])
    signs = np.sign(ranks @ centred_ranks(grid.ears))[:, None]
    if grid.shuffle is Shuffle.ROWS_AND_COLUMNS:
        evidence = _between_and_within(grid, signs * ranks, covered)
    else:
        evidence = _shuffled_products(grid, signs * ranks, covered)
    # Twice one tail: where one side is easier throughout, the shuffled products do not centre on zero.
    return np.asarray(np.minimum(1, 2 * (evidence >= evidence[:, :1] - TIED).mean(axis=1)))


def could_pass(grid: EarGrid, metrics: int) -> bool:
    """Whether a perfect metric's p would pass the correction for so many. Few rows have too few orders."""
    return grid.shuffle is not Shuffle.ROWS or 2 * metrics <= ALPHA * math.factorial(min(grid.rows, 20))


def _between_and_within(grid: EarGrid, ranks: Floats, covered: Mask) -> Floats:
    """Agreement between the columns and inside them, joined by Fisher's method; shape (metrics, shuffles).

    In one sum, the luck of a few systems' levels would drown out what hundreds of clips show inside them, and
    the luck of the items would hide a metric that orders every system rightly.
    """
    column = numbered(grid.column)
    means = [
        np.bincount(column, x) / np.maximum(np.bincount(column, n), 1)
        for x, n in zip(ranks, covered, strict=True)
    ]
    levels = np.array(means)[:, column] * covered
    products = _shuffled_products(grid, np.vstack([levels, ranks - levels]), np.vstack([covered, covered]))
    return np.array([_joined(*parts) for parts in zip(*np.split(products, 2), strict=True)])


def _joined(between: Floats, within: Floats) -> Floats:
    # A few columns have few orders, so their tail is counted. The other is too thin to count.
    order, as_high = np.argsort(between), np.empty(len(between))
    as_high[order] = len(order) - np.searchsorted(between[order], between[order] - TIED)
    z = within / spread if (spread := within.std()) > TIED else 0
    return np.asarray(-np.log(as_high) - special.log_ndtr(-z))


def _shuffled_products(grid: EarGrid, ranks: Floats, covered: Mask) -> Floats:
    """The mean product of each metric's ranks and the ears', shape (metrics, shuffles). The first is true."""
    row, column = numbered(grid.row), numbered(grid.column)
    ears, present = np.zeros((2, row.max() + 1, column.max() + 1))
    ears[row, column], present[row, column] = centred_ranks(grid.ears), 1
    means, counts = [], covered.astype(float)
    shuffles = min(SHUFFLES, max(SHUFFLED_POINTS // len(grid), SHUFFLES_A_TEST * len(ranks), FEWEST_SHUFFLES))
    for cells in _shuffled_cells(grid.shuffle, shuffles, row, column, present):
        # Where the grid has gaps, a shuffle pairs fewer points than the true order does.
        paired = 1 if present.all() else np.maximum(counts @ present.take(cells), 1)
        means.append(ranks @ ears.take(cells) / paired)
    return np.hstack(means)


def _shuffled_cells(
    shuffle: Shuffle, shuffles: int, row: Integers, column: Integers, present: Floats
) -> Iterator[Integers]:
    """The cell whose ears each point is given, in blocks of the shape (points, some shuffles)."""
    rows, columns = present.shape
    if shuffle is Shuffle.ROWS:
        orders = _orders_within_kinds(tuple(numbered(present @ 2 ** np.arange(columns))))
        yield orders[row] * columns + column[:, None]
        return
    random, step = np.random.default_rng(0), max(1, POINTS_AT_ONCE // len(row))
    yield (row * columns + column)[:, None]
    for start in range(0, shuffles, step):
        count = min(step, shuffles - start)
        cells = (_random_orders(random, rows, count) * columns)[row]
        if shuffle is Shuffle.ROWS_AND_SIGNS:
            cells += column[:, None] ^ random.integers(2, size=(rows, count))[row]
        else:
            cells += _random_orders(random, columns, count)[column]
        yield cells


def _random_orders(random: np.random.Generator, size: int, count: int) -> Integers:
    return np.ascontiguousarray(random.permuted(np.tile(np.arange(size), (count, 1)), axis=1).T)


@lru_cache(maxsize=4)
def _orders_within_kinds(kinds: tuple[int, ...]) -> Integers:
    """Orders of the rows, the true one first. Only rows that have the same columns change places."""
    kind, size = np.array(kinds), len(kinds)
    if math.factorial(size) <= SHUFFLES:
        every = np.array(list(itertools.permutations(range(size))))
        return np.asarray(every[np.all(kind[every] == kind, axis=1)].T)
    random = np.random.default_rng(0)
    orders = np.tile(np.arange(size), (SHUFFLES + 1, 1))
    for each in set(kinds):
        orders[1:, kind == each] = random.permuted(orders[1:, kind == each], axis=1)
    return orders.T
