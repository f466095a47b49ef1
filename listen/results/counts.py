"""A study's counted answers, added up by trial and by listener in one pass.

Grouping 100,000 answers by trial, and again by listener, makes the database sort them twice. Listing each
session's answers as one string of numbers needs no sort, and NumPy adds those up in a few milliseconds.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from django.db.models import Aggregate, Case, F, QuerySet, TextField, When

from listen.design.methods import DAMAGE
from listen.models import Answer, Study, Trial
from listen.results.eligibility import TESTS, counted_sessions
from listen.stats.counts import Count
from listen.stats.damage import Ratings
from listen.stats.verdicts import Integers

OUTCOMES = len(DAMAGE.choices)  # an answer is wrong (0) or right (1), or else one of the ratings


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


class Tally(NamedTuple):
    trials: list[Heard]
    listeners: dict[int, list[Count]]  # condition id -> a count for each listener who heard it


class Listed(Aggregate):
    """Numbers, with commas between them."""

    template = "GROUP_CONCAT(%(expressions)s)"
    output_field = TextField()

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        return self.as_sql(compiler, connection, template="STRING_AGG((%(expressions)s)::text, ',')")


def tally(study: Study) -> Tally:
    sessions, codes = _counted_answers([study])
    trials = _by_trial(study.trials.order_by("pk"), codes)
    places = np.searchsorted([heard.trial.pk for heard in trials], codes // OUTCOMES)
    tested = [
        0 if heard.is_rating or heard.trial.role not in TESTS else heard.trial.condition_id
        for heard in trials
    ]
    conditions = np.array(tested, dtype=np.int64)[places]
    is_test = conditions > 0
    return Tally(trials, _by_listener(conditions[is_test], sessions[is_test], codes[is_test] % OUTCOMES))


def tally_trials(trials: Sequence[Trial]) -> list[Heard]:
    """Of any studies, each on its own counted sessions."""
    if not trials:
        return []
    _, codes = _counted_answers(Study.objects.filter(pk__in={trial.study_id for trial in trials}))
    return _by_trial(trials, codes)


def _counted_answers(studies: QuerySet[Study] | list[Study]) -> tuple[Integers, Integers]:
    """For each answer, its session's number from 0, and a code that holds its trial's id and its outcome."""
    ratings = (When(choice=rating, then=place) for place, rating in enumerate(DAMAGE.choices) if place)
    outcome = Case(When(correct=True, then=1), When(correct=False, then=0), *ratings, default=0)
    answers = Answer.objects.filter(session__in=counted_sessions(studies).values("pk"))
    rows = answers.values("session").annotate(codes=Listed(F("trial") * OUTCOMES + outcome))
    lists = list(rows.values_list("codes", flat=True))
    sessions = np.repeat(np.arange(len(lists)), [codes.count(",") + 1 for codes in lists])
    return sessions, np.fromstring(",".join(lists), dtype=np.int64, sep=",")


def _by_trial(trials: Iterable[Trial], codes: Integers) -> list[Heard]:
    distinct, often = np.unique(codes, return_counts=True)
    totals = dict(zip(distinct.tolist(), often.tolist(), strict=True))
    heard = [Heard(trial) for trial in trials]
    for each in heard:
        times = [totals.get(each.trial.pk * OUTCOMES + outcome, 0) for outcome in range(OUTCOMES)]
        if each.is_rating:
            each.ratings = +Counter(dict(zip(DAMAGE.choices, times, strict=True)))
        else:
            each.count = Count(times[1], sum(times))
    return heard


def _by_listener(conditions: Integers, sessions: Integers, right: Integers) -> dict[int, list[Count]]:
    span = int(sessions.max(initial=0)) + 1
    groups, group, asked = np.unique(conditions * span + sessions, return_inverse=True, return_counts=True)
    hits = np.bincount(group[right == 1], minlength=len(groups))
    counts = defaultdict(list)
    for condition, count in zip(
        (groups // span).tolist(), map(Count, hits.tolist(), asked.tolist()), strict=True
    ):
        counts[condition].append(count)
    return counts
