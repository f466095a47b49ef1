"""The files that a study can be saved as."""

from earwitness.workbench.metrics.downloads import METRIC_EXPORTS
from listen.models import Study
from listen.results.exports import EXPORTS
lazy from earwitness.workbench.ears.report import report_html


def _report(study: Study) -> str:
    return report_html(study)


STUDY_EXPORTS = {**EXPORTS, "verdicts.html": _report, **METRIC_EXPORTS}
