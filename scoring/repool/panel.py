"""What a source hands the engine. Every array has one entry for each frame."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from scoring.repool.registration import Row

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Mask = NDArray[np.bool_]

UNCOVERED, COMPLEMENT, CRITICAL = range(3)


@dataclass(frozen=True)
class Series:
    values: Floats  # finite, even where the weight is 0
    weights: Integers  # each frame's count of valid cells

    def mean(self, where: Mask | slice = slice(None)) -> float | None:
        total = self.weights[where].sum()
        return float((self.values[where] * self.weights[where]).sum() / total) if total else None


@dataclass(frozen=True)
class Panel:
    rows: list[Row]  # in published order
    series: dict[str, Series]  # by row name; a row that is not here cannot be re-pooled
    pools: Integers  # UNCOVERED, COMPLEMENT or CRITICAL
    episodes: Integers  # the same number for frames of one episode
    blocks: Integers | None = None  # if frames overlap: the verdict resamples these, and not frames
    first_step: dict[str, Series] = field(default_factory=dict)
    uncovered: dict[str, int] = field(default_factory=dict)  # why -> how many frames
    sides: Integers | None = None  # a slider's ladder ends. The weaker one counts, as it does in the score

    def pooled(self, series: Series, pool: int | None) -> float | None:
        """A row's value on one pool, or on all frames."""
        where = np.ones(len(self.pools), dtype=bool) if pool is None else self.pools == pool
        means = [series.mean(where & side) for side in side_masks(self.sides, len(where))]
        return min((mean for mean in means if mean is not None), default=None)


class Pool(NamedTuple):
    """The critical frames, as a table."""

    header: Sequence[str]
    rows: Sequence[Sequence[object]]


def side_masks(sides: Integers | None, frames: int) -> list[Mask]:
    return [np.ones(frames, dtype=bool)] if sides is None else [sides == side for side in np.unique(sides)]


def overlapping(starts: ArrayLike, ends: ArrayLike, spans: ArrayLike) -> Mask:
    """Whether each window, from its start to its end, meets any (start, end) in `spans`. All ends count."""
    opens, closes = np.sort(np.reshape(spans, (-1, 2)), axis=0).T
    # More spans have opened by the window's end than had closed before its start.
    return np.asarray(opens.searchsorted(ends, "right") > closes.searchsorted(starts, "left"))
