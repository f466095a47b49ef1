"""The pages that take a zip, and the page that follows its job."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from earwitness.jobs import submitting
from earwitness.models import Job
from earwitness.workbench.pages import actor_of, errors_as_messages, errors_on
from earwitness.workbench.uploads.forms import RevisionForm, SurveyForm, SweepZipForm
from scoring.contract.interface import GatedContract
from scoring.models import Candidate
from scoring.renders.names import usual_folder

JOBS_SHOWN = 15


def upload(request: HttpRequest) -> HttpResponse:
    form = _zip_form(request)
    if form.is_valid():
        with errors_on(form):
            sent = submitting.zipped(form.cleaned_data["zip"], form.cleaned_data["sweep"])
            return redirect(submitting.score_later(sent, actor=actor_of(request)))
    jobs = Job.objects.select_related("task").order_by("-pk")[:JOBS_SHOWN]
    return render(request, "uploads/upload.html", {"form": form, "jobs": jobs})


def upload_later(request: HttpRequest, pk: int) -> HttpResponse:
    candidate, form = get_object_or_404(Candidate, pk=pk), _zip_form(request)
    if form.is_valid():
        with errors_on(form):
            sent = submitting.zipped_later(form.cleaned_data["zip"], form.cleaned_data["sweep"])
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
        for note in job.notes:
            messages.warning(request, note)
        return redirect(_candidate_page(job.candidate))
    if job.study_id and job.state == "done":
        return redirect("study-metrics", job.study_id)
    if job.batch_id:
        return redirect("batch", job.batch_id)
    if job.survey is not None:
        return _survey_again(request, job)
    if job.needs_revision:
        return _revise(request, job)
    return render(request, "uploads/job.html", {"job": job})


@require_POST
def cancel(request: HttpRequest, pk: int) -> HttpResponse:
    job = get_object_or_404(Job, pk=pk)
    submitting.cancel(job, actor=actor_of(request))
    if job.outcome != "cancelled":
        messages.warning(request, "The job had already finished.")
    return redirect(job)


@require_POST
def score_again(request: HttpRequest, pk: int) -> HttpResponse:
    job = get_object_or_404(Job, pk=pk, needs_revision=True)
    with errors_as_messages(request):
        job = submitting.score_again(job, actor=actor_of(request))
    return redirect(job)


@never_cache
@require_safe
def progress(request: HttpRequest, pk: int) -> JsonResponse:
    job = get_object_or_404(Job.objects.select_related("task"), pk=pk)
    return JsonResponse({"finished": job.is_finished, "text": job.news, "done": job.done, "total": job.total})


def _revise(request: HttpRequest, job: Job) -> HttpResponse:
    form = RevisionForm(request.POST or None)
    scored = Job.objects.filter(upload=job.upload, outcome="done").order_by("pk").last()
    if form.is_valid() and not (scored or job.is_overtaken):
        with errors_on(form):
            reason = form.cleaned_data["reason"]
            return redirect(submitting.score_again(job, actor=actor_of(request), reason=reason))
    return render(request, "uploads/job.html", {"job": job, "form": form, "scored": scored})


def _survey_again(request: HttpRequest, job: Job) -> HttpResponse:
    """A survey that was refused is often one pattern away from working, and its upload is still here."""
    form = SurveyForm(request.POST or None, initial=job.survey)
    if job.is_finished and job.upload and form.is_valid():
        with errors_on(form):
            settings = submitting.survey_settings(form.given)
            return redirect(submitting.survey_later(job.upload, settings, actor=actor_of(request)))
    return render(request, "uploads/job.html", {"job": job, "form": form})


def _zip_form(request: HttpRequest) -> SweepZipForm:
    return SweepZipForm(request.POST, request.FILES) if request.method == "POST" else SweepZipForm()


def _later_folders(candidate: Candidate) -> list[str]:
    batch, contract = candidate.batch, candidate.batch.rules
    if not isinstance(contract, GatedContract):
        raise Http404
    slots = contract.later_slots(batch.spec, candidate.name, sorted(batch.require_concept().neutral_captions))
    return list(dict.fromkeys(usual_folder(slot, "") for slot in slots))


def _candidate_page(candidate: Candidate) -> str:
    return reverse(
        "batch", args=[candidate.batch_id], query={"candidate": candidate.pk}, fragment="confirmation"
    )
