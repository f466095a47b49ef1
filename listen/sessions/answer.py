"""Starting a session, taking its answers, and judging it at the end."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from enum import StrEnum
from functools import lru_cache
from threading import Lock

from django.db import connection, transaction
from django.utils import timezone

from listen.design.methods import METHODS
from listen.methods import headphones
from listen.models import Answer, Listener, Session, Trial
from listen.sentinels.status import session_finished
from listen.sessions.steps import CheckStep, Step, TrialStep, open_steps
from listen.stats.validity import Response, judge
from listen.studies.manage import plan_for
from scoring.inputs.errors import InputError

# An answer cannot come sooner than this share of its trial's audio lasts. The rest allows for unequal clocks.
HEARD_SHARE = 0.95

# Every clip and every answer asks this, and the ORM takes longer to build it than all the rest of a request.
LATEST_SESSION = """
    SELECT listen_session.*, listen_study.closed FROM listen_session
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


def latest_session(listener: Listener) -> Session | None:
    """The one that a listener's link opens: after a retake is offered, that is the retake."""
    return listener.sessions.order_by("attempt").last()


def session_at(token: str) -> Session:
    """A link's latest session, with its listener and study. Raises Session.DoesNotExist."""
    for session in Session.objects.raw(LATEST_SESSION, [token]):
        session.listener = _listener(session.listener_id, token, vars(session)["closed"])
        return session
    raise Session.DoesNotExist


@lru_cache(maxsize=2**13)
def _listener(pk: int, token: str, closed: object) -> Listener:
    """Of all that a session needs from these two rows, only `closed` ever changes, so it is in the key."""
    return Listener.objects.select_related("study").defer("study__consent").get(pk=pk)


def start_session(listener: Listener) -> Session:
    """The listener's latest session, made if there is none."""
    session = latest_session(listener)
    if session is None:
        plan = plan_for(listener, 1)
        with _writing():
            session, _ = listener.sessions.get_or_create(attempt=1, defaults={"plan": plan})
    elif session.answered == 0:
        # Time spent on the instructions is not time spent on the first trial.
        with _writing():
            _advance(session)
    return session


def submit(
    session: Session, attempt: int, number: int, shown: int, *, response_ms: int, plays: Sequence[int]
) -> Outcome:
    """Take a press of button `shown` at step `number`, or say why not. `session` is left up to date."""
    if attempt == session.attempt and number < session.answered:
        return Outcome.DUPLICATE
    if not session.listener.study.takes_listeners:
        return Outcome.CLOSED
    if attempt != session.attempt or number != session.answered or session.finished:
        return Outcome.OUT_OF_ORDER
    step = open_steps(session)[0]
    _check_fit(step, shown, plays)
    waited = (timezone.now() - session.advanced).total_seconds()
    if waited < 0:
        _advance(session)  # the clock was set back, which must not keep the listener out
    if waited < HEARD_SHARE * step.seconds:
        return Outcome.EARLY
    if isinstance(step, CheckStep):
        stored = _store_check(step, shown)
    else:
        stored = _store_answer(step, shown, response_ms, plays)
    if stored:
        return Outcome.STORED
    session.refresh_from_db()  # another request got there first
    return submit(session, attempt, number, shown, response_ms=response_ms, plays=plays)


def new_answer(
    session: Session,
    trial: Trial,
    position: int,
    shown: int,
    *,
    response_ms: int | None = None,
    plays: Sequence[int] = (),
) -> Answer:
    """The unsaved answer for a press of button `shown`, counted from 0."""
    method, swapped = METHODS[trial.method], session.plan[position][1]
    choice = method.choice(shown, swapped)
    return Answer(
        session=session,
        trial=trial,
        position=position,
        choice=choice,
        swapped=swapped,
        correct=method.is_correct(choice, trial.expected),
        response_ms=response_ms,
        plays=list(plays),
    )


def shown_index(session: Session, trial: Trial, position: int, choice: str) -> int:
    """The button that stands for a stored choice."""
    method, swapped = METHODS[trial.method], session.plan[position][1]
    return [method.choice(button, swapped) for button in range(len(method.buttons))].index(choice)


def finish(session: Session) -> None:
    """Judge a session whose answers are all saved."""
    rows = session.answers.values_list(
        "trial", "trial__method", "trial__role", "trial__original", "choice", "correct"
    )
    session.void_reason, session.flags = judge(Response(*row) for row in rows)
    session.position, session.finished = len(session.plan), timezone.now()
    session.save(update_fields=["void_reason", "flags", "position", "finished"])
    session_finished(session)


def _check_fit(step: Step, shown: int, plays: Sequence[int]) -> None:
    buttons, clips = len(step.method.buttons), len(step.method.labels)
    if shown >= buttons:
        raise InputError(f"choice: this trial has {buttons} answers, numbered from 0.")
    if len(plays) != clips:
        raise InputError(f"plays: give one count for each of this trial's {clips} clips.")


def _store_answer(step: TrialStep, shown: int, response_ms: int, plays: Sequence[int]) -> bool:
    session = step.session
    answer = new_answer(session, step.trial, step.position, shown, response_ms=response_ms, plays=plays)
    with _writing():
        if not _advance(session, position=step.position + 1):
            return False
        answer.save()
        if session.position == len(session.plan):
            finish(session)
    return True


@_writing()
def _store_check(step: CheckStep, shown: int) -> bool:
    results = [*step.session.headphones, shown == headphones.target(step.seed)]
    if headphones.failed(results):
        return _advance(
            step.session, headphones=results, void_reason=headphones.FAILED, finished=timezone.now()
        )
    return _advance(step.session, headphones=results)


def _advance(session: Session, **changes: object) -> bool:
    """Start the next step's clock, with these changes, unless another request has moved the session on."""
    changes["advanced"] = timezone.now()
    unmoved = Session.objects.filter(pk=session.pk, position=session.position, advanced=session.advanced)
    if not unmoved.update(**changes):
        return False
    for field, value in changes.items():
        setattr(session, field, value)
    return True
