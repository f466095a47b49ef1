"""What the counted listeners heard in each condition of a study."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from listen.design.candidates import SIDES
from listen.methods import METHODS
from listen.methods.method import Method
from listen.models import Condition, Session, Study, Trial
from listen.results import wording
from listen.results.counts import Heard, tally
from listen.results.eligibility import TESTS, Standing, is_provisional, standings
from listen.stats import damage
from listen.stats.counts import Count, total
from listen.stats.damage import Ratings
from listen.stats.verdicts import AUDIBLE, MANY_LISTENERS, Verdict, decide, only_side
from scoring.models import Candidate

LEVEL_GAP_DB = 6
COUNTS_ONLY = "counts only"  # one sentinel is too short to certify anything

# The ratings of zero clips, by batch and seed. Every candidate of a batch has the same zero clips.
ZeroRatings = dict[tuple[int | None, int | None], Ratings]


@dataclass(frozen=True)
class Side:
    """An end of a ladder. It has counts and damage, and no verdict."""

    name: str
    count: Count
    damage: str | None  # None until it is rated
    effect: float | None


@dataclass(frozen=True)
class ConditionVerdict:
    condition: Condition
    verdict: Verdict
    listeners: int
    tests: list[Heard]  # its direction or pair trials, repeats included
    rated: list[Heard]  # its slider clips' damage trials
    sides: list[Side]  # none in a pair study

    @property
    def name(self) -> str:
        return self.condition.name

    @property
    def candidate(self) -> Candidate | None:
        return self.condition.candidate

    @cached_property
    def count(self) -> Count:
        return total(heard.count for heard in self.tests)

    @property
    def method(self) -> Method:
        return METHODS[self.condition.method]

    @property
    def is_gated(self) -> bool:
        """Whether there is a verdict to set against a pass or a veto."""
        status = self.candidate and self.candidate.status
        return status in ("passed", "vetoed") and self.verdict.p is not None

    @cached_property
    def distinct_pairs(self) -> list[Heard]:
        """The answers on each pair of clips that was heard. Imported answers name no clips."""
        pairs: dict[object, Heard] = {}
        for heard in self.tests:
            if heard.trial.item and heard.count.trials:
                pairs.setdefault(heard.trial.item, Heard(heard.trial)).count += heard.count
        return list(pairs.values())

    @property
    def pairs(self) -> Count | None:
        """On how many distinct pairs most answers were right."""
        mostly_right = [pair.count.hits > pair.count.misses for pair in self.distinct_pairs]
        return Count(sum(mostly_right), len(mostly_right)) if mostly_right else None

    @property
    def only_side(self) -> str | None:
        is_audible = self.verdict.word == AUDIBLE
        return only_side({side.name: side.count for side in self.sides}) if is_audible else None

    @property
    def marks(self) -> list[str]:
        """What to bear in mind beside the verdict."""
        marks = {
            f"{self.only_side} side only": self.only_side,
            "level alone could answer": (self.condition.level_gap or 0) > LEVEL_GAP_DB,
            "listeners disagree": self.verdict.listeners_disagree,
        }
        return [mark for mark, applies in marks.items() if applies]

    @property
    def speaks_for(self) -> str | None:
        if self.verdict.p is None:
            return None
        if self.listeners >= MANY_LISTENERS:
            return "listeners at large"
        return "this listener only" if self.listeners == 1 else f"these {self.listeners} listeners only"

    def describe(self) -> dict[str, Any]:
        candidate, pairs = self.candidate, self.pairs
        return {
            "name": self.name,
            "method": self.condition.method,
            **self.count.describe(),
            "listeners": self.listeners,
            "p": self.verdict.p,
            "verdict": self.verdict.word,
            "interval": self.verdict.interval,
            "speaks_for": self.speaks_for,
            "marks": self.marks,
            "pairs": pairs and {"distinct": pairs.trials, "mostly_correct": pairs.hits},
            "sides": {
                side.name: {**side.count.describe(), "damage": side.damage, "effect": side.effect}
                for side in self.sides
            },
            "batch": candidate and candidate.batch_id,
            "status": candidate and candidate.status,
            "failed": candidate.failed if candidate else [],
            "score": candidate and candidate.score,
            "low_scorer": self.condition.low_scorer,
        }


@dataclass(frozen=True)
class StudyVerdicts:
    study: Study
    sessions: Counter[Standing]
    doubts: list[str]  # why sessions were void or flagged
    answers: int  # all that are stored, counted or not
    conditions: list[ConditionVerdict]
    # How often a clip was rated worse than fine.
    flagged_sliders: Count
    flagged_untouched: Count

    @property
    def counted(self) -> int:
        return self.sessions[Standing.COUNTED]

    @property
    def uncounted(self) -> list[tuple[Standing, int]]:
        return [
            (why, self.sessions[why]) for why in Standing if why != Standing.COUNTED and self.sessions[why]
        ]

    @property
    def provisional(self) -> bool:
        return is_provisional(self.study, self.counted)

    @property
    def is_sentinel(self) -> bool:
        return self.study.kind == Study.Kind.SENTINEL

    @property
    def has_controls(self) -> bool:
        return self.study.kind != Study.Kind.IMPORTED

    @property
    def cautions(self) -> list[str]:
        """What to know before reading any figure of this study."""
        cautions = [wording.SIMULATED] if self.study.simulated else []
        if self.is_sentinel:
            cautions.append(wording.SENTINEL)
        elif self.provisional:
            cautions.append(wording.provisional(self.counted, self.study.planned_listeners))
        candidates = [row.candidate for row in self.conditions if row.candidate]
        if len({each.batch.revision_id for each in candidates if each.score is not None}) > 1:
            cautions.append(wording.ACROSS_REVISIONS)
        return cautions

    @property
    def hit_label(self) -> str:
        return wording.hit_label(row.condition.method for row in self.conditions)

    @cached_property
    def has_sides(self) -> bool:
        return any(row.sides for row in self.conditions)


def study_verdicts(study: Study) -> StudyVerdicts:
    # First, so that a session that finishes meanwhile cannot make provisional counts look fixed.
    standing = standings(study)
    heard, listeners = tally(study)
    rows = study.conditions.select_related("candidate__batch").prefetch_related("candidate__confirmations")
    conditions = {row.pk: row for row in rows}

    trials: dict[int | None, list[Heard]] = defaultdict(list)
    zeros: ZeroRatings = defaultdict(Counter)
    for each in heard:
        owner = each.trial.condition_id
        if each.trial.role in TESTS:
            trials[owner].append(each)
        elif each.trial.role == Trial.Role.ZERO and owner:
            zeros[conditions[owner].batch_number, each.trial.seed] += each.ratings

    return StudyVerdicts(
        study,
        sessions=Counter(standing.values()),
        doubts=_doubts(study, standing),
        answers=study.answers.count(),
        conditions=[_judge(study, row, trials[pk], listeners[pk], zeros) for pk, row in conditions.items()],
        flagged_sliders=_flagged(heard, Trial.Role.TEST),
        flagged_untouched=_flagged(heard, Trial.Role.ZERO, Trial.Role.REFERENCE),
    )


def _doubts(study: Study, standing: dict[int, Standing]) -> list[str]:
    doubted = Session.objects.filter(listener__study=study).exclude(void_reason="", flags=[])
    reasons = Counter[tuple[str, str]]()
    for session in doubted.only("void_reason", "flags", "controls"):
        if standing.get(session.pk) == Standing.VOID:
            reasons["void", session.why_void] += 1
        elif standing.get(session.pk) == Standing.COUNTED:
            reasons.update(("flagged, but counted", flag) for flag in session.why_flagged)
    return [f"{wording.counted(n, 'session')} {what}. {why}" for (what, why), n in reasons.most_common()]


def _judge(
    study: Study, condition: Condition, heard: list[Heard], listeners: list[Count], zeros: ZeroRatings
) -> ConditionVerdict:
    tests = [each for each in heard if not each.is_rating]
    rated = [each for each in heard if each.is_rating]
    if study.kind == Study.Kind.SENTINEL:
        verdict = Verdict(COUNTS_ONLY)
    else:
        verdict = decide(listeners, preference=METHODS[condition.method].two_sided)
    sides = [
        Side(
            side,
            count=total(each.count for each in tests if each.trial.side == side),
            damage=_damage(condition, [each for each in rated if each.trial.side == side], zeros),
            effect=getattr(condition.candidate, f"effect_{side}", None),
        )
        for side in SIDES
        if any(each.trial.side == side for each in tests)
    ]
    return ConditionVerdict(condition, verdict, len(listeners), tests, rated, sides)


def _damage(condition: Condition, end: list[Heard], zeros: ZeroRatings) -> str | None:
    batch = condition.batch_number
    # A batch with one candidate in the study has one zero clip rated, which must stand in for the other.
    any_seed = sum((ratings for (owner, _), ratings in zeros.items() if owner == batch), Counter[str]())
    clips = [(each.ratings, zeros.get((batch, each.trial.seed)) or any_seed) for each in end if each.ratings]
    return damage.judge_end(clips) if clips else None


def _flagged(heard: list[Heard], *roles: str) -> Count:
    return total(damage.flagged(each.ratings) for each in heard if each.trial.role in roles)
