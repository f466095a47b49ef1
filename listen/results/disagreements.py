"""Ears beside scores: a study's verdicts, where they contradict the gates, and what other studies heard."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q, QuerySet

from listen.models import Response, Study, Trial
from listen.results.counts import right_answers
from listen.results.eligibility import TESTS, counted_sessions
from listen.results.verdicts import ConditionVerdict, StudyVerdicts
from listen.stats.counts import Count, total
from listen.stats.damage import DAMAGED, UNDAMAGED
from listen.stats.verdicts import AUDIBLE, NOT_ESTABLISHED, REVERSED, works

NOT_HEARD = "passed but not heard"
HEARD_REVERSED = "passed but reversed"
HEARD_DAMAGED = "passed but damaged"
WRONGLY_VETOED = "vetoed but heard on both sides and undamaged"


class Asking(NamedTuple):
    """The trials in which another study asked one question of one pair of clips."""

    study: int
    question: str
    candidate: int | None
    item: str


@dataclass(frozen=True)
class Pooled:
    """A candidate's answers in this study and others. It describes, and is never tested."""

    count: Count
    studies: int


@dataclass(frozen=True)
class ConditionResult:
    ears: ConditionVerdict
    disagreements: list[str]
    pooled: Pooled | None  # None where no other study heard it


def condition_results(verdicts: StudyVerdicts) -> list[ConditionResult]:
    pooled = _pool(verdicts)
    return [
        ConditionResult(ears, disagreements(ears), pooled.get(ears.condition.pk))
        for ears in disagreements_first(verdicts)
    ]


def disagreements_first(verdicts: StudyVerdicts) -> list[ConditionVerdict]:
    """And otherwise in the study's order."""
    return sorted(verdicts.conditions, key=lambda ears: not disagreements(ears))


def disagreements(ears: ConditionVerdict) -> list[str]:
    if not (ears.candidate and ears.is_gated):
        return []
    passed = ears.candidate.status == "passed"
    word, damage = ears.verdict.word, {side.damage for side in ears.sides}
    on_both_sides = word == AUDIBLE and all(works(side.count) for side in ears.sides)
    found = {
        NOT_HEARD: passed and word == NOT_ESTABLISHED and not ears.verdict.too_early,
        HEARD_REVERSED: passed and word == REVERSED,
        HEARD_DAMAGED: passed and DAMAGED in damage,
        WRONGLY_VETOED: not passed and on_both_sides and damage == {UNDAMAGED},
    }
    return [kind for kind, applies in found.items() if applies]


def _pool(verdicts: StudyVerdicts) -> dict[int, Pooled]:
    """Condition id -> its count over every study that asked the same question in the same loudness mode.

    Another study heard a candidate if it took that candidate, or the same audio from another batch.
    """
    study = verdicts.study
    if study.kind != Study.Kind.FULL or not verdicts.counted:
        return {}
    alike = Study.objects.filter(
        kind=study.kind, loudness_matched=study.loudness_matched, simulated=study.simulated
    ).exclude(pk=study.pk)
    elsewhere: dict[object, set[Asking]] = defaultdict(set)
    counts = _counts_in(alike, study)
    for asking in counts:
        for key in _keys(asking.question, asking.candidate, asking.item):
            elsewhere[key].add(asking)

    pooled = {}
    for ears in verdicts.conditions:
        candidate, trials = ears.condition.candidate_id, [heard.trial for heard in ears.tests]
        keys = {key for trial in trials for key in _keys(trial.question, candidate, trial.item)}
        if askings := {asking for key in keys for asking in elsewhere[key]}:
            count = ears.count + total(counts[asking] for asking in askings)
            pooled[ears.condition.pk] = Pooled(count, 1 + len({asking.study for asking in askings}))
    return pooled


def _counts_in(others: QuerySet[Study], study: Study) -> dict[Asking, Count]:
    """The counted picks that the other studies hold on this one's candidates or audio."""
    same_candidate = Q(condition__candidate__in=study.conditions.values("candidate"))
    same_audio = Q(item__in=study.trials.exclude(item="").values("item"))
    trials = Trial.objects.filter(same_candidate | same_audio, block__study__in=others, role__in=TESTS)
    sessions = counted_sessions(others.filter(pk__in=trials.values("block__study")))
    picks = Response.objects.filter(presentation__session__in=sessions, stimulus=None)
    fields = ("block__study", "question", "condition__candidate", "item")
    askings = {pk: Asking(*asking) for pk, *asking in trials.values_list("pk", *fields)}
    counts: dict[Asking, Count] = defaultdict(Count)
    for (trial,), count in right_answers(picks, "presentation__trial").items():
        if trial in askings:
            counts[askings[trial]] += count
    return counts


def _keys(question: str, candidate: int | None, item: str) -> list[object]:
    return [(question, same) for same in (candidate, item) if same]
