"""Ears against scores, and the other pages that start from stored answers."""

from urllib.parse import urlencode

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from earwitness.workbench.ears.exhibits import Case
from earwitness.workbench.ears.forms import ImportForm, MetricForm
from earwitness.workbench.pages import actor_of, download, errors_as_messages, errors_on
from listen.imports import importing
from listen.models import Metric, Study
from listen.results.comparison import Comparison, comparisons, reference_among
from listen.results.disagreements import joined_table
from listen.results.exports import EXPORTS
from listen.results.metrics import add_metric
from listen.results.verdicts import study_verdicts
from listen.sentinels import status
from scoring.models import Concept


def ears(request: HttpRequest, pk: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=pk)
    form = MetricForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        file, name = form.cleaned_data["file"], form.cleaned_data["name"]
        with errors_on(form):
            metric = add_metric(study, file, file_name=file.name, name=name, actor=actor_of(request))
            return redirect(f"{request.path}?{urlencode({'metric': metric.name})}#metrics")
    verdicts = study_verdicts(study)
    rows = joined_table(verdicts)
    context = {
        "study": study,
        "verdicts": verdicts,
        "rows": rows,
        "cases": [Case(row.ears, kind) for row in rows for kind in row.disagreements],
        "gated": sum(row.ears.is_gated for row in rows),
        "disagreeing": sum(bool(row.disagreements) for row in rows),
        "any_pooled": any(row.pooled for row in rows),
        "scopes": dict.fromkeys(row.ears.speaks_for for row in rows if row.ears.speaks_for),
        "exports": list(EXPORTS),
        "form": form,
        **_metrics_context(request, comparisons(verdicts)),
    }
    return render(request, "ears/ears.html", context)


def _metrics_context(request: HttpRequest, compared: dict[str, Comparison]) -> dict[str, object]:
    """A link to a metric that has since been removed shows the defaults."""
    asked = {key: name for key in ("metric", "against") if (name := request.GET.get(key, "")) in compared}
    reference = reference_among(compared, asked.get("against"))
    if reference is None:
        return {}
    default = next((name for name in compared if name not in (reference.name, "effect")), reference.name)
    chosen = compared[asked.get("metric", default)]
    return {
        "metrics": [(each, each.lead_over(reference)) for each in compared.values()],
        "any_figures": any(not each.cannot_tell for each in compared.values()),
        "chosen": chosen,
        "reference": reference,
        "lead": chosen.lead_over(reference),
        "charted": [chosen] if chosen is reference else [chosen, reference],
    }


def metric_chart(request: HttpRequest, pk: int) -> HttpResponse:
    from earwitness.workbench.charts import svg_response
    from earwitness.workbench.ears.scatter import draw_scatter

    compared = comparisons(study_verdicts(get_object_or_404(Study, pk=pk)))
    if (name := request.GET.get("metric", "score")) not in compared:
        raise Http404
    return svg_response(draw_scatter(compared[name]))


@require_POST
def remove_metric(request: HttpRequest, pk: int) -> HttpResponse:
    metric = get_object_or_404(Metric, pk=pk)
    metric.delete()
    return redirect(reverse("ears", args=[metric.study_id]) + "#metrics")


def export(request: HttpRequest, pk: int, name: str) -> HttpResponseBase:
    study = get_object_or_404(Study, pk=pk)
    if name not in EXPORTS:
        raise Http404
    return download(EXPORTS[name](study), f"study-{pk}-{name}")


def import_answers(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        file, listener, condition = (form.cleaned_data[key] for key in ("file", "listener", "condition"))
        with errors_on(form):
            imported = importing.import_answers(
                file, file_name=file.name, listener=listener, condition=condition, actor=actor_of(request)
            )
            messages.success(request, imported.summary)
            return redirect("ears", imported.study.pk)
    return render(request, "ears/import.html", {"form": form})


def sentinel_chart(request: HttpRequest, pk: int) -> HttpResponse:
    from earwitness.workbench.charts import svg_response
    from earwitness.workbench.ears.evidence import draw_evidence

    concept = get_object_or_404(Concept, pk=pk)
    return svg_response(draw_evidence(status.concept_state(concept, simulated="simulated" in request.GET)))


@require_POST
def clear_alarm(request: HttpRequest, pk: int) -> HttpResponse:
    concept = get_object_or_404(Concept, pk=pk)
    note, simulated = request.POST.get("note", ""), "simulated" in request.POST
    with errors_as_messages(request):
        status.clear_alarm(concept, actor=actor_of(request), note=note, simulated=simulated)
        messages.success(request, "The alarm is cleared, and the evidence starts again from zero.")
    return redirect("concept", pk)
