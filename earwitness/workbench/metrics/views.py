"""A study's metrics, ranked by how well they follow its listeners."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from earwitness.jobs.submitting import compute_later
from earwitness.models import Job
from earwitness.workbench.metrics.forms import ComputeForm, UploadForm
from earwitness.workbench.pages import actor_of, errors_as_messages, errors_on
from listen.comparison.adding import add_metrics
from listen.comparison.computed import computable
from listen.comparison.uploads import MetricFile
from listen.models import Stimulus, Study
from listen.results.wording import counted
from listen.stats.agreement.tiers import Direction
lazy from earwitness.workbench.charts import svg_response
lazy from earwitness.workbench.metrics.layout import ranking_table, spots
lazy from earwitness.workbench.metrics.scatter import draw_scatter
lazy from listen.comparison.ranking import lead_over, rank_metrics
lazy from listen.comparison.reports import sentences

DIRECTIONS: dict[str, Direction] = {"higher": "higher", "lower": "lower"}


def ranking(request: HttpRequest, pk: int) -> HttpResponse:
    study = get_object_or_404(Study, pk=pk)
    upload = UploadForm(request.POST, request.FILES) if "upload" in request.POST else UploadForm()
    compute = ComputeForm(study, request.POST if "compute" in request.POST else None)
    if upload.is_valid():
        name = upload.cleaned_data["name"]
        files = [MetricFile(file, file.name, name) for file in upload.cleaned_data["sheets"]]
        with errors_on(upload):
            names = add_metrics(study, actor=actor_of(request), files=files)
            messages.success(request, f"Stored {counted(len(names), 'metric')}.")
            return _back(pk, names[0] if len(names) == 1 else "")
    if compute.is_valid():
        names, reference = compute.cleaned_data["metrics"], compute.cleaned_data.get("reference")
        with errors_on(compute):
            computable(study, names, reference)
            with transaction.atomic():  # a full queue takes the reference back
                add_metrics(study, actor=actor_of(request), reference=reference)
                return redirect(compute_later(study, names, actor=actor_of(request)))
    context = {
        "study": study,
        "upload": upload,
        "compute": compute,
        "has_audio": Stimulus.objects.filter(trial__block__study=study).exclude(clip=None).exists(),
        "example": study.conditions.filter(role="").last(),
        "jobs": Job.objects.unfinished().filter(study=study),
        **_shown(request, study),
    }
    return render(request, "metrics/metrics.html", context)


def _shown(request: HttpRequest, study: Study) -> dict[str, Any]:
    """A link to a metric that has since been removed shows the defaults."""
    ranked = rank_metrics(study)
    asked, against = (ranked.findings.get(request.GET.get(key, "")) for key in ("metric", "against"))
    chosen, baseline = asked or next(iter(ranked.findings.values()), None), against or ranked.baseline()
    return {
        "ranking": ranked,
        "conclusion": sentences.conclusion(ranked),
        "ceiling_note": sentences.ceiling_note(ranked),
        "table": ranking_table(ranked),
        "legend": sentences.legend(ranked),
        "left_out": sentences.left_out(ranked),
        "chosen": chosen,
        "spots": chosen and spots(chosen, ranked.ears),
        "baseline": baseline,
        "lead": chosen and lead_over(chosen, baseline),
    }


def chart(request: HttpRequest, pk: int) -> HttpResponse:
    name = request.GET.get("metric", "score")
    ranked = rank_metrics(get_object_or_404(Study, pk=pk))
    if name not in ranked.findings:
        raise Http404
    return svg_response(draw_scatter(ranked, ranked.findings[name]))


@require_POST
def state_direction(request: HttpRequest, pk: int) -> HttpResponse:
    name, direction = request.POST.get("metric", ""), DIRECTIONS.get(request.POST.get("direction", ""))
    with errors_as_messages(request):
        add_metrics(get_object_or_404(Study, pk=pk), actor=actor_of(request), directions={name: direction})
    return _back(pk, name)


@require_POST
def remove(request: HttpRequest, pk: int, metric: int) -> HttpResponse:
    get_object_or_404(Study, pk=pk).metrics.filter(pk=metric).delete()
    messages.success(request, "The metric is removed.")
    return _back(pk)


def _back(pk: int, metric: str = "") -> HttpResponse:
    return redirect(reverse("study-metrics", args=[pk], query={"metric": metric} if metric else None))
