"""Each chart has an address of its own, so that no page waits for one to be drawn."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from scoring.models import Batch, Candidate


def ladder(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    from earwitness.workbench.batches.svgs import ladder_svg

    return _found(ladder_svg(get_object_or_404(Candidate.objects.select_related("batch"), pk=pk), name))


def batch(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    from earwitness.workbench.batches.svgs import batch_svg

    return _found(batch_svg(get_object_or_404(Batch, pk=pk), name))


def _found(svg: str | None) -> HttpResponse:
    if svg is None:
        raise Http404
    return HttpResponse(svg, content_type="image/svg+xml")
