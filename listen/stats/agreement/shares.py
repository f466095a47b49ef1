"""Shares of right answers against a metric, in studies of sliders and of pairs."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from listen.stats.agreement.grid import EarGrid, Shuffle
from listen.stats.counts import Count, total

LOSER = "loser"  # the side of a preference's mirror image


class Share(NamedTuple):
    """Answers that have one value of a metric: those on one pair of clips, or on a whole side."""

    condition: int
    side: str
    value: float
    answers: Count
    audible: bool  # its condition's verdict

    @property
    def accuracy(self) -> float:
        return self.answers.hits / self.answers.trials

    def mirrored(self) -> Share:
        """The same preference, as the other clip sees it."""
        return Share(self.condition, LOSER, -self.value, opposite(self.answers), False)


Shares = tuple[Share, ...]  # hashable, so that curves are cached by their data


def opposite(answers: Count) -> Count:
    return Count(answers.misses, answers.trials)


def by_side(shares: Shares) -> Shares:
    """One for each side of each condition, at the mean value of its answers."""
    groups = defaultdict(list)
    for share in shares:
        groups[share.condition, share.side].append(share)
    return tuple(_merge(group) for _, group in sorted(groups.items()))


def share_grid(sides: Shares, shuffle: Shuffle) -> EarGrid:
    order = {"": 0, "plus": 0, "minus": 1, LOSER: 1}
    rows, columns = np.array([(side.condition, order[side.side]) for side in sides], int).reshape(-1, 2).T
    return EarGrid(rows, columns, np.array([side.accuracy for side in sides]), shuffle)


def auc(sides: Shares) -> float | None:
    """The chance that an audible side has a higher value than another, with a tie as half."""
    audible, rest = ([side.value for side in sides if side.audible == wanted] for wanted in (True, False))
    return float(np.sign(np.subtract.outer(audible, rest)).mean() + 1) / 2 if audible and rest else None


def gap(sides: Shares) -> float:
    """Accuracy above the metric's median, less accuracy below it."""
    values, accuracy = np.array([(side.value, side.accuracy) for side in sides]).T
    median = np.median(values)
    is_high = values > median if values.max() > median else values == median
    return float(accuracy[is_high].mean() - accuracy[~is_high].mean())


def _merge(shares: Sequence[Share]) -> Share:
    first, answers = shares[0], total(share.answers for share in shares)
    # Measured from the first, so that equal values stay exactly tied.
    shift = sum((share.value - first.value) * share.answers.trials for share in shares) / answers.trials
    return first._replace(value=first.value + shift, answers=answers)
