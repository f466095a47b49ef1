"""The files that a batch can be saved as."""

from collections.abc import Callable

from scoring.batches.exports import EXPORTS
from scoring.models import Batch


def _report(batch: Batch) -> str:
    from earwitness.workbench.batches.report import report_html

    return report_html(batch)


BATCH_EXPORTS: dict[str, Callable[[Batch], str]] = {**EXPORTS, "report.html": _report}
