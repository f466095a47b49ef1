"""How well a metric agrees with what listeners heard.

The candidate is the unit of evidence. Its sides, trials and listeners rise and fall together, and counting
them apart makes random metrics significant, so every permutation and resample moves whole candidates.
Grids have the shape (candidates, sides), with NaN where there is no point.
"""

import itertools
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from listen.stats.counts import Count, total
from listen.stats.verdicts import ALPHA

FEWEST_CANDIDATES = 5
PERMUTATIONS = 9_999
RESAMPLES = 2_000

Floats = NDArray[np.float64]
Interval = tuple[float, float]


class Point(NamedTuple):
    """Answers that share a metric value: those on one pair of clips, or on a whole side."""

    candidate: int
    side: str
    value: float
    answers: Count
    audible: bool  # its candidate's verdict


Points = tuple[Point, ...]  # hashable, so that results are cached by their data


@dataclass(frozen=True)
class Agreement:
    rho: float  # Spearman's, against accuracy, over candidate sides
    p: float  # two-sided
    interval: Interval
    auc: float | None  # None unless some candidates are audible and some are not
    gap: float  # accuracy above the metric's median, less accuracy below it

    @property
    def is_significant(self) -> bool:
        return self.p <= ALPHA


class Difference(NamedTuple):
    rho: float
    interval: Interval


def by_side(pairs: Points) -> Points:
    """One point for each candidate side, at the mean value of its answers."""
    groups = defaultdict(list)
    for pair in pairs:
        groups[pair.candidate, pair.side].append(pair)
    return tuple(_merge(group) for _, group in sorted(groups.items()))


def why_undecidable(sides: Points) -> str | None:
    """Why the data can't tell, in words that follow a colon."""
    if (candidates := len({side.candidate for side in sides})) < FEWEST_CANDIDATES:
        return f"it takes {FEWEST_CANDIDATES} answered candidates with a value, not {candidates}"
    if len({side.value for side in sides}) == 1:
        return "the metric has the same value everywhere"
    if len({side.answers.share for side in sides}) == 1:
        return "accuracy is the same everywhere"
    return None


@lru_cache(maxsize=256)
def agreement(sides: Points) -> Agreement | None:
    if why_undecidable(sides):
        return None
    from scipy import stats

    values, accuracy = _grids(sides)
    rho = stats.spearmanr([side.value for side in sides], [side.answers.share for side in sides]).statistic
    interval = percentile_interval(_resampled_rho(sides))
    return Agreement(float(rho), _permutation_p(values, accuracy), interval, _auc(sides), _gap(sides))


def difference(first: Points, second: Points) -> Difference | None:
    """The first metric's rho less the second's, on the sides that both cover, and the same resamples."""
    shared = {side[:2] for side in first} & {side[:2] for side in second}
    first, second = (tuple(side for side in sides if side[:2] in shared) for sides in (first, second))
    one, other = agreement(first), agreement(second)
    if one is None or other is None:
        return None
    return Difference(
        one.rho - other.rho, percentile_interval(_resampled_rho(first) - _resampled_rho(second))
    )


@lru_cache(maxsize=4)
def resamples(candidates: int) -> Floats:
    """How often each candidate is drawn, shape (candidates, resamples)."""
    drawn = np.random.default_rng(0).multinomial(candidates, [1 / candidates] * candidates, RESAMPLES)
    return np.ascontiguousarray(drawn.T, dtype=float)


def percentile_interval(draws: Floats) -> Interval:
    """95%, over the resamples that had any spread."""
    low, high = np.nanquantile(draws, [ALPHA / 2, 1 - ALPHA / 2])
    return float(low), float(high)


def _merge(pairs: Sequence[Point]) -> Point:
    first, answers = pairs[0], total(pair.answers for pair in pairs)
    # Measured from the first, so that equal values stay exactly tied.
    shift = sum((pair.value - first.value) * pair.answers.trials for pair in pairs) / answers.trials
    return first._replace(value=first.value + shift, answers=answers)


def _grids(sides: Points) -> tuple[Floats, Floats]:
    rows = np.unique([side.candidate for side in sides], return_inverse=True)[1]
    columns = np.unique([side.side for side in sides], return_inverse=True)[1]
    grids = np.full((2, rows.max() + 1, columns.max() + 1), np.nan)
    grids[:, rows, columns] = [[side.value for side in sides], [side.answers.share for side in sides]]
    return grids[0], grids[1]


def _permutation_p(values: Floats, accuracy: Floats) -> float:
    present = ~np.isnan(values)
    x, y = np.zeros((2, *values.shape))
    once = np.ones((present.sum(), 1))
    x[present], y[present] = _ranks(values[present], once)[:, 0], _ranks(accuracy[present], once)[:, 0]
    # Rho is this sum of products over a constant. Ranks are halves, so the sums are exact, and so are ties.
    orders = _orders(tuple(present @ 2 ** np.arange(present.shape[1])))
    sums = sum(x[:, side][orders] @ y[:, side] for side in range(x.shape[1]))
    observed = (x * y).sum()
    # Twice the nearer tail: where one side is easier throughout, permuted rhos do not centre on zero.
    return min(1.0, 2 * float(min(np.mean(sums >= observed), np.mean(sums <= observed))))


@lru_cache(maxsize=4)
def _orders(kinds: tuple[int, ...]) -> NDArray[np.int32]:
    """Orders of the candidates, the true one among them. Only those with the same sides change places."""
    kind, size = np.array(kinds), len(kinds)
    if math.factorial(size) <= PERMUTATIONS:
        orders = np.array(list(itertools.permutations(range(size))), dtype=np.int32)
        return orders[np.all(kind[orders] == kind, axis=1)]
    random = np.random.default_rng(0)
    orders = np.tile(np.arange(size, dtype=np.int32), (PERMUTATIONS + 1, 1))
    for each in set(kinds):
        orders[1:, kind == each] = random.permuted(orders[1:, kind == each], axis=1)
    return orders


@lru_cache(maxsize=32)
def _resampled_rho(sides: Points) -> Floats:
    """Rho in each resample; NaN in one with no spread."""
    values, accuracy = _grids(sides)
    present = ~np.isnan(values)
    weights = resamples(len(values))[np.nonzero(present)[0]]
    x, y = _ranks(values[present], weights), _ranks(accuracy[present], weights)
    xy, xx, yy = (np.einsum("ij,ij,ij->j", weights, a, b) for a, b in ((x, y), (x, x), (y, y)))
    with np.errstate(invalid="ignore"):
        return np.asarray(xy / np.sqrt(xx * yy))


def _ranks(values: Floats, weights: Floats) -> Floats:
    """Centred ranks, ties averaged, when each value occurs as often as a column of `weights` says."""
    order = np.argsort(values)
    upto = np.zeros((len(values) + 1, weights.shape[1]))
    np.cumsum(weights[order], axis=0, out=upto[1:])
    below, through = (upto[np.searchsorted(values[order], values, side)] for side in ("left", "right"))
    return np.asarray((below + through - upto[-1]) / 2)


def _auc(sides: Points) -> float | None:
    """The chance that an audible side has a higher value than another, with a tie as half."""
    audible, rest = ([side.value for side in sides if side.audible == wanted] for wanted in (True, False))
    return float(np.sign(np.subtract.outer(audible, rest)).mean() + 1) / 2 if audible and rest else None


def _gap(sides: Points) -> float:
    values = np.array([side.value for side in sides])
    median = np.median(values)
    is_high = values > median if values.max() > median else values == median
    accuracy = np.array([side.answers.share for side in sides])
    return float(accuracy[is_high].mean() - accuracy[~is_high].mean())
