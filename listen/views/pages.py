"""The pages that a link opens. Opening one stores nothing, so a chat program's preview starts no session."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.encoding import iri_to_uri

from listen.methods.headphones import HEADPHONES
from listen.models import Listener, Session, Study
from listen.models.studies import new_token
from listen.sessions import join
from listen.sessions.answer import latest_session
from listen.sessions.steps import programme_of
from listen.views.access import for_listeners

COOKIE = "listener"
COOKIE_SECONDS = 365 * 24 * 3600
RETURN_SECONDS = 3

# Each is a status, a heading and a sentence or two.
NOTICES = {
    "unknown": (
        404,
        "This link does not open a test",
        "Part of it may have been lost in copying, or its listener's data may have been erased on request. "
        "Ask the person who sent it for a new link.",
    ),
    "closed": (410, "This test has closed", "It takes no more answers. Thank you for your interest."),
    "full": (
        410,
        "This test is full",
        "It has all the listeners that it needs. Thank you for your interest.",
    ),
    "simulated": (
        410,
        "This test is not for people",
        "It is a demonstration, answered by simulated listeners. Ask for a link to a real test.",
    ),
    "no id": (
        400,
        "This link lacks your participant ID",
        "Go back to the site that sent you here, and open the test from there.",
    ),
    "screened out": (
        200,
        "This test cannot go on",
        "The headphone check did not pass, which can happen even with good headphones. Thank you for trying. "
        "If you came from a site that pays for taking part, let the researcher know there.",
    ),
}


@for_listeners("GET", "HEAD")
def personal_link(request: HttpRequest, token: str) -> HttpResponse:
    listener = Listener.objects.select_related("study").filter(token=token).first()
    if listener is None:
        return _notice(request, "unknown")
    return _page(request, listener.study, latest_session(listener), reverse("listen-start", args=[token]))


@for_listeners("GET", "HEAD")
def open_link(request: HttpRequest, token: str) -> HttpResponse:
    study = Study.objects.filter(open_token=token).first()
    if study is None:
        return _notice(request, "unknown")
    try:
        visitor = visitor_of(request, study)
        listener = visitor.listener()
        if listener is None and study.takes_listeners:
            join.check_room(study)
    except join.Refusal as refusal:
        return _notice(request, refusal.args[0])
    start = f"{reverse('join-start', args=[token])}?{request.GET.urlencode()}"
    response = _page(request, study, latest_session(listener) if listener else None, start)
    return remembering(visitor, request, response)


def visitor_of(request: HttpRequest, study: Study) -> join.Visitor:
    return join.identify(study, request.GET.dict(), request.COOKIES.get(COOKIE) or new_token())


def remembering(visitor: join.Visitor, request: HttpRequest, response: HttpResponse) -> HttpResponse:
    if not visitor.external_id:
        path = reverse("join", args=[visitor.study.open_token])
        secure = request.is_secure()
        response.set_cookie(
            COOKIE, visitor.cookie, COOKIE_SECONDS, path=path, secure=secure, httponly=True, samesite="Lax"
        )
    return response


def _page(request: HttpRequest, study: Study, session: Session | None, start: str) -> HttpResponse:
    if study.simulated:
        return _notice(request, "simulated")
    if session and session.finished:
        return (
            _notice(request, "screened out")
            if session.void_reason == HEADPHONES.name
            else _thanks(request, study)
        )
    if not study.takes_listeners:
        return _notice(request, "closed")
    context = {"study": study, "session": session, "start": start, "rate": programme_of(study).format.rate}
    return render(request, "listen/test.html", context)


def _thanks(request: HttpRequest, study: Study) -> HttpResponse:
    response = render(request, "listen/thanks.html", {"study": study})
    # With a code to copy, the listener leaves in their own time.
    if study.completion_url and not study.completion_code:
        response["Refresh"] = f"{RETURN_SECONDS}; url={iri_to_uri(study.completion_url)}"
    return response


def _notice(request: HttpRequest, name: str) -> HttpResponse:
    status, heading, text = NOTICES[name]
    return render(request, "listen/notice.html", {"heading": heading, "text": text}, status=status)
