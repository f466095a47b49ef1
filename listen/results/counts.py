"""A study's counted answers, added up by trial, and gathered by condition."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from django.db import models
from django.db.models import QuerySet
from numpy.typing import NDArray

from listen.methods.damage import DAMAGE
from listen.models import Response, Study, Trial
from listen.models.answers import IS_CORRECT
from listen.results.eligibility import TESTS
from listen.results.responses import Responses, places
from listen.stats.counts import Count
from listen.stats.damage import Ratings
from listen.stats.two_way import Sample, members

REPEAT = Trial.Role.REPEAT


@dataclass
class Heard:
    """One trial, and what the counted listeners said of it."""

    trial: Trial
    count: Count = field(default_factory=Count)
    ratings: Ratings = field(default_factory=Counter)

    @property
    def is_rating(self) -> bool:
        return self.trial.method.name == DAMAGE.name

    @property
    def clips(self) -> list[str | None]:
        """Their hashes."""
        return [stimulus.clip_id for stimulus in self.trial.stimuli.all()]


class Picks(NamedTuple):
    """A condition's test answers: 1 where right, or where `a` was preferred."""

    answers: Sample
    repeats: NDArray[np.bool_]


def tally(study: Study, responses: Responses) -> tuple[list[Heard], dict[int, Picks]]:
    """By trial, and by the id of each condition that has answers."""
    trials = list(study.trials.prefetch_related("stimuli"))
    return _by_trial(trials, responses), _by_condition(trials, responses)


def right_answers(picks: QuerySet[Response], *by: str) -> dict[tuple[Any, ...], Count]:
    """Added up by the database, for each value of these fields."""
    rows = picks.values_list(*by).annotate(
        right=models.Count("pk", filter=IS_CORRECT), asked=models.Count("*")
    )
    return {tuple(key): Count(right, asked) for *key, right, asked in rows}


def _by_trial(trials: list[Trial], responses: Responses) -> list[Heard]:
    heard = {trial.pk: Heard(trial) for trial in trials}
    said = Counter(zip(responses.trials.tolist(), responses.values.tolist(), strict=True))
    for (pk, value), times in said.items():
        each = heard[pk]
        if each.is_rating:
            each.ratings[DAMAGE.spelled(value)] = times
        elif (correct := each.trial.method.is_correct(value, each.trial.expected)) is not None:
            each.count += Count(times * correct, times)
    return list(heard.values())


def _by_condition(trials: list[Trial], responses: Responses) -> dict[int, Picks]:
    items: dict[str, int] = {}
    facts = [
        (
            each.pk,
            each.condition_id,
            items.setdefault(each.item, len(items)),
            each.expected or 0,
            each.role == REPEAT,
        )
        for each in trials
        if each.role in TESTS and each.condition_id and not each.method.is_rating
    ]
    ids, *columns = np.array(facts, dtype=np.int64).reshape(-1, 5).T
    row, kept = places(responses.trials, ids)
    condition, item, expected, repeat = (column[row] for column in columns)
    answers = Sample((responses.values[kept] == expected).astype(float), responses.listeners[kept], item)
    return {pk: Picks(answers[own], repeat[own] > 0) for pk, own in members(condition).items()}
