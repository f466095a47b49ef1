"""Every metric of a study, tested against its counted answers."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from listen.models import Study
from listen.results.metrics import MetricValues, metrics_of
from listen.results.verdicts import StudyVerdicts, study_verdicts
from listen.stats import agreement
from listen.stats.agreement import Agreement, Difference, Point, Points
from listen.stats.counts import Count
from listen.stats.curve import Curve, fit_curve
from listen.stats.verdicts import A_PREFERRED, AUDIBLE
from scoring.inputs.errors import InputError, suggestion


@dataclass(frozen=True)
class Comparison:
    """One metric against the answers. Each figure is worked out when it is first asked for."""

    metric: MetricValues
    verdicts: StudyVerdicts

    @property
    def name(self) -> str:
        return self.metric.name

    @cached_property
    def pairs(self) -> Points:
        """A point's candidate is its place in the study's conditions."""
        points = []
        for place, ears in enumerate(self.verdicts.conditions):
            counts: dict[tuple[str, float], Count] = defaultdict(Count)
            for heard in ears.tests:
                if heard.count.trials and heard.trial.pk in self.metric.values:
                    counts[heard.trial.side, self.metric.values[heard.trial.pk]] += heard.count
            audible = ears.verdict.word in (AUDIBLE, A_PREFERRED)
            points += [Point(place, side, value, count, audible) for (side, value), count in counts.items()]
        return tuple(points)

    @cached_property
    def sides(self) -> Points:
        return agreement.by_side(self.pairs)

    @cached_property
    def cannot_tell(self) -> str | None:
        if self.verdicts.is_sentinel:
            return "one sentinel is too short"
        return agreement.why_undecidable(self.sides)

    @property
    def agreement(self) -> Agreement | None:
        return None if self.cannot_tell else agreement.agreement(self.sides)

    @property
    def curve(self) -> Curve | None:
        return None if self.cannot_tell else fit_curve(self.pairs)

    @property
    def uncovered(self) -> list[str]:
        """The conditions that the metric has no value for."""
        return [
            ears.name
            for ears in self.verdicts.conditions
            if not any(heard.trial.pk in self.metric.values for heard in ears.tests)
        ]

    def lead_over(self, other: "Comparison") -> Difference | None:
        if other is self or self.cannot_tell or other.cannot_tell:
            return None
        return agreement.difference(self.sides, other.sides)

    def describe(self, reference: "Comparison") -> dict[str, Any]:
        found, curve, lead = self.agreement, self.curve, self.lead_over(reference)
        return {
            "name": self.name,
            "uploaded": self.metric.upload is not None,
            "cannot_tell": self.cannot_tell,
            "rho": found and found.rho,
            "p": found and found.p,
            "interval": found and found.interval,
            "auc": found and found.auc,
            "gap": found and found.gap,
            "threshold": curve and curve.threshold,
            "difference": lead and {"against": reference.name, **lead._asdict()},
            "unmatched": self.metric.unmatched,
            "uncovered": self.uncovered,
            "points": [
                {
                    "name": self.verdicts.conditions[side.candidate].name,
                    "side": side.side or None,
                    "value": side.value,
                    **side.answers.describe(),
                }
                for side in self.sides
            ],
        }


def comparisons(verdicts: StudyVerdicts) -> dict[str, Comparison]:
    return {metric.name: Comparison(metric, verdicts) for metric in metrics_of(verdicts)}


def reference_among(compared: dict[str, Comparison], name: str | None) -> Comparison | None:
    """The metric that the others are set against: the one named, else the score, else the oldest upload."""
    if name and name not in compared:
        known = ", ".join(compared) or "none"
        raise InputError(f"There is no metric {name!r}.{suggestion(name, compared)} This study has: {known}.")
    uploads = [each for each in compared.values() if each.metric.upload]
    return compared.get(name or "score") or next(reversed(uploads or compared.values()), None)


def describe(study: Study, *, against: str | None = None) -> dict[str, Any]:
    """What `earwitness compare --json` prints."""
    verdicts = study_verdicts(study)
    compared = comparisons(verdicts)
    reference = reference_among(compared, against)
    return {
        "study": study.pk,
        "simulated": study.simulated,
        "provisional": verdicts.provisional,
        "listeners": verdicts.counted,
        "cautions": verdicts.cautions,
        "against": reference and reference.name,
        "metrics": [each.describe(reference) for each in compared.values() if reference],
    }
