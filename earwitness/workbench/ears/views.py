"""A study's results: the verdicts beside the scores, or a table of its systems."""

from itertools import pairwise

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.utils.text import capfirst

from earwitness.workbench.ears.downloads import STUDY_EXPORTS
from earwitness.workbench.ears.exhibits import Case
from earwitness.workbench.ears.item_grid import item_grid
from earwitness.workbench.pages import download
from listen.models import Study
from listen.results import wording
from listen.results.disagreements import condition_results
from listen.results.systems import SystemResults, compares_systems, system_results
from listen.results.tables import legend, main_table
from listen.results.verdicts import study_verdicts
from listen.stats.ratings import Difference
from scoring.inputs.errors import InputError
lazy from earwitness.workbench.charts import svg_response
lazy from earwitness.workbench.ears.charts import NARROW, WIDE, draw_systems

DIFFERENCES_SHOWN = 21  # those of seven systems


def ears(request: HttpRequest, pk: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=pk)
    if compares_systems(study):
        return _systems(request, study)
    verdicts = study_verdicts(study)
    rows = condition_results(verdicts)
    context = {
        "study": study,
        "heading": "Ears against scores"
        if study.kind in (Study.Kind.FULL, Study.Kind.SENTINEL)
        else "Verdicts",
        "results": verdicts,
        "rows": rows,
        "cases": [Case(row.ears, kind) for row in rows for kind in row.disagreements],
        "gated": sum(row.ears.is_gated for row in rows),
        "disagreeing": sum(bool(row.disagreements) for row in rows),
        "any_pooled": any(row.pooled for row in rows),
    }
    return render(request, "ears/ears.html", context)


def _systems(request: HttpRequest, study: Study) -> HttpResponse:
    results = system_results(study)
    chosen = request.GET.get("system")
    context = {
        "study": study,
        "heading": f"{capfirst(results.method.title)} results",
        "results": results,
        "table": main_table(results),
        "legend": legend(results),
        "chosen": chosen,
        "differences": _differences(results, chosen),
        "lists_all": len(results.differences) <= DIFFERENCES_SHOWN,
        "differences_found": wording.differences_found(results.differences),
        "grid": item_grid(results, request.GET.get("page")),
    }
    return render(request, "ears/systems.html", context)


def _differences(results: SystemResults, chosen: str | None) -> list[Difference]:
    """One system's, or all. Where all would be too many to read, those of neighbours in the ranking."""
    if own := [each for each in results.differences if chosen in (each.a, each.b)]:
        return own
    if len(results.differences) <= DIFFERENCES_SHOWN:
        return results.differences
    neighbours = set(pairwise(system.name for system in results.systems))
    return [each for each in results.differences if (each.a, each.b) in neighbours]


def systems_chart(request: HttpRequest, pk: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=pk)
    if not compares_systems(study):
        raise Http404
    return svg_response(draw_systems(system_results(study), NARROW if "narrow" in request.GET else WIDE))


def export(request: HttpRequest, pk: int, name: str) -> HttpResponseBase:
    study = get_object_or_404(Study, pk=pk)
    if name not in STUDY_EXPORTS:
        raise Http404
    try:
        return download(STUDY_EXPORTS[name](study), f"study-{pk}-{name}")
    except InputError as error:  # this kind of study has no such file
        raise Http404 from error
