"""What the listener's page asks of the server. Every reply to a POST carries the current trial."""

from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils import translation
from pydantic import BaseModel, Field, ValidationError

from listen.methods.mushra import MOST_HIDDEN
from listen.models import Listener, Session, Study
from listen.sessions import cards
from listen.sessions import join as joining
from listen.sessions.answer import Outcome, session_at, start_session, submit
from listen.sessions.steps import Step, open_steps
from listen.views.access import for_listeners, refusal, remembering, visitor_of
from scoring.inputs.errors import InputError

LONGEST_RESPONSE_MS = 2**31 - 1  # what the column holds: 24 days

Count = Annotated[int, Field(ge=0, strict=True)]
Plays = Annotated[int, Field(ge=1, le=10**6, strict=True)]


class Submission(BaseModel):
    """It has a `choice` or `ratings`. The trial's method says which, and what is valid."""

    attempt: Count
    step: Count
    choice: Count | None = None
    ratings: Annotated[list[Count], Field(max_length=MOST_HIDDEN)] = []
    response_ms: Count
    plays: Annotated[list[Plays], Field(max_length=MOST_HIDDEN + 1)]


@for_listeners("POST")
def start(request: HttpRequest, token: str) -> HttpResponse:
    return _started(Listener.objects.select_related("study").get(token=token))


@for_listeners("POST")
def join(request: HttpRequest, token: str) -> HttpResponse:
    visitor = visitor_of(request, Study.objects.get(open_token=token))
    return remembering(visitor, request, _started(visitor.listener() or joining.join(visitor)))


@for_listeners("POST")
def answer(request: HttpRequest, token: str) -> HttpResponse:
    session = session_at(token)
    try:
        sent = Submission.model_validate_json(request.body)
        outcome = submit(
            session,
            sent.attempt,
            sent.step,
            sent.ratings if sent.choice is None else sent.choice,
            response_ms=min(sent.response_ms, LONGEST_RESPONSE_MS),
            plays=sent.plays,
        )
    except ValidationError as error:
        problem = error.errors()[0]
        return _reply(session, 400, error=f"{next(iter(problem['loc']), 'body')}: {problem['msg']}.")
    except InputError as error:
        return _reply(session, 400, error=str(error))
    if outcome not in (Outcome.STORED, Outcome.DUPLICATE):
        return _reply(session, 409, outcome=outcome)
    with translation.override(session.listener.study.language):
        feedback = cards.feedback(Step(session, sent.step), sent.choice)
    return _reply(session, 200, outcome=outcome, **({"feedback": feedback} if feedback else {}))


def _started(listener: Listener) -> HttpResponse:
    if not listener.study.takes_listeners:
        return refusal(410, "closed")
    if listener.declined:
        return refusal(410, "declined")
    return _reply(start_session(listener), 200)


def _reply(session: Session, status: int, **fields: Any) -> HttpResponse:
    """With no trial, the page goes `home`, where it is told how the session ended."""
    home = reverse("listen", args=[session.listener.token])
    steps = open_steps(session)
    with translation.override(session.listener.study.language):
        trial = cards.card(steps[0], home) if steps else None
    following = [url for step in steps[1:] for url in cards.clip_urls(step, home)]
    return JsonResponse({**fields, "home": home, "trial": trial, "next": following}, status=status)
