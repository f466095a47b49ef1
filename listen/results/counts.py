"""A study's counted answers, added up by trial and by listener."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db import models

from listen.methods.damage import DAMAGE
from listen.models import Response, Study, Trial
from listen.models.answers import IS_CORRECT
from listen.results.eligibility import TESTS, counted_sessions
from listen.stats.counts import Count
from listen.stats.damage import Ratings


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


class Tally(NamedTuple):
    trials: list[Heard]
    listeners: dict[int, list[Count]]  # condition id -> a count for each listener who heard it


def tally(study: Study) -> Tally:
    responses = _counted([study])
    tests = responses.filter(stimulus=None, presentation__trial__role__in=TESTS)
    rows = tests.values_list("presentation__trial__condition", "presentation__session").annotate(
        right=models.Count("pk", filter=IS_CORRECT), asked=models.Count("*")
    )
    listeners = defaultdict(list)
    for condition, _, right, asked in rows:
        listeners[condition].append(Count(right, asked))
    return Tally(_by_trial(study.trials.prefetch_related("stimuli"), responses), listeners)


def tally_trials(trials: Sequence[Trial]) -> list[Heard]:
    """Of any studies, each on its own counted sessions."""
    studies = Study.objects.filter(blocks__in={trial.block_id for trial in trials})
    return _by_trial(trials, _counted(studies)) if trials else []


def _counted(studies: models.QuerySet[Study] | list[Study]) -> models.QuerySet[Response]:
    return Response.objects.filter(presentation__session__in=counted_sessions(studies).values("pk"))


def _by_trial(trials: Iterable[Trial], responses: models.QuerySet[Response]) -> list[Heard]:
    heard = {trial.pk: Heard(trial) for trial in trials}
    for pk, value, times in responses.values_list("presentation__trial", "value").annotate(
        n=models.Count("*")
    ):
        if each := heard.get(pk):
            if each.is_rating:
                each.ratings[DAMAGE.spelled(value)] = times
            elif (correct := each.trial.method.is_correct(value, each.trial.expected)) is not None:
                each.count += Count(times * correct, times)
    return list(heard.values())
