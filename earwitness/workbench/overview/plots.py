"""Each chart has an address of its own, so that no page waits for one to be drawn."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from scoring.concepts import history
from scoring.models import Batch, Candidate, Concept


def ladder(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    from earwitness.workbench.charts import svg_response
    from earwitness.workbench.overview import curves, drawings

    candidate = get_object_or_404(Candidate.objects.select_related("batch"), pk=pk)
    if not (curve := curves.curves_of(candidate.result).get(name)):
        raise Http404
    return svg_response(drawings.ladder_chart(curve, candidate))


def batch(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    from earwitness.workbench.charts import svg_response
    from earwitness.workbench.overview.drawings import BATCH_CHARTS

    if name in BATCH_CHARTS and (figure := BATCH_CHARTS[name](get_object_or_404(Batch, pk=pk))):
        return svg_response(figure)
    raise Http404


def concept(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    from earwitness.workbench.charts import svg_response
    from earwitness.workbench.overview.trends import HISTORY_CHARTS

    points = [point for point in history(get_object_or_404(Concept, pk=pk)) if point.best]
    if name in HISTORY_CHARTS and points:
        return svg_response(HISTORY_CHARTS[name](points))
    raise Http404
