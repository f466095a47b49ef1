"""The files that a study can be saved as."""

from collections.abc import Callable, Iterator

from listen.models import Study
from listen.results.exports import EXPORTS, json_text
lazy from earwitness.workbench.ears.report import report_html
lazy from listen.comparison.ranking import rank_metrics
lazy from listen.comparison.reports.exports import describe, figures_csv, points_csv

# The lambdas put off loading the charts and the statistics until a file needs them.
STUDY_EXPORTS: dict[str, Callable[[Study], str | Iterator[str]]] = {
    **EXPORTS,
    "verdicts.html": lambda study: report_html(study),
    "metrics.json": lambda study: json_text(describe(rank_metrics(study))),
    "ranking.csv": lambda study: figures_csv(rank_metrics(study)),
    "points.csv": lambda study: points_csv(rank_metrics(study)),
}
