"""What listeners heard, laid out so that it shows which points rise and fall together.

Counting the sides of one candidate, or the clips of one item, as separate evidence makes random metrics
significant. So every point lies in a row, and rows are resampled and shuffled whole.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np
from numpy.typing import ArrayLike, NDArray

from listen.stats.two_way import Floats, Integers

Mask = NDArray[np.bool_]

FEWEST = 5  # rows, or points where columns are evidence too


class Shuffle(Enum):
    """What may change places if a metric has nothing to do with the answers."""

    ROWS = auto()  # candidates, each keeping its plus and minus side
    ROWS_AND_COLUMNS = auto()  # items, and systems
    ROWS_AND_SIGNS = auto()  # preferences, and in each, which of its two columns is the winner


@dataclass(frozen=True, eq=False)
class EarGrid:
    """Each array has one entry for each point. No two points share both a row and a column."""

    row: Integers
    column: Integers
    ears: Floats  # a mean rating, or a share of answers
    shuffle: Shuffle

    def __len__(self) -> int:
        return len(self.ears)

    @property
    def rows(self) -> int:
        return len(np.unique(self.row))

    def where(self, kept: Mask) -> EarGrid:
        if kept.all():
            return self
        return replace(self, row=self.row[kept], column=self.column[kept], ears=self.ears[kept])


def clip_grid(item: Integers, system: Integers, ears: Floats) -> EarGrid:
    """Items are the rows, unless they are too few to resample and there are more systems."""
    items, systems = len(np.unique(item)), len(np.unique(system))
    row, column = (system, item) if items < min(FEWEST, systems) else (item, system)
    return EarGrid(row, column, ears, Shuffle.ROWS_AND_COLUMNS)


def numbered(labels: ArrayLike) -> Integers:
    """Each label's place among the distinct ones, in sorted order."""
    return np.unique(labels, return_inverse=True)[1]
