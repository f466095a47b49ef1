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
from earwitness.workbench.batches.leaderboard import STATUSES, BoardRow, ranked, with_confirmations
from earwitness.workbench.batches.listening import progress_of, waiting_sentinels
from earwitness.workbench.pages import actor_of, chart, download, errors_as_messages
from listen.models import Study
from listen.studies import promotion
from scoring.concepts.history import history
from scoring.models import Batch, Candidate
lazy from earwitness.workbench.batches.charts import batch_svg, candidate_svg

CANDIDATES_A_PAGE = 25


def batch(request: HttpRequest, pk: int) -> HttpResponse:
    batch = get_object_or_404(Batch.objects.select_related("concept", "revision"), pk=pk)
    context = standings.context(batch)
    summary = context["summary"]
    favourite = summary.best if batch.rules.has_gates else None
    promotable = batch.candidates.promotable()
    page = _leaderboard(batch, request.GET)
    # An unheard sentinel is listed as pending, or not at all once its candidates are refuted.
    studies = progress_of(batch.studies.order_by("-pk"))
    studies = [each for each in studies if each.counted or each.study.kind != Study.Kind.SENTINEL]
    points = history(batch.concept) if batch.concept else []
    context |= {
        **candidates.context(batch, request.GET.get("candidate", ""), favourite),
        "favourite": favourite,
        "tickable": set(promotable.values_list("pk", flat=True)) if context["approval"] == "approved" else (),
        "goodhart": next((point.goodhart for point in points if point.batch == pk), None),
        "page": page,
        "rows": [BoardRow(candidate) for candidate in page],
        "filters": {status: summary.statuses[status] for status in STATUSES if summary.statuses[status]},
        "is_long": summary.size > CANDIDATES_A_PAGE,
        "studies": studies,
        "pending": list(waiting_sentinels().filter(batch=batch)),
    }
    return render(request, f"contracts/{batch.contract}/page.html", context)


def _leaderboard(batch: Batch, query: QueryDict) -> Page[Any]:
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
        earlier = set(batch.sentinels.all())
        sentinel = promotion.promote(batch, actor=actor_of(request), names=names)
        listed, where = ", ".join(names), f"The sentinel is study {sentinel.study_id}."
        if sentinel in earlier:
            messages.info(request, f"{listed} {'were' if names[1:] else 'was'} already promoted. {where}")
        else:
            messages.success(request, f"Promoted {listed}. {where}")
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
    return _found(batch_svg(get_object_or_404(Batch, pk=pk), name))


def candidate_chart(request: HttpRequest, pk: int, name: str) -> HttpResponse:
    return _found(candidate_svg(get_object_or_404(Candidate.objects.select_related("batch"), pk=pk), name))


def _found(svg: str | None) -> HttpResponse:
    if svg is None:
        raise Http404
    return chart(svg)
