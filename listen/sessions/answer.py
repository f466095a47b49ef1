"""Starting a session, taking its answers, and judging it at the end."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from enum import StrEnum
from functools import lru_cache
from random import SystemRandom
from threading import Lock

from django.db import connection, transaction
from django.utils import timezone

from listen.methods import attention, headphones
from listen.methods.method import Mark
from listen.models import Listener, Presentation, Response, Session
from listen.results.screening import screen_panel
from listen.sentinels.status import weigh_evidence
from listen.sessions.steps import Step, open_steps
from listen.studies.dealing import plan_for
from scoring.inputs.errors import InputError

# An answer cannot come sooner than this share of its trial's audio lasts. The rest allows for unequal clocks.
HEARD_SHARE = 0.95

# Every clip and every answer asks this, and the ORM takes longer to build it than all the rest of a request.
LATEST_SESSION = """
    SELECT listen_session.*, listen_study.closed, listen_listener.declined FROM listen_session
    JOIN listen_listener ON listen_listener.id = listen_session.listener_id
    JOIN listen_study ON listen_study.id = listen_listener.study_id
    WHERE listen_listener.token = %s ORDER BY listen_session.attempt DESC LIMIT 1
"""
_sqlite_turn = Lock()


class Outcome(StrEnum):
    STORED = "stored"
    DUPLICATE = "duplicate"
    EARLY = "early"
    OUT_OF_ORDER = "out of order"
    CLOSED = "closed"


@contextmanager
def _writing() -> Iterator[None]:
    """A transaction. SQLite's own waiters sleep for ever longer and lose their turn, so ours queue here."""
    queued = connection.vendor == "sqlite" and not connection.in_atomic_block
    with _sqlite_turn if queued else nullcontext(), transaction.atomic():
        yield


def session_at(token: str) -> Session:
    """A link's latest session, with its listener and study. Raises Session.DoesNotExist."""
    for session in Session.objects.raw(LATEST_SESSION, [token]):
        row = vars(session)
        session.listener = _listener(session.listener_id, token, row["closed"], row["declined"])
        return session
    raise Session.DoesNotExist


@lru_cache(maxsize=2**13)
def _listener(pk: int, token: str, closed: object, declined: object) -> Listener:
    """Of all that a session needs from these two rows, only the last two change, so they are in the key."""
    unused = ("study__consent", "study__instructions", "study__questionnaire")
    return Listener.objects.select_related("study").defer(*unused).get(pk=pk)


def start_session(listener: Listener) -> Session:
    """The listener's latest session, made if there is none. Asking again leaves its clock alone."""
    session = listener.latest_session()
    if session is None:
        with _writing():
            plan = plan_for(listener, 1)
            session, _ = listener.sessions.get_or_create(attempt=1, defaults={"plan": plan})
    return session


def submit(
    session: Session,
    attempt: int,
    number: int,
    sent: int | Sequence[int],
    *,
    response_ms: int,
    plays: Sequence[int],
) -> Outcome:
    """Take a button's number, or ratings, for step `number`, or say why not. `session` is left up to date."""
    if attempt == session.attempt and number < session.position:
        return Outcome.DUPLICATE
    if session.is_stopped:
        return Outcome.CLOSED
    if attempt != session.attempt or number != session.position or session.finished:
        return Outcome.OUT_OF_ORDER
    step = open_steps(session)[0]
    marks = step.method.marks(step.order, sent)
    if len(plays) != len(step.labels):
        raise InputError(f"plays: give one count for each of this trial's {len(step.labels)} clips.")
    waited = (timezone.now() - session.advanced).total_seconds()
    if waited < 0:
        _advance(session)  # the clock was set back, which must not keep the listener out
    if waited < HEARD_SHARE * step.seconds:
        return Outcome.EARLY
    if _store(step, marks, response_ms, plays):
        return Outcome.STORED
    session.refresh_from_db()  # another request got there first
    return submit(session, attempt, number, sent, response_ms=response_ms, plays=plays)


def finish(session: Session) -> None:
    """Judge a session whose answers are all saved."""
    columns = (
        f"presentation__trial__{name}" for name in ("pk", "block__method", "role", "original", "expected")
    )
    rows = Response.objects.filter(presentation__session=session).values_list(*columns, "value")
    session.controls = controls = attention.count_controls(attention.Answered(*row) for row in rows)
    session.void_reason, session.flags = attention.void_reason(controls), attention.flags(controls)
    session.position, session.finished = len(session.plan), timezone.now()
    session.save(update_fields=["controls", "void_reason", "flags", "position", "finished"])
    screen_panel(session.listener.study_id)
    weigh_evidence(session.listener.study_id)


@_writing()
def _store(step: Step, marks: list[Mark], milliseconds: int, plays: Sequence[int]) -> bool:
    session, stimuli = step.session, step.programme.stimuli[step.trial.pk]
    if not _advance(session, position=step.number + 1):
        return False
    shown = Presentation.objects.create(
        session=session,
        trial=step.trial,
        position=step.number,
        order=step.order,
        milliseconds=milliseconds,
        plays=list(plays),
    )
    Response.objects.bulk_create(shown.responses_for(marks, stimuli))
    if step.is_check and session.position % headphones.ROUND == 0:
        _judge_round(step)
    elif session.position == len(session.plan):
        finish(session)
    return True


def _judge_round(step: Step) -> None:
    """A failed round of the headphone check adds another to the plan, or ends the session."""
    session = step.session
    picks = Response.objects.filter(presentation__session=session).order_by("presentation__position")
    results = [pick.value == step.trial.expected for pick in picks]
    if headphones.failed(results):
        _advance(session, void_reason=step.method.name, finished=timezone.now())
    elif not headphones.passed(results):
        again = headphones.one_round(step.trial.pk, SystemRandom())
        _advance(session, plan=session.plan[: session.position] + again + session.plan[session.position :])


def _advance(session: Session, **changes: object) -> bool:
    """Start the next step's clock, with these changes, unless another request has moved the session on."""
    changes["advanced"] = timezone.now()
    unmoved = Session.objects.filter(pk=session.pk, position=session.position, advanced=session.advanced)
    if not unmoved.update(**changes):
        return False
    for field, value in changes.items():
        setattr(session, field, value)
    return True
