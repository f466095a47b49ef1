"""What testing one metric against a study's answers shows, whatever kind of study it is."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from listen.comparison.sheets import Direction
from listen.comparison.values import MetricValues
from listen.stats.agreement.correlation import Agreement, Correlation
from listen.stats.agreement.ranking import Placing, Sign
from listen.stats.agreement.ranks import centred_ranks

SIGNS: dict[Direction, Sign] = {"higher": 1, "lower": -1}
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


@dataclass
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
    def figures(self) -> dict[str, Any]:
        """The same, as fields of `MetricFigures`."""

    @property
    def value_label(self) -> str:
        """What a point's value is."""
        return self.name

    @property
    def correlation(self) -> Correlation | None:
        return self.agreement.correlation if self.agreement else None

    @property
    def sign(self) -> Sign | None:
        """None until it is stated, or the answers establish it."""
        stated = self.metric.direction
        return SIGNS[stated] if stated else self.placing.sign if self.placing else None

    @property
    def direction(self) -> Direction | None:
        return next((direction for direction, sign in SIGNS.items() if sign == self.sign), None)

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
