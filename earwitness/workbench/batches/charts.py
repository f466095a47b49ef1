"""A batch's charts as SVG. A batch's measures never change, so each is drawn once for its page and report."""

from collections.abc import Hashable
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached

from earwitness.workbench.batches.parts import part_for
from earwitness.workbench.charts import MUTED, to_svg
from scoring.models import Batch, Candidate

KEPT = 200
LEGEND_ABOVE: dict[str, Any] = {"loc": "upper right", "ncols": 4, "fontsize": 8, "borderaxespad": 0}
LIMIT: dict[str, Any] = {"color": MUTED, "linestyle": "--", "linewidth": 1}


def _batch_key(batch: Batch, name: str) -> Hashable:
    """A restored backup can give a number to another batch, and a refuted candidate is no longer drawn."""
    return batch.pk, batch.created, name, tuple(batch.candidates.unrefuted().values_list("pk", flat=True))


@cached(LRUCache(KEPT), key=_batch_key, lock=Lock())
def batch_svg(batch: Batch, name: str) -> str | None:
    """None if there is no such chart, or nothing to draw in it."""
    draw = part_for(batch, "charts").BATCH_CHARTS.get(name)
    return to_svg(figure) if draw and (figure := draw(batch)) else None


@cached(LRUCache(KEPT), key=lambda each, name: (each.pk, each.batch.created, name), lock=Lock())
def candidate_svg(candidate: Candidate, name: str) -> str | None:
    draw = part_for(candidate.batch, "charts").CANDIDATE_CHARTS.get(name)
    return to_svg(figure) if draw and (figure := draw(candidate)) else None
