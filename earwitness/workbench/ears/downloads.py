"""The files that a study can be saved as."""

from listen.models import Study
from listen.results.exports import EXPORTS


def _report(study: Study) -> str:
    from earwitness.workbench.ears.report import report_html

    return report_html(study)


STUDY_EXPORTS = {**EXPORTS, "verdicts.html": _report}
