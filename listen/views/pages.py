"""The pages that a link opens. Opening one stores nothing, so a chat program's preview starts no session."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation

from listen.models import Listener, Session, Study
from listen.results.participants import Status, status_of
from listen.sessions import join
from listen.sessions.programme import programme_of
from listen.views.access import for_listeners, remembering, visitor_of
from listen.views.endings import ending
from listen.views.questionnaire import is_due, questionnaire_page


@for_listeners("GET", "HEAD", refuse=ending)
def personal_link(request: HttpRequest, token: str) -> HttpResponse:
    listener = Listener.objects.select_related("study").get(token=token)
    return _page(request, listener.study, listener, query="")


@for_listeners("GET", "HEAD", refuse=ending)
def open_link(request: HttpRequest, token: str) -> HttpResponse:
    study = Study.objects.get(open_token=token)
    visitor = visitor_of(request, study)
    listener = visitor.listener()
    if listener is None and study.takes_listeners:
        join.check_room(study)
    return remembering(visitor, request, _page(request, study, listener, f"?{request.GET.urlencode()}"))


@for_listeners("POST", refuse=ending)
def decline_personal(request: HttpRequest, token: str) -> HttpResponse:
    _take_decision(request, Listener.objects.select_related("study").get(token=token))
    return redirect("listen", token)


@for_listeners("POST", refuse=ending)
def decline_open(request: HttpRequest, token: str) -> HttpResponse:
    visitor = visitor_of(request, Study.objects.get(open_token=token))
    _take_decision(request, visitor.listener() or join.join(visitor, declining=True))
    back = f"{reverse('join', args=[token])}?{request.GET.urlencode()}"
    return remembering(visitor, request, redirect(back))


def _take_decision(request: HttpRequest, listener: Listener) -> None:
    (join.reconsider if "undo" in request.POST else join.decline)(listener)


def _page(request: HttpRequest, study: Study, listener: Listener | None, query: str) -> HttpResponse:
    session = listener.latest_session() if listener else None
    start, decline = (f"{request.path}{action}{query}" for action in ("start", "decline"))
    if listener and is_due(listener, session):
        return questionnaire_page(request, listener)
    if name := _how_it_ended(study, listener, session):
        may_return = listener and listener.declined and study.takes_listeners
        return ending(request, name, study, undo=decline if may_return else "")
    rate = programme_of(study).format.rate
    context = {"study": study, "session": session, "start": start, "decline": decline, "rate": rate}
    with translation.override(study.language):
        return render(request, "listen/test.html", context)


def _how_it_ended(study: Study, listener: Listener | None, session: Session | None) -> str | None:
    if study.simulated:
        return "simulated"
    if not (listener and session):
        return "declined" if listener and listener.declined else None if study.takes_listeners else "closed"
    if not (session.finished or session.is_stopped):
        return None
    # The same status as in the researcher's list of payments, so that nobody is promised anything else.
    match status_of(listener, list(listener.sessions.order_by("attempt"))):
        case Status.STOPPED:
            return "excluded" if session.excluded_reason else "cut short"
        case Status.COMPLETED | Status.SCREENED_OUT | Status.DECLINED as status:
            return status.value
    return "closed"
