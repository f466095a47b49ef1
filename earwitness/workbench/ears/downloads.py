"""The files that a study can be saved as."""

from earwitness.workbench.metrics.downloads import METRIC_EXPORTS
from listen.models import Study
from listen.results.exports import EXPORTS
from listen.results.systems import SystemResults
from listen.results.turnout import Turnout
lazy from earwitness.workbench.ears.report import report_html


def _report(study: Study) -> str:
    return report_html(study)


STUDY_EXPORTS = {**EXPORTS, "verdicts.html": _report, **METRIC_EXPORTS}


def exports_of(results: Turnout) -> list[str]:
    """Those that mean something for this study."""
    applies = {
        "differences.csv": isinstance(results, SystemResults),
        "participants.csv": results.has_controls,
    }
    return sorted(name for name in STUDY_EXPORTS if applies.get(name, True))
