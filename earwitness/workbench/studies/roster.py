"""A page of listeners, with their attempts and how each did on the controls."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import Q

from listen.models import Answer, Listener, Session, Study
from listen.results.eligibility import Standing
from listen.stats.validity import Response, controls

CONTROL_LABELS = {
    "broken": "broken clips caught",
    "untouched": "untouched clips accepted",
    "references": "references right",
    "repeats": "repeats consistent",
}


@dataclass(frozen=True)
class Attempt:
    session: Session
    standing: Standing
    controls: list[str]  # such as "2 of 2 broken clips caught"


def roster(
    study: Study, listeners: list[Listener], standings: dict[int, Standing]
) -> list[tuple[Listener, list[Attempt]]]:
    # A session that began after the standings were read waits for the next look.
    rows = Session.objects.filter(listener__in=listeners).defer("plan").order_by("attempt")
    sessions = [session for session in rows if session.pk in standings]
    responses = _control_answers(study, [session for session in sessions if session.finished])
    attempts = defaultdict(list)
    for session in sessions:
        outcomes = controls(responses[session.pk])
        told = [f"{sum(ok)} of {len(ok)} {CONTROL_LABELS[name]}" for name, ok in outcomes.items() if ok]
        attempts[session.listener_id].append(Attempt(session, standings[session.pk], told))
    return [(listener, attempts[listener.pk]) for listener in listeners]


def _control_answers(study: Study, sessions: list[Session]) -> dict[int, list[Response]]:
    originals = study.trials.filter(role="repeat").values("original")
    answers = Answer.objects.filter(~Q(trial__role="test") | Q(trial__in=originals), session__in=sessions)
    columns = ("session", "trial", "trial__method", "trial__role", "trial__original", "choice", "correct")
    responses = defaultdict(list)
    for session, *response in answers.values_list(*columns):
        responses[session].append(Response(*response))
    return responses
