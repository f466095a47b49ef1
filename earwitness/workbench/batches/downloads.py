"""The files that a batch can be saved as."""

from collections.abc import Callable

from scoring.batches.exports import EXPORTS
from scoring.models import Batch
lazy from earwitness.workbench.batches.report import report_html


def _report(batch: Batch) -> str:
    return report_html(batch)


BATCH_EXPORTS: dict[str, Callable[[Batch], str]] = {**EXPORTS, "report.html": _report}
