"""Every metric of a study, tested against its counted answers and put in order."""

from dataclasses import dataclass

from listen.comparison.findings.finding import Finding
from listen.comparison.findings.of_conditions import ConditionEars
from listen.comparison.findings.of_systems import ClipEars
from listen.comparison.findings.rows import MetricFigures, MetricPoint
from listen.comparison.slider_measures import built_in_metrics
from listen.comparison.values import stored_metrics
from listen.models import Study
from listen.results.analysis import analyse
from listen.results.systems import SystemResults
from listen.results.turnout import Turnout
from listen.stats.agreement.strength import Lead, lead
from listen.stats.agreement.tiers import Tier, place_metrics
from scoring.inputs.errors import InputError, suggestion


@dataclass(frozen=True)
class MetricRanking:
    turnout: Turnout
    ears: ClipEars | ConditionEars
    findings: dict[str, Finding]  # in order of rank, and then those that the data can't tell about

    @property
    def of_systems(self) -> bool:
        return isinstance(self.ears, ClipEars)

    @property
    def in_order(self) -> list[Finding]:
        return list(self.findings.values())

    @property
    def best(self) -> list[Finding]:
        """The strongest metric that follows listeners, and those that cannot be told from it."""
        return self.in_tier("best")

    def in_tier(self, tier: Tier) -> list[Finding]:
        return [each for each in self.in_order if each.placing and each.placing.tier == tier]

    def baseline(self, name: str | None = None) -> Finding | None:
        """The metric that the others are set against: the one named, else the score, else the first."""
        if name and name not in self.findings:
            known = ", ".join(self.findings) or "none"
            raise InputError(
                f"There is no metric {name!r}.{suggestion(name, self.findings)} This study has: {known}."
            )
        has_score = "score" in self.findings and self.findings["score"].metric.origin == "built in"
        return self.findings.get(name or ("score" if has_score else next(iter(self.findings), "")))

    def figures(self) -> list[MetricFigures]:
        return [each.figures for each in self.findings.values()]

    def points(self) -> list[MetricPoint]:
        return [MetricPoint(name, *point) for name, each in self.findings.items() for point in each.points]


def rank_metrics(study: Study) -> MetricRanking:
    results, metrics = analyse(study), stored_metrics(study)
    ears: ClipEars | ConditionEars
    if isinstance(results, SystemResults):
        ears = ClipEars(results)
    else:
        ears = ConditionEars(results)
        metrics += built_in_metrics(results)
    findings: dict[str, Finding] = {each.name: each for each in ears.test(metrics)}
    placings = place_metrics(
        {name: each.agreement for name, each in findings.items() if each.agreement},
        {metric.name: metric.direction for metric in metrics if metric.direction},
    )
    for name, placing in placings.items():
        findings[name].placing = placing
    return MetricRanking(results, ears, {name: findings[name] for name in placings | findings})


def lead_over(one: Finding, other: Finding | None) -> Lead | None:
    if other is None or other is one or not (one.agreement and other.agreement):
        return None
    return lead(one.agreement, other.agreement)
