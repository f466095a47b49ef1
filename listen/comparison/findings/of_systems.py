"""Metrics against a study of systems. Each clip is a point, but for the reference's and the anchors'."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import Any

import numpy as np
lazy from scipy import sparse

from listen.comparison.findings.finding import Finding, Playable, Point
from listen.comparison.findings.rows import MetricFigures
from listen.comparison.values import MetricValues
from listen.results.systems import SystemClip, SystemResults, system_clips
from listen.stats.agreement.by_system import over_systems, pairs_in_order, within_systems
from listen.stats.agreement.ceiling import ceiling
from listen.stats.agreement.coefficients import Correlation
from listen.stats.agreement.grid import clip_grid
from listen.stats.agreement.strength import agreements
from listen.stats.counts import Count
from listen.stats.preferences import WIN
from listen.stats.two_way import Floats, Integers


class ClipEars:
    """What listeners made of each clip: its mean rating, or the share of its comparisons that it won."""

    unit = "clip"

    def __init__(self, results: SystemResults) -> None:
        self.results, self.names = results, list(results.roles)
        system, rival, item, self._listener, self._answers = _answers(results)
        width = max(len(results.items), 1)
        cells, self._point = np.unique(system * width + item, return_inverse=True)
        self.system, self.item = np.divmod(cells, width)
        self.answers = np.bincount(self._point)
        self.ears = np.bincount(self._point, self._answers) / self.answers
        self.places = {
            (self.names[system], results.items[item]): place
            for place, (system, item) in enumerate(zip(self.system.tolist(), self.item.tolist(), strict=True))
        }
        self._meetings = None  # how often each two clips were compared
        if results.choices:
            met = self._point, np.searchsorted(cells, rival * width + item)
            self._meetings = sparse.csr_array((np.ones(len(rival)), met), (len(cells), len(cells)))

    @property
    def label(self) -> str:
        return "Share of comparisons won" if self.results.choices else "Mean rating"

    @cached_property
    def ceiling(self) -> float | None:
        return ceiling(self._listener, self._point, self._answers)

    @cached_property
    def system_ceiling(self) -> float | None:
        return ceiling(self._listener, self.system[self._point], self._answers)

    @cached_property
    def heard_apart(self) -> list[tuple[int, int]]:
        """The better and the worse of each two systems between which listeners established a difference."""
        numbers = {name: number for number, name in enumerate(self.names)}
        found = (each for each in self.results.differences if each.established)
        return [(numbers[each.a], numbers[each.b]) for each in found if {each.a, each.b} <= numbers.keys()]

    def test(self, metrics: Sequence[MetricValues]) -> list[ClipFinding]:
        own = {metric.name: self._values(metric) for metric in metrics}
        tested = {name: self._as_judged(values) for name, values in own.items()}
        found, reasons = agreements(clip_grid(self.item, self.system, self.ears), tested)
        return [
            ClipFinding(
                each, found.get(each.name), reasons.get(each.name), self, own[each.name], tested[each.name]
            )
            for each in metrics
        ]

    def playable(self, point: Point) -> list[Playable]:
        names = point.name, self.results.reference or ""
        return [Playable(name, clip.hash) for name in names if (clip := self._clips.get((name, point.part)))]

    @cached_property
    def _clips(self) -> dict[tuple[str, str], SystemClip]:
        return system_clips(self.results.study)

    def _values(self, metric: MetricValues) -> Floats:
        given = {(system, item): value for system, value, item in metric.entries}
        return np.array([given.get(clip, np.nan) for clip in self.places], dtype=float)

    def _as_judged(self, values: Floats) -> Floats:
        """A preference says nothing of how good an item is, so a clip takes its mean lead over its rivals."""
        if self._meetings is None:
            return values
        with np.errstate(invalid="ignore"):
            rivals = (self._meetings @ np.nan_to_num(values)) / (self._meetings @ ~np.isnan(values))
        # Rounding must not make leads out of a value that an item's clips share.
        return np.where(np.isclose(values, rivals, rtol=1e-12, atol=0), 0, values - rivals)


@dataclass(eq=False)
class ClipFinding(Finding):
    study: ClipEars
    own_values: Floats  # at each of the study's points, with NaN where there is none
    values: Floats  # the same, as they are tested

    @cached_property
    def points(self) -> list[Point]:
        study = self.study
        rows = zip(
            study.places, self.values.tolist(), study.ears.tolist(), study.answers.tolist(), strict=True
        )
        return [
            Point(*clip, value, ears, answers) for clip, value, ears, answers in rows if not np.isnan(value)
        ]

    @property
    def value_label(self) -> str:
        return f"{self.name}, less its rivals'" if self.study.results.choices else self.name

    @property
    def uncovered(self) -> list[str]:
        lacking = np.setdiff1d(self.study.system, self._covered(self.study.system))
        return [self.study.names[system] for system in lacking]

    @cached_property
    def systems(self) -> Correlation | None:
        arrays = self.study.system, self.study.item, self.study.ears, self.values
        return over_systems(*map(self._covered, arrays)) if self.agreement else None

    @cached_property
    def within(self) -> list[tuple[str, float]]:
        arrays = self.study.system, self.study.ears, self.values
        rhos = within_systems(*map(self._covered, arrays)) if self.agreement else {}
        return [(self.study.names[system], rho) for system, rho in rhos.items()]

    @property
    def mean_within(self) -> float | None:
        return fmean(rho for _, rho in self.within) if self.within else None

    @cached_property
    def ordered(self) -> Count | None:
        """Of the pairs of systems that listeners told apart, those that it orders as they did."""
        if not (self.agreement and self.sign):
            return None
        system, values = self._covered(self.study.system), self.sign * self._covered(self.own_values)
        count = pairs_in_order(system, values, self.study.heard_apart)
        return count if count.trials else None

    def details(self) -> dict[str, Any]:
        return {
            "clips": self.correlation and asdict(self.correlation),
            "systems": self.systems and asdict(self.systems),
            "within": {"mean": self.mean_within, "systems": dict(self.within)},
            "pairs": self.ordered and {"ordered": self.ordered.hits, "told_apart": self.ordered.trials},
        }

    def _with_own_figures(self, figures: MetricFigures) -> MetricFigures:
        if over := self.systems:
            figures = replace(
                figures, system_n=over.n, system_rho=over.rho, system_r=over.r, system_tau=over.tau
            )
        if self.ordered:
            figures = replace(figures, pairs_ordered=self.ordered.hits, pairs_told_apart=self.ordered.trials)
        return replace(figures, within_rho=self.mean_within)

    def _covered(self, array: Any) -> Any:
        return array[~np.isnan(self.values)]


def _answers(results: SystemResults) -> tuple[Integers, Integers, Integers, Integers, Floats]:
    """Each answer's system, rival, item, listener and value. A choice is an answer about both its clips."""
    if choices := results.choices:
        outcomes = choices.outcomes
        system, rival = np.r_[choices.a, choices.b], np.r_[choices.b, choices.a]
        item, listener = np.tile(outcomes.items, 2), np.tile(outcomes.listeners, 2)
        values = np.r_[outcomes.values, WIN - outcomes.values]
    else:
        numbers = {name: number for number, name in enumerate(results.roles)}
        columns = [
            (np.full(len(each), numbers[name]), each.items, each.listeners, each.values)
            for name, each in results.samples.items()
        ]
        *ids, values = np.hstack([np.empty((4, 0)), *columns])
        system, item, listener = np.array(ids, dtype=np.int64)
        rival = system
    is_tested = np.array([not role for role in results.roles.values()])
    kept = is_tested[system] & is_tested[rival]
    return system[kept], rival[kept], item[kept], listener[kept], values[kept]
