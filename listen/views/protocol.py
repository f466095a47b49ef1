"""What the listener's page asks of the server. Every reply to a POST carries the current trial."""

import io
from typing import Annotated, Any

from django.http import FileResponse, Http404, HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from pydantic import BaseModel, Field, ValidationError

from listen.models import Listener, Session, Study, Trial
from listen.sessions import join as joining
from listen.sessions.answer import Outcome, session_at, start_session, submit
from listen.sessions.steps import Step, open_steps, programme_of
from listen.views.access import for_listeners
from listen.views.pages import remembering, visitor_of
from scoring.inputs.errors import InputError

LONGEST_RESPONSE_MS = 2**31 - 1  # what the column holds: 24 days

Count = Annotated[int, Field(ge=0, strict=True)]


class Submission(BaseModel):
    attempt: Count
    step: Count
    choice: Count
    response_ms: Count
    plays: Annotated[list[Annotated[int, Field(ge=1, le=10**6, strict=True)]], Field(max_length=3)]


@for_listeners("POST")
def start(request: HttpRequest, token: str) -> HttpResponse:
    listener = Listener.objects.select_related("study").get(token=token)
    if not listener.study.takes_listeners:
        return _gone("closed")
    return JsonResponse(_state(start_session(listener)))


@for_listeners("POST")
def join(request: HttpRequest, token: str) -> HttpResponse:
    study = Study.objects.get(open_token=token)
    if not study.takes_listeners:
        return _gone("closed")
    try:
        visitor = visitor_of(request, study)
        listener = visitor.listener() or joining.join(visitor)
    except joining.Busy:
        return JsonResponse({"error": "busy"}, status=429, headers={"Retry-After": "10"})
    except joining.Refusal as refusal:
        return _gone(refusal.args[0])
    return remembering(visitor, request, JsonResponse(_state(start_session(listener))))


@for_listeners("POST")
def answer(request: HttpRequest, token: str) -> HttpResponse:
    session = session_at(token)
    try:
        sent = Submission.model_validate_json(request.body)
        response_ms = min(sent.response_ms, LONGEST_RESPONSE_MS)
        outcome = submit(
            session, sent.attempt, sent.step, sent.choice, response_ms=response_ms, plays=sent.plays
        )
    except ValidationError as error:
        problem = error.errors()[0]
        return _malformed(session, f"{problem['loc'][0] if problem['loc'] else 'body'}: {problem['msg']}.")
    except InputError as error:
        return _malformed(session, str(error))
    if outcome not in (Outcome.STORED, Outcome.DUPLICATE):
        return JsonResponse({"outcome": outcome, **_state(session)}, status=409)
    return JsonResponse({"outcome": outcome, **_feedback(session, sent), **_state(session)})


@for_listeners("GET")
def audio(request: HttpRequest, token: str, attempt: int, number: int, slot: int) -> FileResponse:
    session = session_at(token)
    for step in _offered(session):
        if (attempt, number) == (session.attempt, step.number) and slot < len(step.labels):
            return _wav(step.audio(slot))
    raise Http404


@for_listeners("GET")
def sample(request: HttpRequest, token: str) -> FileResponse:
    session = session_at(token)
    if not _offered(session):
        raise Http404
    return _wav(programme_of(session.listener.study).sample())


def _offered(session: Session) -> list[Step]:
    return open_steps(session) if session.listener.study.takes_listeners else []


def _state(session: Session) -> dict[str, Any]:
    """With no trial, the page goes `home`, where it is told how the session ended."""
    home = reverse("listen", args=[session.listener.token])
    steps = _offered(session)
    if not steps:
        return {"home": home, "trial": None, "next": []}

    def clips(step: Step) -> list[dict[str, str]]:
        # An address says where a clip plays, and nothing of what it is.
        place = f"{home}audio/{session.attempt}/{step.number}"
        return [{"label": label, "url": f"{place}/{slot}"} for slot, label in enumerate(step.labels)]

    current = steps[0]
    trial = {"attempt": session.attempt, "step": current.number, "clips": clips(current), **current.card()}
    return {"home": home, "trial": trial, "next": [clip["url"] for step in steps[1:] for clip in clips(step)]}


def _feedback(session: Session, sent: Submission) -> dict[str, Any]:
    """For an answered practice trial, and no other."""
    step = Step(session, sent.step)
    if step.trial.role != Trial.Role.PRACTICE or step.trial.expected is None:
        return {}
    intended = step.order.index(step.trial.expected)
    opening = "Yes: the intended answer is" if sent.choice == intended else "The intended answer was"
    text = f"{opening} {step.labels[intended]}. Later trials won't say."
    return {"feedback": {"intended": intended, "text": text}}


def _malformed(session: Session, problem: str) -> HttpResponse:
    return JsonResponse({"error": problem, **_state(session)}, status=400)


def _gone(reason: str) -> HttpResponse:
    return JsonResponse({"error": reason}, status=410)


def _wav(content: bytes) -> FileResponse:
    # As a file, the web server sends it bit by bit without holding a thread or making a copy.
    return FileResponse(io.BytesIO(content), content_type="audio/wav")
