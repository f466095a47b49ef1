"""The files that a study's metrics can be saved as. Each loads the statistics only when it is asked for."""

import json
from collections.abc import Callable, Iterator

from listen.models import Study
lazy from listen.comparison.ranking import rank_metrics
lazy from listen.comparison.reports.exports import describe, figures_csv, points_csv


def _json(study: Study) -> str:
    return json.dumps(describe(rank_metrics(study)), indent=2, allow_nan=False) + "\n"


def _ranking(study: Study) -> str:
    return figures_csv(rank_metrics(study))


def _points(study: Study) -> Iterator[str]:
    return points_csv(rank_metrics(study))


METRIC_EXPORTS: dict[str, Callable[[Study], str | Iterator[str]]] = {
    "metrics.json": _json,
    "ranking.csv": _ranking,
    "points.csv": _points,
}
