"""Simulated listeners, whose truth is known. They answer only studies that are marked as simulated."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import islice
from random import Random

from django.db import transaction

from listen.methods.damage import DAMAGE, GRADES
from listen.methods.method import Mark, Order
from listen.models import Listener, Presentation, Response, Session, Stimulus, Study, Trial
from listen.models.trials import stimuli_with
from listen.sessions.answer import finish, start_session
from listen.studies.manage import add_listener
from scoring.inputs.errors import InputError

Accuracy = Callable[[Trial], float]  # the chance of a right answer to a condition's trial
Quality = Mapping[str, float]  # of each system, from 0 for the foot of the scale to 1 for its top
Grading = Callable[[Trial], str]

# By role, for systems that are not given one.
USUAL_QUALITY = {"reference": 1, "anchor35": 0.2, "anchor70": 0.5}
# Standard deviations of a listener's taste for a system, of its luck on an item, and of one answer.
TASTE, LUCK, SLIP = 0.04, 0.04, 0.07


def attentive(trial: Trial) -> str:
    """Catches the broken controls, and finds everything else fine."""
    return "broken" if trial.role == Trial.Role.BROKEN else "fine"


def simulate(
    study: Study, listeners: int | Listener, truth: Accuracy | Quality, *, seed: int = 0
) -> list[Session]:
    """Take the study as this listener, or as so many: those who have not started first, then new ones."""
    if not study.simulated:
        raise InputError(f"Study {study.pk} is for people. Simulated listeners need a simulated study.")
    return answer_as(study, listeners, truth, seed=seed, rating=attentive)


@transaction.atomic
def answer_as(
    study: Study, listeners: int | Listener, truth: Accuracy | Quality, *, seed: int, rating: Grading
) -> list[Session]:
    """`simulate` without its guard, for tests."""
    trials = (
        study.trials.select_related("condition__candidate")
        .prefetch_related(stimuli_with("condition"))
        .in_bulk()
    )
    panel = _Panel(truth, rating, Random(seed))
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
            for stimuli in [list(shown.trial.stimuli.all())]
            for response in shown.responses_for(
                panel.marks(session, shown.trial, stimuli, shown.order), stimuli
            )
        )
        if remaining:
            finish(session)
    return sessions


class _Panel:
    def __init__(self, truth: Accuracy | Quality, rating: Grading, random: Random) -> None:
        self._truth, self._rating, self._random = truth, rating, random
        self._lean = cache(lambda *of: random.gauss())  # drawn once for each thing

    def marks(self, session: Session, trial: Trial, stimuli: list[Stimulus], order: Order) -> list[Mark]:
        """Trials with a right answer and no condition, such as the practice, are always answered right."""
        if trial.method.name == DAMAGE.name:
            return [Mark(0, GRADES.index(self._rating(trial)))]
        if isinstance(self._truth, Mapping) and stimuli:
            heard = [self._impression(self._truth, session, trial.item, stimuli[index]) for index in order]
            return trial.method.marks(order, trial.method.answer_for(heard))
        right = not (trial.condition and callable(self._truth)) or self._random.random() < self._truth(trial)
        return [Mark(None, (trial.expected or 0) ^ (not right))]

    def _impression(self, quality: Quality, session: Session, item: str, stimulus: Stimulus) -> float:
        system = stimulus.condition
        assert system
        true = quality[system.name] if system.name in quality else USUAL_QUALITY[system.role]
        taste, luck = self._lean("taste", session.pk, system.pk), self._lean("luck", item, system.pk)
        leans = TASTE * taste + LUCK * luck
        # People are surer of what is flawless, or hopeless, than of what lies between.
        doubt = 0.25 + 3 * true * (1 - true)
        return min(1, max(0, true + doubt * (leans + self._random.gauss(0, SLIP))))


def _fresh(study: Study) -> Iterator[Listener]:
    yield from study.listeners.filter(sessions=None)
    while True:
        yield add_listener(study)
