"""The pages that take a zip, and the page that follows its job."""

from itertools import chain

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from earwitness.jobs import submitting
from earwitness.jobs.zips import MAX_ZIP_BYTES
from earwitness.models import Job
from earwitness.workbench.pages import actor_of, errors_as_messages, errors_on
from scoring.concepts.freezing import MAX_REASON
from scoring.contract.confirm import fresh_zeros, long_zero
from scoring.models import Candidate
from scoring.renders.names import usual_folder

JOBS_SHOWN = 15


class ZipForm(forms.Form):
    zip = forms.FileField(
        label="Zip file",
        help_text="Up to 4 GB.",
        widget=forms.FileInput({"accept": ".zip,application/zip", "data-limit": MAX_ZIP_BYTES}),
    )
    sweep = forms.CharField(
        label="Sweep file (optional)",
        required=False,
        help_text="Its name, if the zip holds several YAML files.",
    )


class RevisionForm(forms.Form):
    reason = forms.CharField(
        max_length=MAX_REASON,
        widget=forms.Textarea({"rows": 3}),
        help_text="Kept with your name in the concept's history.",
    )


def upload(request: HttpRequest) -> HttpResponse:
    form = _zip_form(request)
    if form.is_valid():
        with errors_on(form):
            sent = submitting.zipped(form.cleaned_data["zip"], form.cleaned_data["sweep"], needs_sweep=True)
            return redirect(submitting.score_later(sent, actor=actor_of(request)))
    jobs = Job.objects.select_related("task").order_by("-pk")[:JOBS_SHOWN]
    return render(request, "uploads/upload.html", {"form": form, "jobs": jobs})


def upload_later(request: HttpRequest, pk: int) -> HttpResponse:
    candidate, form = get_object_or_404(Candidate, pk=pk), _zip_form(request)
    if form.is_valid():
        with errors_on(form):
            sent = submitting.zipped(form.cleaned_data["zip"], form.cleaned_data["sweep"], needs_sweep=False)
            return redirect(submitting.confirm_later(candidate, actor=actor_of(request), upload=sent))
    context = {"form": form, "candidate": candidate, "folders": _later_folders(candidate)}
    return render(request, "uploads/upload_later.html", context)


@require_POST
def confirm(request: HttpRequest, pk: int) -> HttpResponse:
    candidate = get_object_or_404(Candidate, pk=pk)
    with errors_as_messages(request):
        return redirect(submitting.confirm_later(candidate, actor=actor_of(request)))
    return redirect(_candidate_page(candidate))


@never_cache
def job(request: HttpRequest, pk: int) -> HttpResponse:
    job = get_object_or_404(Job, pk=pk)
    if job.candidate and job.confirmation:
        return redirect(_candidate_page(job.candidate))
    if job.study_id and job.state == "done":
        return redirect("study-metrics", job.study_id)
    if job.batch_id:
        return redirect("batch", job.batch_id)
    form = RevisionForm(request.POST or None)
    if job.needs_revision and job.upload and form.is_valid():
        with errors_on(form):
            reason = form.cleaned_data["reason"]
            return redirect(submitting.score_later(job.upload, actor=actor_of(request), reason=reason))
    return render(request, "uploads/job.html", {"job": job, "form": form})


@never_cache
@require_safe
def progress(request: HttpRequest, pk: int) -> JsonResponse:
    job = get_object_or_404(Job.objects.select_related("task"), pk=pk)
    return JsonResponse({"finished": job.is_finished, "text": job.news, "done": job.done, "total": job.total})


def _zip_form(request: HttpRequest) -> ZipForm:
    return ZipForm(request.POST, request.FILES) if request.method == "POST" else ZipForm()


def _later_folders(candidate: Candidate) -> list[str]:
    batch = candidate.batch
    ladders = fresh_zeros(batch.spec, candidate.name, sorted(batch.concept.neutral_captions))
    return [usual_folder(zero, "") for zero in chain(*ladders.values(), [long_zero(candidate.name)])]


def _candidate_page(candidate: Candidate) -> str:
    return reverse(
        "batch", args=[candidate.batch_id], query={"candidate": candidate.pk}, fragment="confirmation"
    )
