"""A ranking of metrics as JSON and as CSV."""

from collections.abc import Iterator
from dataclasses import astuple, fields
from typing import Any

from listen.comparison.findings.finding import Finding
from listen.comparison.findings.rows import MetricFigures, MetricPoint
from listen.comparison.ranking import MetricRanking, lead_over
from scoring.outputs.spreadsheets import csv_pieces, csv_text


def describe(ranking: MetricRanking, against: str | None = None) -> dict[str, Any]:
    """What `earwitness compare --json` prints."""
    turnout, baseline = ranking.turnout, ranking.baseline(against)
    return {
        "study": turnout.study.pk,
        "simulated": turnout.study.simulated,
        "provisional": turnout.provisional,
        "listeners": turnout.counted,
        "cautions": turnout.cautions,
        "ceiling": ranking.ears.ceiling,
        "system_ceiling": ranking.ears.system_ceiling,
        "best": [each.name for each in ranking.best],
        "against": baseline and baseline.name,
        "metrics": [_metric(each, baseline) for each in ranking.findings.values()],
    }


def figures_csv(ranking: MetricRanking) -> str:
    return csv_text([each.name for each in fields(MetricFigures)], map(astuple, ranking.figures()))


def points_csv(ranking: MetricRanking) -> Iterator[str]:
    rows = ((name, *point) for name, each in ranking.findings.items() for point in each.points)
    return csv_pieces([each.name for each in fields(MetricPoint)], rows)


def _metric(finding: Finding, baseline: Finding | None) -> dict[str, Any]:
    found, placing, lead = finding.correlation, finding.placing, lead_over(finding, baseline)
    return {
        "name": finding.name,
        "origin": finding.metric.origin,
        "uploaded": finding.metric.origin == "uploaded",
        "cannot_tell": finding.cannot_tell,
        "rank": placing and placing.rank,
        "tier": placing and placing.tier,
        "direction": finding.direction,
        "direction_stated": finding.metric.direction is not None,
        **{name: found and getattr(found, name) for name in ("rho", "r", "tau", "interval")},
        "p": placing and placing.p,
        "p_alone": finding.agreement and finding.agreement.p,
        "difference": lead
        and baseline
        and {"against": baseline.name, "rho": lead.rho, "interval": lead.interval},
        **finding.details(),
        "most_wrong": [
            {**miss.point._asdict(), "by_ears": miss.by_ears, "by_metric": miss.by_metric}
            for miss in finding.misses
        ],
        "unmatched": finding.metric.unmatched,
        "uncovered": finding.uncovered,
    }
