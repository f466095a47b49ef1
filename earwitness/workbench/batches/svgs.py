"""A batch's charts as SVG. A batch never changes, so each is drawn once for its page and its report."""

from threading import Lock

from cachetools import LRUCache, cached

from earwitness.workbench.batches.curves import curves_of
from earwitness.workbench.batches.drawings import BATCH_CHARTS, ladder_chart
from earwitness.workbench.charts import to_svg
from scoring.models import Batch, Candidate

KEPT = 200


# The time is in each key, because a restored backup can give a number to another batch.
@cached(LRUCache(KEPT), key=lambda batch, name: (batch.pk, batch.created, name), lock=Lock())
def batch_svg(batch: Batch, name: str) -> str | None:
    """None if there is no such chart, or nothing to draw in it."""
    figure = BATCH_CHARTS[name](batch) if name in BATCH_CHARTS else None
    return to_svg(figure) if figure else None


@cached(LRUCache(KEPT), key=lambda each, name: (each.pk, each.batch.created, name), lock=Lock())
def ladder_svg(candidate: Candidate, name: str) -> str | None:
    curve = curves_of(candidate.result).get(name)
    return to_svg(ladder_chart(curve, candidate)) if curve else None
