"""What testing one metric against a study's answers shows, whatever kind of study it is."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from listen.comparison.findings.rows import MetricFigures
from listen.comparison.values import MetricValues
from listen.stats.agreement.coefficients import Correlation, centred_ranks
from listen.stats.agreement.strength import Agreement
from listen.stats.agreement.tiers import Direction, Placing

SIGNS = {"higher": 1, "lower": -1, None: 0}
MOST_WRONG = 10


class Point(NamedTuple):
    """A system's clip of one item, a candidate's side, or a condition."""

    name: str  # of the system, candidate or condition
    part: str  # the item or the side
    value: float
    ears: float  # the mean rating, or the share of answers
    answers: int


class Miss(NamedTuple):
    """A point's place among all of them, from 0 for the worst to 1 for the best."""

    point: Point
    by_ears: float
    by_metric: float


class Playable(NamedTuple):
    label: str
    hash: str


@dataclass(eq=False)
class Finding(ABC):
    metric: MetricValues
    agreement: Agreement | None
    cannot_tell: str | None  # why there is no agreement, in words that follow a colon
    placing: Placing | None = field(default=None, init=False)  # among the study's metrics

    @property
    def name(self) -> str:
        return self.metric.name

    @property
    @abstractmethod
    def points(self) -> list[Point]:
        """Those that have both a value and answers."""

    @property
    @abstractmethod
    def uncovered(self) -> list[str]:
        """The systems or conditions that have no value."""

    @abstractmethod
    def details(self) -> dict[str, Any]:
        """The JSON that only this kind of study has."""

    @abstractmethod
    def _with_own_figures(self, figures: MetricFigures) -> MetricFigures: ...

    @cached_property
    def figures(self) -> MetricFigures:
        found, placing = self.correlation, self.placing
        if not (found and placing):
            return MetricFigures(self.name, direction=self.direction, cannot_tell=self.cannot_tell)
        low, high = found.interval or (None, None)
        place = self.name, placing.rank, placing.tier, self.direction
        return self._with_own_figures(
            MetricFigures(*place, found.n, found.rho, low, high, found.r, found.tau, placing.p)
        )

    @property
    def value_label(self) -> str:
        """What a point's value is."""
        return self.name

    @property
    def correlation(self) -> Correlation | None:
        return self.agreement.correlation if self.agreement else None

    @property
    def direction(self) -> Direction | None:
        """None until it is stated, or the answers show it."""
        return self.placing.direction if self.placing else self.metric.direction

    @property
    def sign(self) -> int:
        return SIGNS[self.direction]

    @cached_property
    def misses(self) -> list[Miss]:
        """Where it is most wrong. A metric with no direction is wrong nowhere in particular."""
        if not (self.agreement and self.sign):
            return []
        values, ears = np.array([(point.value, point.ears) for point in self.points]).T
        by_ears, by_metric = (
            0.5 + centred_ranks(each) / (len(each) - 1) for each in (ears, self.sign * values)
        )
        apart = np.abs(by_ears - by_metric)
        worst = np.argsort(-apart, kind="stable")[: min(MOST_WRONG, len(ears) // 3)]
        return [Miss(self.points[n], by_ears[n], by_metric[n]) for n in worst if apart[n]]
