"""The buttons on a study's page. Each does one thing and leads back to it."""

from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from earwitness.workbench.pages import actor_of, errors_as_messages
from earwitness.workbench.studies.forms import ExclusionForm, LinksForm
from earwitness.workbench.studies.views import LISTENERS_A_PAGE
from listen.models import Listener, Session, Study
from listen.studies import manage
from scoring.inputs.errors import InputError


@require_POST
def add_links(request: HttpRequest, pk: int) -> HttpResponse:
    study, form = get_object_or_404(Study, pk=pk), LinksForm(request.POST)
    with errors_as_messages(request):
        _check(form)
        added = manage.add_links(study, form.cleaned_data["names"] or [""], spare=form.cleaned_data["spare"])
        links = "a link" if len(added) == 1 else f"{len(added)} links"
        messages.success(request, f"Added {links}. Planned listeners: {study.planned_listeners}.")
        return _back_to(added[0])
    return redirect("study", pk)


@require_POST
def close(request: HttpRequest, pk: int) -> HttpResponse:
    manage.close_study(get_object_or_404(Study, pk=pk))
    messages.success(request, "The study is closed, and its verdicts are fixed.")
    return redirect("study", pk)


@require_POST
def rename(request: HttpRequest, pk: int) -> HttpResponse:
    with errors_as_messages(request):
        manage.rename_study(get_object_or_404(Study, pk=pk), request.POST.get("title", ""))
        messages.success(request, "The study is renamed.")
    return redirect("study", pk)


@require_POST
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    with errors_as_messages(request):
        if study := Study.objects.filter(pk=pk).first():
            manage.delete_study(study)
        messages.success(request, f"Study {pk} is deleted.")
    return redirect("studies")


@require_POST
def exclude(request: HttpRequest, pk: int) -> HttpResponse:
    session, form = get_object_or_404(Session, pk=pk), ExclusionForm(request.POST)
    with errors_as_messages(request):
        _check(form)
        manage.exclude_session(session, actor=actor_of(request), reason=form.cleaned_data["reason"])
        messages.success(request, f"{session.listener.name}'s session no longer counts.")
    return _back_to(session.listener)


@require_POST
def retake(request: HttpRequest, pk: int) -> HttpResponse:
    listener = get_object_or_404(Listener, pk=pk)
    with errors_as_messages(request):
        manage.offer_retake(listener)
        messages.success(request, f"{listener.name}'s link now opens a retake, in a fresh order.")
    return _back_to(listener)


@require_POST
def erase(request: HttpRequest, pk: int) -> HttpResponse:
    listener = get_object_or_404(Listener, pk=pk)
    back = _back_to(listener)
    manage.erase_listener(listener)
    messages.success(request, "The listener is erased, with all their answers.")
    return back


def _check(form: Form) -> None:
    if not form.is_valid():
        raise InputError(*(f"{form[name].label}: {errors[0]}" for name, errors in form.errors.items()))


def _back_to(listener: Listener) -> HttpResponse:
    """The page of the study that this listener is on."""
    before = Listener.objects.filter(study=listener.study_id, number__lt=listener.number).count()
    return redirect(
        reverse("study", args=[listener.study_id], query={"page": before // LISTENERS_A_PAGE + 1})
    )
