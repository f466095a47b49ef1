"""Ears beside scores: a study's verdicts, where they contradict the gates, and what other studies heard."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import Q

from listen.methods.damage import DAMAGE
from listen.models import Condition, Study, Trial
from listen.results.counts import Heard, tally_trials
from listen.results.eligibility import TESTS
from listen.results.verdicts import ConditionVerdict, StudyVerdicts
from listen.stats.counts import Count
from listen.stats.damage import DAMAGED, UNDAMAGED
from listen.stats.verdicts import AUDIBLE, NOT_ESTABLISHED, REVERSED, works

NOT_HEARD = "passed but not heard"
HEARD_REVERSED = "passed but reversed"
HEARD_DAMAGED = "passed but damaged"
WRONGLY_VETOED = "vetoed but heard on both sides and undamaged"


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
    """In the study's order, but with disagreements first."""
    pooled = _pool(verdicts)
    rows = [
        ConditionResult(ears, disagreements(ears), pooled.get(ears.condition.pk))
        for ears in verdicts.conditions
    ]
    return sorted(rows, key=lambda row: not row.disagreements)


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
    same_candidate = Q(condition__candidate__in=study.conditions.values("candidate"))
    same_audio = Q(item__in=study.trials.exclude(item="").values("item"))
    trials = Trial.objects.filter(same_candidate | same_audio, block__study__in=alike, role__in=TESTS)
    elsewhere: dict[object, list[Heard]] = defaultdict(list)
    for heard in tally_trials(
        list(trials.exclude(block__method=DAMAGE.name).select_related("condition", "block"))
    ):
        if heard.count.trials and heard.trial.condition:
            for key in _keys(heard, heard.trial.condition):
                elsewhere[key].append(heard)

    pooled = {}
    for ears in verdicts.conditions:
        keys = {key for heard in ears.tests for key in _keys(heard, ears.condition)}
        if others := {heard.trial: heard.count for key in keys for heard in elsewhere[key]}:
            studies = {study.pk, *(trial.block.study_id for trial in others)}
            pooled[ears.condition.pk] = Pooled(sum(others.values(), ears.count), len(studies))
    return pooled


def _keys(heard: Heard, condition: Condition) -> list[object]:
    return [(heard.trial.question, same) for same in (condition.candidate_id, heard.trial.item) if same]
