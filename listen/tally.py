"""A study's counted answers, added up in the database, so that their number hardly matters."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from django.db import models
from django.db.models import Q, QuerySet

from listen.design.methods import DAMAGE
from listen.models import Answer, Session, Study, Trial
from listen.stats.counts import Count
from listen.stats.damage import Ratings

TESTS = (Trial.Role.TEST, Trial.Role.REPEAT)


@dataclass
class Heard:
    """One trial, and what the counted listeners said of it."""

    trial: Trial
    count: Count = field(default_factory=Count)
    ratings: Ratings = field(default_factory=Counter)

    @property
    def is_rating(self) -> bool:
        return self.trial.method == DAMAGE.name

    @property
    def pair(self) -> tuple[str, frozenset[str | None]]:
        """The same for the same audio, in any study. A slider that does nothing still has two sides."""
        return self.trial.side, frozenset((self.trial.a_id, self.trial.b_id))


def by_trial(study: Study, sessions: QuerySet[Session]) -> list[Heard]:
    heard = {trial.pk: Heard(trial) for trial in study.trials.all()}
    rows = _answers(sessions).values_list("trial", "correct", "choice").annotate(times=models.Count("*"))
    for trial, correct, choice, times in rows:
        if correct is None:
            heard[trial].ratings[choice] += times
        else:
            heard[trial].count += Count(times * correct, times)
    return list(heard.values())


def by_listener(sessions: QuerySet[Session]) -> dict[int, list[Count]]:
    """Condition id -> one count for each listener who heard it."""
    counts = defaultdict(list)
    for condition, _, right, asked in count_tests(_answers(sessions), "trial__condition", "session"):
        counts[condition].append(Count(right, asked))
    return counts


def count_tests(answers: QuerySet[Answer], *keys: str) -> list[tuple[Any, ...]]:
    """Rows of these keys, then how many test answers were right, then how many there were."""
    tests = answers.filter(trial__role__in=TESTS, correct__isnull=False)
    right = models.Count("correct", filter=Q(correct=True))
    return list(tests.values_list(*keys).annotate(right=right, asked=models.Count("*")))


def _answers(sessions: QuerySet[Session]) -> QuerySet[Answer]:
    return Answer.objects.filter(session__in=sessions.values("pk"))
