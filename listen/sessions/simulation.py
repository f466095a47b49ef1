"""Simulated listeners, whose truth is known. They answer only studies that are marked as simulated."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from django.db import transaction

from listen.methods.damage import GRADES
from listen.methods.method import Mark
from listen.models import Listener, Presentation, Response, Session, Study, Trial
from listen.sessions.answer import finish, start_session
from listen.studies.manage import add_listener
from scoring.inputs.errors import InputError

Accuracy = Callable[[Trial], float]  # the chance of a right answer to a condition's trial
Grading = Callable[[Trial], str]


def attentive(trial: Trial) -> str:
    """Catches the broken controls, and finds everything else fine."""
    return "broken" if trial.role == Trial.Role.BROKEN else "fine"


def simulate(
    study: Study, listeners: int | Listener, accuracy: Accuracy, *, seed: int = 0, rating: Grading = attentive
) -> list[Session]:
    """Take the study as this listener, or as so many: those who have not started first, then new ones."""
    if not study.simulated:
        raise InputError(f"Study {study.pk} is for people. Simulated listeners need a simulated study.")
    return answer_as(study, listeners, accuracy, seed=seed, rating=rating)


@transaction.atomic
def answer_as(
    study: Study, listeners: int | Listener, accuracy: Accuracy, *, seed: int, rating: Grading
) -> list[Session]:
    """`simulate` without its guard, for tests. Practice and reference trials are always answered right."""
    trials = study.trials.select_related("condition__candidate").prefetch_related("stimuli").in_bulk()
    random = Random(seed)

    def marks(trial: Trial) -> list[Mark]:
        if trial.method.is_rating:
            return [Mark(0, GRADES.index(rating(trial)))]
        right = trial.condition is None or random.random() < accuracy(trial)
        return [Mark(None, (trial.expected or 0) ^ (not right))]

    chosen = [listeners] if isinstance(listeners, Listener) else islice(_fresh(study), listeners)
    sessions = [start_session(listener) for listener in chosen]
    for session in sessions:
        remaining = Presentation.objects.bulk_create(
            Presentation(session=session, trial=trials[trial], position=position, order=order)
            for position, (trial, order) in list(enumerate(session.plan))[session.position :]
        )
        Response.objects.bulk_create(
            response
            for shown in remaining
            for response in shown.responses_for(marks(shown.trial), list(shown.trial.stimuli.all()))
        )
        if remaining:
            finish(session)
    return sessions


def _fresh(study: Study) -> Iterator[Listener]:
    yield from study.listeners.filter(sessions=None)
    while True:
        yield add_listener(study)
