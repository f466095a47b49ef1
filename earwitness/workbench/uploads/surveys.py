"""The page that takes a zip of renders to survey, and the sweep file that a survey drafts."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header

from earwitness.jobs import submitting
from earwitness.workbench.pages import actor_of, errors_on
from earwitness.workbench.uploads.forms import SurveyZipForm
from scoring.contract.survey.results import NAME
from scoring.models import Batch


def upload(request: HttpRequest) -> HttpResponse:
    form = SurveyZipForm(request.POST, request.FILES) if request.method == "POST" else SurveyZipForm()
    if form.is_valid():
        with errors_on(form):
            archive = form.cleaned_data["zip"]
            settings = submitting.survey_settings(form.given, archive.name)
            return redirect(
                submitting.survey_later(submitting.zipped_renders(archive), settings, actor=actor_of(request))
            )
    return render(request, "uploads/survey.html", {"form": form})


def draft(request: HttpRequest, pk: int) -> HttpResponse:
    text = get_object_or_404(Batch, pk=pk, contract=NAME).detail["draft"]
    headers = {"Content-Disposition": content_disposition_header(True, "sweep.yaml")}
    return HttpResponse(text, content_type="application/yaml; charset=utf-8", headers=headers)
