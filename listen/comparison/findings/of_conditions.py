"""Metrics against a study of sliders or pairs, where each candidate's side, or each condition, is a point."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from django.db.models import prefetch_related_objects

from listen.comparison.findings.finding import Finding, Playable, Point
from listen.comparison.findings.rows import MetricFigures
from listen.comparison.values import BOTH, LEAD, MetricValues
from listen.methods.method import PAIR, TIE
from listen.results.responses import places
from listen.results.verdicts import ConditionVerdict, StudyVerdicts
from listen.stats.agreement.ceiling import ceiling
from listen.stats.agreement.coefficients import Correlation
from listen.stats.agreement.curve import Curve, fit_curve
from listen.stats.agreement.grid import Shuffle
from listen.stats.agreement.shares import LOSER, Share, Shares, auc, by_side, gap, opposite, share_grid
from listen.stats.agreement.strength import agreements
from listen.stats.counts import Count
from listen.stats.verdicts import A_PREFERRED, AUDIBLE, B_PREFERRED

VERDICTS_FOR = {"a": {A_PREFERRED}, "b": {B_PREFERRED}}
HEARD = {AUDIBLE, A_PREFERRED, B_PREFERRED}


class ConditionEars:
    """How often listeners were right on each side of each condition, or which clip they preferred."""

    system_ceiling = None

    def __init__(self, verdicts: StudyVerdicts) -> None:
        self.verdicts, self.conditions = verdicts, verdicts.conditions
        self.is_preference = all(ears.method.two_sided for ears in self.conditions)
        self.unit = "side" if verdicts.has_sides else "condition"
        prefetch_related_objects([each.trial for ears in self.conditions for each in ears.tests], "stimuli")

    @property
    def label(self) -> str:
        return "Share of the votes" if self.is_preference else "Share of right answers"

    @cached_property
    def ceiling(self) -> float | None:
        """Among other methods a preference is left out: which of its clips is `a` would change the figure."""
        trials = sorted(
            (heard.trial.pk, 2 * place + (heard.trial.side == "minus"), heard.trial.expected or 0)
            for place, ears in enumerate(self.conditions)
            if ears.method.two_sided == self.is_preference
            for heard in ears.tests
        )
        ids, point, expected = np.array(trials, dtype=np.int64).reshape(-1, 3).T
        responses = self.verdicts.responses
        trial, kept = places(responses.trials, ids)
        listener, point, picked = responses.listeners[kept], point[trial], responses.values[kept]
        right = np.where(picked == TIE, TIE, picked == expected[trial])
        if self.is_preference:
            return ceiling(np.tile(listener, 2), np.r_[point, point + 1], np.r_[right, 1 - right])
        return ceiling(listener, point, right)

    def test(self, metrics: Sequence[MetricValues]) -> list[ConditionFinding]:
        findings = [ConditionFinding(metric, None, "one sentinel is too short", self) for metric in metrics]
        alike = defaultdict(list)  # metrics that cover the same answers share their shuffles
        for each in () if self.verdicts.is_sentinel else findings:
            alike[each.is_mirrored, tuple(side._replace(value=0) for side in each.sides)].append(each)
        for (is_mirrored, sides), some in alike.items():
            shuffle = Shuffle.ROWS_AND_SIGNS if is_mirrored and not self._share_clips else Shuffle.ROWS
            values = {each.name: np.array([side.value for side in each.sides]) for each in some}
            found, reasons = agreements(share_grid(sides, shuffle), values)
            for each in some:
                each.agreement, each.cannot_tell = found.get(each.name), reasons.get(each.name)
        return findings

    def playable(self, point: Point) -> list[Playable]:
        """The pair that listeners heard most often."""
        tests = [heard for heard in self._by_name[point.name].tests if heard.trial.side == point.part]
        stimuli = max(tests, key=lambda heard: heard.count.trials).trial.stimuli.all()
        labels = ("Slider", "Zero clip") if point.part else PAIR
        return [
            Playable(label, each.clip_id)
            for label, each in zip(labels, stimuli, strict=False)
            if each.clip_id
        ]

    @cached_property
    def _by_name(self) -> dict[str, ConditionVerdict]:
        return {ears.name: ears for ears in self.conditions}

    @cached_property
    def _share_clips(self) -> bool:
        """If so, one lucky value for a common baseline would give every lead the same sign."""
        users = Counter(
            clip
            for ears in self.conditions
            for clip in {each.clip_id for heard in ears.tests for each in heard.trial.stimuli.all()}
        )
        return any(clip and conditions > 1 for clip, conditions in users.items())


@dataclass(eq=False)
class ConditionFinding(Finding):
    study: ConditionEars

    @cached_property
    def pairs(self) -> Shares:
        """What is tested. No figure may depend on which clip of a preference was called `a`."""
        pairs = tuple(share for place in range(len(self.study.conditions)) for share in self._oriented(place))
        return pairs + tuple(pair.mirrored() for pair in pairs if self.is_mirrored)

    @cached_property
    def sides(self) -> Shares:
        return by_side(self.pairs)

    @cached_property
    def is_mirrored(self) -> bool:
        """A lead and a preference both turn with the clips' order, so each is tested both ways round."""
        return self.study.is_preference and {whose for _, whose in self._given.values()} == {LEAD}

    @property
    def shown_sides(self) -> Shares:
        return tuple(side for side in self.sides if side.side != LOSER)

    @cached_property
    def points(self) -> list[Point]:
        names = [ears.name for ears in self.study.conditions]
        return [
            Point(names[s.condition], s.side, s.value, s.accuracy, s.answers.trials) for s in self.shown_sides
        ]

    @property
    def value_label(self) -> str:
        return f"{self.name}, the winner's less the loser's" if self.is_mirrored else self.name

    @property
    def uncovered(self) -> list[str]:
        conditions = self.study.conditions
        return [
            ears.name for ears in conditions if not any(each.trial.pk in self._given for each in ears.tests)
        ]

    @property
    def correlation(self) -> Correlation | None:
        return replace(self.agreement.correlation, n=len(self.points)) if self.agreement else None

    @property
    def curve(self) -> Curve | None:
        """Only for a metric that follows the answers. A curve through noise crosses 75% somewhere too."""
        return fit_curve(self.pairs) if self.placing and self.placing.follows else None

    def details(self) -> dict[str, Any]:
        names = [ears.name for ears in self.study.conditions]
        as_given = by_side(tuple(share for place in range(len(names)) for share, _ in self._shares(place)))
        points = [
            {
                "name": names[each.condition],
                "side": each.side or None,
                "value": each.value,
                **each.answers.describe(),
            }
            for each in as_given
        ]
        own = self.figures
        return {"auc": own.auc, "gap": own.gap, "threshold": own.threshold, "points": points}

    def _with_own_figures(self, figures: MetricFigures) -> MetricFigures:
        threshold = self.curve.threshold if self.curve else None
        return replace(figures, auc=auc(self.sides), gap=gap(self.sides), threshold=threshold)

    @cached_property
    def _given(self) -> dict[int, tuple[float, str]]:
        """By trial: a value, and whose it is. Values of both signs, with no clip named, can only be leads."""
        values = [entry[1] for entry in self.metric.entries]
        unsaid = LEAD if min(values, default=0) < 0 < max(values, default=0) else BOTH
        return {trial: (value, whose[0] if whose else unsaid) for trial, value, *whose in self.metric.entries}

    def _shares(self, place: int) -> list[tuple[Share, str]]:
        ears = self.study.conditions[place]
        counts: dict[tuple[str, float, str], Count] = defaultdict(Count)
        for heard in ears.tests:
            if heard.count.trials and heard.trial.pk in self._given:
                counts[heard.trial.side, *self._given[heard.trial.pk]] += heard.count
        audible = ears.verdict.word in HEARD
        return [(Share(place, side, value, n, audible), whose) for (side, value, whose), n in counts.items()]

    def _oriented(self, place: int) -> Iterator[Share]:
        """A preference is seen from the clip that has the value, or else from its winner."""
        ears, shares = self.study.conditions[place], self._shares(place)
        margin = sum(share.answers.hits - share.answers.misses for share, _ in shares)
        lead = sum(share.value for share, whose in shares if whose == LEAD)
        b_won = (margin, lead) < (0, 0)  # a tie goes the way of the lead
        for share, whose in shares:
            if not ears.method.two_sided:
                yield share
            elif whose in VERDICTS_FOR:
                answers = share.answers if whose == "a" else opposite(share.answers)
                yield share._replace(answers=answers, audible=ears.verdict.word in VERDICTS_FOR[whose])
            elif b_won:
                value = -share.value if whose == LEAD else share.value
                yield share._replace(value=value, answers=opposite(share.answers))
            else:
                yield share
