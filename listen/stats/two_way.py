"""The mean of any values, with an error that holds for other listeners and for other items.

Listeners differ, and so do items, so answers are not independent: taking them to be finds effects that are
not there. V_L, V_I and V_C are the jackknife variances of the mean, leaving out one listener, one item, or
one listener's answers on one item. The first two each hold the cells' own noise, so V_L + V_I - V_C counts
it once.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
lazy from scipy.sparse import csr_array
lazy from scipy.special import stdtr, stdtrit

CONFIDENCE = 0.95
MANY = 4  # fewer listeners, or fewer items, say too little about others, and speak only for themselves

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Interval = tuple[float, float]
Figures = Any  # a number, or an array of them


@dataclass(frozen=True)
class Sample:
    """Values, each with the number of its listener and of its item. Unknown items share one number."""

    values: Floats  # (answers,), or (studies, answers) for many simulated studies of one design
    listeners: Integers  # (answers,), none negative
    items: Integers

    def __len__(self) -> int:
        return len(self.listeners)

    def __getitem__(self, which: Any) -> Sample:
        return Sample(self.values[..., which], self.listeners[which], self.items[which])

    def split(self, groups: Integers) -> dict[int, Sample]:
        """Each group's own answers, given the group of every answer."""
        return {name: self[places] for name, places in members(groups).items()}

    @cached_property
    def pulls(self) -> list[Pulls]:
        """By listener, by item and by cell."""
        cells = self.listeners << 32 | self.items
        return [_pulls(self.values, groups) for groups in (self.listeners, self.items, cells)]


class Pulls(NamedTuple):
    """How far each group moves the mean, scaled so that their squares add up to the jackknife variance."""

    groups: Integers
    sizes: Floats


class Estimate(NamedTuple):
    value: Figures
    error: Figures
    freedom: Figures  # degrees of freedom; NaN where one answer leaves nothing to judge the error by
    least_freedom: Figures  # one less than the listeners or the items, whichever are fewer

    @property
    def cautious(self) -> Estimate:
        """For the very small p that Holm's method asks for.

        Satterthwaite's degrees of freedom are too many that far out: with them, ten equal systems showed a
        difference in 15% of simulated studies of 60 listeners and 8 items, and with these in 2%.
        """
        return self._replace(freedom=self.least_freedom)

    # scipy.special is behind scipy.stats' distributions, whose checks cost a hundred times as much.
    @property
    def reach(self) -> Figures:
        """Half the width of the 95% interval."""
        return self.error * stdtrit(self.freedom, (1 + CONFIDENCE) / 2)

    @property
    def interval(self) -> tuple[Figures, Figures]:
        reach = self.reach
        return self.value - reach, self.value + reach

    def p_above(self, null: float) -> Figures:
        """The one-sided p, against a true value of `null`."""
        return stdtr(self.freedom, (null - self.value) / self.error)

    def p_apart(self, null: float = 0) -> Figures:
        """The two-sided p."""
        return 2 * self._replace(value=abs(self.value - null)).p_above(0)


class Spread(NamedTuple):
    """How several estimates vary together."""

    covariances: Floats  # (3, estimates, estimates): by listener, by item and by cell
    levels: Integers  # (2, estimates): how many listeners and items each rests on
    least: Floats  # (estimates, estimates): the covariance that chance alone would give

    def each(self, values: Floats) -> Estimate:
        variances = self.covariances.diagonal(axis1=1, axis2=2)
        return combine(values, variances, self.levels, self.least.diagonal())

    def through(self, slopes: Floats) -> Spread:
        """Of new estimates, each of which moves with the old ones by its row of `slopes`."""
        return Spread(slopes @ self.covariances @ slopes.T, self.levels, slopes @ self.least @ slopes.T)

    def between(self, values: Floats, a: Integers, b: Integers) -> Estimate:
        """`values[a] - values[b]`. What a shared listener or item adds to both cancels, which pairs them."""

        def variance(matrix: Floats) -> Floats:
            return np.maximum(0, matrix[..., a, a] + matrix[..., b, b] - 2 * matrix[..., a, b])

        levels = np.minimum(self.levels[:, a], self.levels[:, b])
        return combine(values[a] - values[b], variance(self.covariances), levels, variance(self.least))


def mean(sample: Sample, least: float) -> Estimate:
    """`least` is the least variance that one value is granted, should the answers happen to agree exactly."""
    variances = [np.square(pulls.sizes).sum(-1) for pulls in sample.pulls]
    return combine(sample.values.mean(-1), variances, levels(sample), least / len(sample))


def spread(samples: Sequence[Sample], least: float) -> Spread:
    """Of the samples' means."""
    covariances = [_covariance(pulls) for pulls in zip(*(sample.pulls for sample in samples), strict=True)]
    floor = np.diag([least / len(sample) for sample in samples])
    return Spread(np.array(covariances), np.array([levels(sample) for sample in samples]).T, floor)


def levels(sample: Sample) -> tuple[int, int]:
    """How many listeners and items it has."""
    return len(np.unique(sample.listeners)), len(np.unique(sample.items))


def combine(value: Figures, variances: Figures, levels: Figures, least: Figures) -> Estimate:
    """From V_L, V_I and V_C, the numbers of listeners and items, and a floor for the variance."""
    by_listener, by_item, by_cell = variances
    listeners, items = np.asarray(levels)
    # Where both are few, the listeners' spread is used, or else a lone listener's over the items.
    over_listeners = (listeners >= MANY) | (listeners > 1) & (items < MANY)
    over_items = (items >= MANY) | ~over_listeners & (items > 1)
    by_listener, by_item = by_listener * over_listeners, by_item * over_items
    both = (by_listener + by_item - by_cell) * (over_listeners & over_items)
    variance = np.maximum(np.maximum(both, least), np.maximum(by_listener, by_item))
    # Satterthwaite's. The trace of the floor keeps it defined where all answers agree.
    first, second = by_listener + 1e-9 * least * over_listeners, by_item + 1e-9 * least * over_items
    with np.errstate(invalid="ignore"):
        freedom = (first + second) ** 2 / (
            first**2 / np.maximum(1, listeners - 1) + second**2 / np.maximum(1, items - 1)
        )
    fewest = np.fmin(np.where(over_listeners, listeners, np.nan), np.where(over_items, items, np.nan))
    return Estimate(value, np.sqrt(variance), freedom, fewest - 1)


def members(groups: Integers) -> dict[int, Integers]:
    """Each group's places in the array."""
    order, names, starts = _sorted_groups(groups)
    return dict(zip(names.tolist(), np.split(order, starts[1:]), strict=False))


def _sorted_groups(groups: Integers) -> tuple[Integers, Integers, Integers]:
    """The order that sorts them, the distinct groups, and where in that order each starts."""
    order = np.argsort(groups)
    starts = np.flatnonzero(np.diff(groups[order], prepend=-1))
    return order, groups[order[starts]], starts


def _pulls(values: Floats, groups: Integers) -> Pulls:
    order, names, starts = _sorted_groups(groups)
    residuals = values - values.mean(-1, keepdims=True)
    others = len(groups) - np.diff(starts, append=len(groups))
    moves = np.add.reduceat(residuals[..., order], starts, axis=-1) / np.maximum(1, others)
    return Pulls(names, (moves - moves.mean(-1, keepdims=True)) * np.sqrt(1 - 1 / len(names)))


def _covariance(pulls: Sequence[Pulls]) -> Floats:
    # Sparse, because in a large study most cells hold few of the systems.
    _, columns = np.unique(np.concatenate([each.groups for each in pulls]), return_inverse=True)
    starts = np.cumsum([0, *(len(each.groups) for each in pulls)])
    matrix = csr_array((np.concatenate([each.sizes for each in pulls]), columns, starts))
    return np.asarray((matrix @ matrix.T).toarray())
