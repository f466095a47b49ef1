"""What a source hands the engine. Every array has one entry for each frame."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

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
    notes: list[str] = field(default_factory=list)
