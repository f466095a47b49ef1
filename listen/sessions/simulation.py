"""Simulated listeners, whose truth is known. They answer only studies that are marked as simulated."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from django.db import transaction

from listen.design.methods import METHODS
from listen.models import Answer, Listener, Session, Study, Trial
from listen.sessions.answer import finish, new_answer, shown_index, start_session
from listen.studies.manage import add_listener
from scoring.inputs.errors import InputError

Accuracy = Callable[[Trial], float]  # the chance of a right answer to a condition's trial
Rating = Callable[[Trial], str]


def attentive(trial: Trial) -> str:
    """Catches the broken controls, and finds everything else fine."""
    return "broken" if trial.role == Trial.Role.BROKEN else "fine"


def simulate(
    study: Study, listeners: int | Listener, accuracy: Accuracy, *, seed: int = 0, rating: Rating = attentive
) -> list[Session]:
    """Take the study as this listener, or as so many: those who have not started first, then new ones."""
    if not study.simulated:
        raise InputError(f"Study {study.pk} is for people. Simulated listeners need a simulated study.")
    return answer_as(study, listeners, accuracy, seed=seed, rating=rating)


@transaction.atomic
def answer_as(
    study: Study, listeners: int | Listener, accuracy: Accuracy, *, seed: int, rating: Rating
) -> list[Session]:
    """`simulate` without its guard, for tests. Practice and reference trials are always answered right."""
    trials = study.trials.select_related("condition__candidate").in_bulk()
    random = Random(seed)

    def choice(trial: Trial) -> str:
        method = METHODS[trial.method]
        if method.is_rating:
            return rating(trial)
        right = trial.condition is None or random.random() < accuracy(trial)
        return next(each for each in method.choices if method.is_correct(each, trial.expected) == right)

    chosen = [listeners] if isinstance(listeners, Listener) else islice(_fresh(study), listeners)
    sessions = [start_session(listener) for listener in chosen]
    for session in sessions:
        remaining = list(enumerate(trials[trial] for trial, _ in session.plan))[session.position :]
        Answer.objects.bulk_create(
            new_answer(session, trial, position, shown_index(session, trial, position, choice(trial)))
            for position, trial in remaining
        )
        if remaining:
            finish(session)
    return sessions


def _fresh(study: Study) -> Iterator[Listener]:
    yield from study.listeners.filter(sessions=None)
    while True:
        yield add_listener(study)
