"""A batch's page, and what can be done from it."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from earwitness.upkeep.deletion import delete_batch
from earwitness.workbench.batches import candidates, standings
from earwitness.workbench.batches.downloads import BATCH_EXPORTS
from earwitness.workbench.batches.leaderboard import STATUSES, Row, ranked, with_confirmations
from earwitness.workbench.batches.listening import progress_of, waiting_sentinels
from earwitness.workbench.pages import actor_of, download, errors_as_messages
from listen.studies import promotion
from scoring.concepts import policy
from scoring.models import Batch, Candidate

CANDIDATES_A_PAGE = 25


def batch(request: HttpRequest, pk: int) -> HttpResponse:
    batch = get_object_or_404(Batch.objects.select_related("concept", "revision"), pk=pk)
    context = standings.context(batch)
    summary = context["summary"]
    promotable = promotion.promotable(batch)
    favourite = summary.winner or next(iter(promotable), None)
    page = _leaderboard(batch, request.GET)
    pending = list(waiting_sentinels().filter(batch=batch))
    history = policy.history(batch.concept) if batch.concept else []
    context |= {
        **candidates.context(batch, request.GET.get("candidate", ""), favourite),
        "favourite": favourite,
        "tickable": {candidate.pk for candidate in promotable if context["captions_approved"]},
        "goodhart": next((point.goodhart for point in history if point.batch == pk), None),
        "page": page,
        "rows": [Row(candidate) for candidate in page],
        "filters": {status: summary.statuses[status] for status in STATUSES if summary.statuses[status]},
        "is_long": summary.size > CANDIDATES_A_PAGE,
        "studies": progress_of(batch.studies.exclude(sentinel__in=pending).order_by("-pk")),
        "pending": pending,
    }
    return render(request, f"contracts/{batch.contract}/page.html", context)


def _leaderboard(batch: Batch, query: QueryDict) -> "Page[Any]":
    rows = with_confirmations(ranked(batch.candidates.all()))
    if query.get("status") in STATUSES:
        rows = rows.filter(status=query["status"])
    if words := query.get("q", "").replace("\0", "").strip():
        rows = rows.filter(name__icontains=words[:200])
    return Paginator(rows, CANDIDATES_A_PAGE).get_page(query.get("page"))


@require_POST
def promote(request: HttpRequest, pk: int) -> HttpResponse:
    batch = get_object_or_404(Batch, pk=pk)
    if not (names := request.POST.getlist("name")):
        messages.error(request, "Tick the candidates to promote.")
        return redirect("batch", pk)
    with errors_as_messages(request):
        sentinel = promotion.promote(batch, actor=actor_of(request), names=names)
        messages.success(request, f"Promoted {', '.join(names)}. The sentinel is study {sentinel.study_id}.")
    return redirect("batch", pk)


@require_POST
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    batch = get_object_or_404(Batch, pk=pk)
    with errors_as_messages(request):
        freed = delete_batch(batch)
        messages.success(request, f"Deleted batch {pk}, {batch.name}. Clips freed: {freed:,}.")
        return redirect("front")
    return redirect("batch", pk)


def export(request: HttpRequest, pk: int, name: str) -> HttpResponseBase:
    if name not in BATCH_EXPORTS:
        raise Http404
    content = BATCH_EXPORTS[name](get_object_or_404(Batch, pk=pk))
    return download(content, f"batch-{pk}-{name}")


# Each chart has an address of its own, so that no page waits for one to be drawn.
def batch_chart(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    from earwitness.workbench.batches.charts import batch_svg

    return _chart(batch_svg(get_object_or_404(Batch, pk=pk), name))


def candidate_chart(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    from earwitness.workbench.batches.charts import candidate_svg

    return _chart(candidate_svg(get_object_or_404(Candidate.objects.select_related("batch"), pk=pk), name))


def _chart(svg: str | None) -> HttpResponse:
    if svg is None:
        raise Http404
    return HttpResponse(svg, content_type="image/svg+xml")
