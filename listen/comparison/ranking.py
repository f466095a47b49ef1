"""Every metric of a study, tested against its counted answers and put in order."""

from dataclasses import dataclass
from functools import cached_property

from listen.comparison.built_in import built_in_metrics
from listen.comparison.by_clip import ClipEars
from listen.comparison.by_condition import ConditionEars
from listen.comparison.figures import MetricFigures, MetricPoint
from listen.comparison.findings import SIGNS, Finding
from listen.comparison.values import stored_metrics
from listen.models import Study
from listen.results.systems import compares_systems, system_results
from listen.results.turnout import Turnout
from listen.results.verdicts import study_verdicts
from listen.stats.agreement.correlation import Lead, lead
from listen.stats.agreement.ranking import place_metrics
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

    @cached_property
    def best(self) -> list[Finding]:
        """The strongest metric that follows listeners, and those that cannot be told from it."""
        return [each for each in self.findings.values() if each.placing and each.placing.tier == "best"]

    def baseline(self, name: str | None = None) -> Finding | None:
        """The metric that the others are set against: the one named, else the score, else the first."""
        if name and name not in self.findings:
            known = ", ".join(self.findings) or "none"
            raise InputError(
                f"There is no metric {name!r}.{suggestion(name, self.findings)} This study has: {known}."
            )
        built_in = {name: each for name, each in self.findings.items() if each.metric.origin == "built in"}
        return (
            self.findings[name] if name else built_in.get("score") or next(iter(self.findings.values()), None)
        )

    def figures(self) -> list[MetricFigures]:
        return [_figures(each) for each in self.findings.values()]

    def points(self) -> list[MetricPoint]:
        return [MetricPoint(name, *point) for name, each in self.findings.items() for point in each.points]


def rank_metrics(study: Study) -> MetricRanking:
    turnout: Turnout
    ears: ClipEars | ConditionEars
    metrics = stored_metrics(study)
    if compares_systems(study):
        turnout = system_results(study)
        ears = ClipEars(turnout)
    else:
        turnout = study_verdicts(study)
        ears = ConditionEars(turnout)
        metrics += built_in_metrics(turnout)
    findings: dict[str, Finding] = {each.name: each for each in ears.test(metrics)}
    placings = place_metrics(
        {name: each.agreement for name, each in findings.items() if each.agreement},
        {metric.name: SIGNS[metric.direction] for metric in metrics if metric.direction},
    )
    for name, placing in placings.items():
        findings[name].placing = placing
    return MetricRanking(turnout, ears, {name: findings[name] for name in placings | findings})


def lead_over(one: Finding, other: Finding | None) -> Lead | None:
    if other is None or other is one or not (one.agreement and other.agreement):
        return None
    return lead(one.agreement, other.agreement)


def _figures(finding: Finding) -> MetricFigures:
    found, placing = finding.correlation, finding.placing
    if not (found and placing):
        return MetricFigures(finding.name, direction=finding.direction, cannot_tell=finding.cannot_tell)
    low, high = found.interval or (None, None)
    return MetricFigures(
        finding.name,
        rank=placing.rank,
        tier=placing.tier,
        direction=finding.direction,
        n=found.n,
        rho=found.rho,
        rho_low=low,
        rho_high=high,
        r=found.r,
        tau=found.tau,
        p=placing.p,
        **finding.figures(),
    )
