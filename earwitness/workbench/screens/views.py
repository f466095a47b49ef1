"""The list of screens, a screen's page, and the batch page's button."""

import json
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from earwitness.workbench.pages import actor_of, download, errors_as_messages
from scoring.models import Batch, Screen
from scoring.outputs.spreadsheets import csv_text
from scoring.repool import wording
from scoring.repool.labels import read_labels
from scoring.repool.results import Pair, ScreenResult
from scoring.screens import batch_pool, brief_screens, describe, queue, screen_batch
lazy from earwitness.workbench.charts import svg_response
lazy from earwitness.workbench.screens.forest import forest_plot

PAGE_SIZE = 50
REFRESH_SECONDS = 2
MAX_OTHER_PAIRS = 300


def screens(request: HttpRequest) -> HttpResponse:
    later = Screen.objects.filter(name=OuterRef("name"), pk__gt=OuterRef("pk"))
    page = Paginator(brief_screens().annotate(is_earlier=Exists(later)), PAGE_SIZE).get_page(
        request.GET.get("page")
    )
    return render(request, "screens/list.html", {"page": page})


def screen(request: HttpRequest, pk: int) -> HttpResponse:
    screen = get_object_or_404(Screen, pk=pk)
    history = list(brief_screens().filter(name=screen.name))
    context = {"screen": screen, "words": wording.WORDS[screen.source], "history": history}
    if result := screen.result:
        context |= _tables(result)
    is_waiting = screen.state == "registered" and "queued" in request.GET
    response = render(request, "screens/screen.html", context | {"is_waiting": is_waiting})
    if is_waiting:
        response["Refresh"] = str(REFRESH_SECONDS)
    return response


def forest(request: HttpRequest, pk: int) -> HttpResponse:
    screen = get_object_or_404(Screen, pk=pk)
    result = screen.result
    if not result or not result.pairs:
        raise Http404
    return svg_response(forest_plot(result, wording.WORDS[screen.source]))


def result_json(request: HttpRequest, pk: int) -> HttpResponseBase:
    text = json.dumps(describe(get_object_or_404(Screen, pk=pk)), indent=2)
    return download(text, f"screen-{pk}.json")


def pool(request: HttpRequest, pk: int) -> HttpResponseBase:
    frames = batch_pool(get_object_or_404(Screen, pk=pk, batch__isnull=False))
    return download(csv_text(*frames), f"screen-{pk}-pool.csv")


@require_POST
def start(request: HttpRequest, pk: int) -> HttpResponse:
    batch = get_object_or_404(Batch, pk=pk)
    with errors_as_messages(request):
        labels = read_labels(request.FILES.getlist("labels"))
        screen = screen_batch(batch, actor=actor_of(request), labels=labels, run=False)
        return redirect(screen) if "register" in request.POST else _queued(screen)
    return redirect("batch", pk)


@require_POST
def run(request: HttpRequest, pk: int) -> HttpResponse:
    return _queued(get_object_or_404(Screen, pk=pk, batch__isnull=False))


def _queued(screen: Screen) -> HttpResponse:
    queue(screen)
    return redirect(f"{screen.get_absolute_url()}?queued")


def _tables(result: ScreenResult) -> dict[str, Any]:
    def with_cells(pairs: list[Pair]) -> list[tuple[Pair, list[str]]]:
        return [(pair, wording.pair_cells(pair)) for pair in pairs]

    main = wording.main_pairs(result)
    shown = {(pair.a, pair.b) for pair in main}
    others = [pair for pair in result.pairs if (pair.a, pair.b) not in shown]
    return {
        "result": result,
        "coverage": wording.percent(result.coverage),
        "null_scales": wording.null_scales(result),
        "rows": [(row, wording.role(row), wording.row_cells(row)) for row in result.rows],
        "first_steps": [(row, wording.first_step_cells(row)) for row in result.rows if row.first_step],
        "pairs": with_cells(main),
        "other_pairs": with_cells(others[:MAX_OTHER_PAIRS]),
        "unlisted": len(others) > MAX_OTHER_PAIRS,
    }
