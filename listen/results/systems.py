"""What the counted listeners made of each system, in a study of ratings or of preferences."""

import re
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from django.db.models import Max

from listen.methods.cmos import CMOS
from listen.methods.method import Method
from listen.models import Condition, Stimulus, Study, Trial
from listen.results import wording
from listen.results.responses import places
from listen.results.turnout import Turnout, turnout_of
from listen.stats.preferences import WIN, Choices, Ranking, rank, too_few_to_resample
from listen.stats.ratings import Difference, Score, Scores, rate
from listen.stats.two_way import Integers, Sample


class SystemClip(NamedTuple):
    hash: str
    name: str  # its path, as it was brought


@dataclass(frozen=True)
class SystemResults(Turnout):
    method: Method
    roles: dict[str, str]  # every system's name -> its `Condition.Role`, which most lack
    items: list[str]  # a sample's item is its place here
    # Each system's ratings. In a ranking they are its outcomes: 1 for a win, 0.5 for a tie and 0 for a loss.
    samples: dict[str, Sample]
    choices: Choices | None  # of a ranking; a system's number is its place in `roles`

    @property
    def systems(self) -> list[Score]:
        return self._ranking.scores.systems

    @property
    def differences(self) -> list[Difference]:
        return self._ranking.scores.differences

    @property
    def measure(self) -> str:
        return "mean" if self.method.is_rating else wording.STRENGTH

    @property
    def reference(self) -> str | None:
        return next((name for name, role in self.roles.items() if role == Condition.Role.REFERENCE), None)

    @property
    def speaks_for(self) -> str | None:
        if not self.systems:
            return None
        if self.is_anonymous:
            return wording.UNNAMED_LISTENERS
        listeners = min(system.listeners for system in self.systems)
        return wording.scope(listeners, min(system.items for system in self.systems))

    @property
    def takes_choices_as_independent(self) -> bool:
        return self.choices is not None and bool(self.systems) and too_few_to_resample(self.choices)

    @property
    def cautions(self) -> list[str]:
        caveat = self._ranking.caveat
        return super().cautions + ([wording.RANKING_CAVEATS[caveat]] if caveat else [])

    @cached_property
    def _ranking(self) -> Ranking:
        if self.choices:
            return rank(list(self.roles), self.choices, plan_met=self.plan_met)
        if self.method.name == CMOS.name and self.samples and self.reference not in self.samples:
            return Ranking(self._against_zero(self.reference or "the reference"))
        return Ranking(rate(self.samples, plan_met=self.plan_met))

    def _against_zero(self, reference: str) -> Scores:
        """CMOS rates each system against the reference, which so stands at 0 for every listener and item."""
        answers = [(each.listeners, each.items) for each in self.samples.values()]
        listeners, items = np.concatenate(answers, axis=1)
        zeros = Sample(np.zeros(len(items)), listeners, items)
        systems, differences = rate({**self.samples, reference: zeros}, plan_met=self.plan_met)
        place = [system.name for system in systems].index(reference)
        systems[place] = replace(systems[place], ratings=0, interval=None, median=None, quartiles=None)
        return Scores(systems, differences)


def compares_systems(study: Study) -> bool:
    return Stimulus.objects.filter(condition__study=study).exists()


def system_results(study: Study) -> SystemResults:
    turnout = turnout_of(study)
    systems = list(study.conditions.all())
    block = study.blocks.get(method=systems[0].method)
    method = block.rules
    newest = Trial.objects.filter(block=block).aggregate(pk=Max("pk"))["pk"]
    items, ids, conditions, item_of = _tested_stimuli(study.pk, study.created, newest, method.is_rating)
    system_of = np.searchsorted([system.pk for system in systems], conditions)

    responses = turnout.responses
    row, kept = places(responses.stimuli if method.is_rating else responses.trials, ids)
    answers = Sample(responses.values[kept], responses.listeners[kept], item_of[row])
    if method.is_rating:
        choices, samples = None, answers.split(system_of[row])
    else:  # the stored value is the index of the stimulus that was picked
        choices = Choices(system_of[row], system_of[row + 1], replace(answers, values=WIN - answers.values))
        samples = choices.records()
    roles = {system.name: system.role for system in systems}
    named = {systems[number].name: sample for number, sample in samples.items()}
    return SystemResults(study, turnout.standing, method, roles, items, named, choices)


def system_clips(study: Study, items: list[str] | None = None) -> dict[tuple[str, str], SystemClip]:
    """(system, item) -> its clip, where the study has one. That includes an unrated reference."""
    trials = study.trials.exclude(role=Trial.Role.PRACTICE)
    if items is not None:
        trials = trials.filter(item__in=items)
    stimuli = Stimulus.objects.filter(trial__in=trials).exclude(clip=None).exclude(condition=None)
    rows = stimuli.order_by().values_list("condition__name", "trial__item", "clip", "name").distinct()
    return {(system, item): SystemClip(digest, name) for system, item, digest, name in rows}


# Trials never change, though an import may add some. The time tells apart studies that had one id.
@lru_cache(maxsize=4)
def _tested_stimuli(
    study: int, created: datetime, newest_trial: int, is_rating: bool
) -> tuple[list[str], Integers, Integers, Integers]:
    """The items, and each stimulus's id as responses name it, its system's id and its item's number."""
    tested = Stimulus.objects.filter(condition__study=study, trial__role=Trial.Role.TEST)
    # A rating names its stimulus. A pick names only its trial, whose two stimuli follow one another.
    order = ("pk",) if is_rating else ("trial_id", "index")
    rows = tested.order_by(*order).values_list(order[0], "condition", "trial__item")
    ids, conditions, names = zip(*rows, strict=True)
    items = sorted(set(names), key=_natural)
    numbers = {item: number for number, item in enumerate(items)}
    return items, np.array(ids), np.array(conditions), np.array([numbers[name] for name in names])


def _natural(name: str) -> str:
    """Sorts item9 before item10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()) + name
