"""Everyone who came to a study: how far each got, what they are owed, and who holds a place under its cap."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from enum import StrEnum
from typing import Any

from django.db.models import Prefetch, Q
from django.utils import timezone

from listen.methods.headphones import HEADPHONES
from listen.models import Listener, Session, Study
from listen.results.eligibility import standings
from scoring.outputs.spreadsheets import csv_pieces

# A crowd platform does not say when someone leaves, but sends their replacement at once.
IDLE_LIMIT = timedelta(minutes=20)
PLATFORM_IDS = ("STUDY_ID", "SESSION_ID")
COLUMNS = [
    *("study", "listener", "label", "external_id", *PLATFORM_IDS, "status", "owed", "code"),
    *("standing", "reason", "trials_answered", "started", "minutes"),
]


class Status(StrEnum):
    NOT_STARTED = "not started"
    ACTIVE = "active"
    COMPLETED = "completed"
    SCREENED_OUT = "screened out"
    DECLINED = "declined"
    TIMED_OUT = "timed out"
    STOPPED = "stopped"  # by the researcher, who closed the study or excluded the session

    @property
    def owed(self) -> str:
        return OWED.get(self, "nothing")


OWED = {
    Status.COMPLETED: "full reward",
    Status.SCREENED_OUT: "screen-out reward",
    Status.STOPPED: "time spent",
    Status.ACTIVE: "not yet known",
}


def status_of(listener: Listener, sessions: Sequence[Session]) -> Status:
    """`sessions` are the listener's, in order. Whoever has finished once has completed, valid or not."""
    if any(session.is_completed for session in sessions):
        return Status.COMPLETED
    status = _status_unfinished(listener, sessions)
    if any(session.is_screened_out for session in sessions):
        # A retake takes the screen-out reward away only for something better.
        is_retaking = sessions[-1].trials_answered and status in (Status.ACTIVE, Status.STOPPED)
        return status if is_retaking and not sessions[-1].finished else Status.SCREENED_OUT
    return status


def _status_unfinished(listener: Listener, sessions: Sequence[Session]) -> Status:
    if listener.declined:
        return Status.DECLINED
    if not sessions:
        return Status.NOT_STARTED
    latest, closed = sessions[-1], listener.study.closed
    if latest.excluded_reason:
        return Status.STOPPED
    if latest.advanced < (closed or timezone.now()) - IDLE_LIMIT:
        return Status.TIMED_OUT
    return Status.STOPPED if closed else Status.ACTIVE


def at_work() -> Q:
    """Matches the sessions that are under way."""
    return Q(finished=None, advanced__gt=timezone.now() - IDLE_LIMIT, listener__declined=None)


def places_taken(study: Study) -> int:
    """By those from the open link who have completed, and those who are at work. Excluding frees a place."""
    lately = timezone.now() - IDLE_LIMIT
    completed = Q(finished__isnull=False) & ~Q(void_reason=HEADPHONES.name)
    sessions = Session.objects.filter(completed | at_work(), listener__study=study, excluded_reason="")
    arriving = Q(sessions=None, created__gt=lately, declined=None)
    return (
        study.listeners.filter(Q(pk__in=sessions.values("listener")) | arriving, joined=True)
        .distinct()
        .count()
    )


def participants_csv(study: Study) -> Iterator[str]:
    """One row a listener, with their answers to the questionnaire. Links are secret, and are left out."""
    questions = [question["name"] for question in study.questionnaire]
    header = COLUMNS + [f"question_{name}" if name in COLUMNS else name for name in questions]
    return csv_pieces(header, _rows(study, questions))


def _rows(study: Study, questions: list[str]) -> Iterator[list[Any]]:
    standing = standings(study)
    codes = {
        Status.COMPLETED: study.completion_code,
        Status.SCREENED_OUT: study.screen_out_code,
        Status.DECLINED: study.no_consent_code,
    }
    was_run_here = study.kind != Study.Kind.IMPORTED
    attempts = Prefetch("sessions", Session.objects.order_by("attempt"))
    for listener in study.listeners.prefetch_related(attempts).iterator(chunk_size=500):
        sessions = list(listener.sessions.all())
        status = status_of(listener, sessions)
        yield [
            *(study.pk, listener.number, listener.label, listener.external_id),
            *(listener.parameters.get(name, "") for name in PLATFORM_IDS),
            *(status.value, status.owed if was_run_here else "", codes.get(status, "")),
            *(_progress(sessions, standing.get(sessions[-1].pk, "")) if sessions else ("", "", 0, "", 0)),
            *((listener.questionnaire or {}).get(name) for name in questions),
        ]


def _progress(sessions: list[Session], standing: str) -> tuple[str, str, int, str, float]:
    latest = sessions[-1]
    spent = sum((session.advanced - session.started for session in sessions), timedelta())
    reason = latest.excluded_reason or latest.why_void
    minutes = round(spent / timedelta(minutes=1), 1)
    return str(standing), reason, latest.trials_answered, sessions[0].started.isoformat(), minutes
