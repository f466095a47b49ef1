"""What the counted listeners heard in each condition of a study."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property

from listen.methods import METHODS
from listen.methods.direction import SIDES
from listen.methods.method import Method
from listen.models import Condition, Study, Trial
from listen.results import wording
from listen.results.counts import Heard, Picks, tally
from listen.results.eligibility import TESTS
from listen.results.turnout import Turnout, turnout_of
from listen.stats import damage
from listen.stats.counts import Count, total
from listen.stats.damage import Ratings
from listen.stats.significance import holm_by
from listen.stats.two_way import MANY
from listen.stats.verdicts import AUDIBLE, Verdict, only_side, reach_verdict
from scoring.models import Candidate

LEVEL_GAP_DB = 6
COUNTS_ONLY = "counts only"  # one sentinel is too short to certify anything
NO_ANSWERS = "no answers"

# The ratings of zero clips, by batch and seed. Every candidate of a batch has the same zero clips.
ZeroRatings = dict[tuple[int | None, Hashable], Ratings]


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
    holm_p: float | None  # its p, corrected for all of the study's conditions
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
        """The answers on each pair of clips that was heard. Imported answers may name none."""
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
            wording.TOO_EARLY: self.verdict.too_early,
        }
        return [mark for mark, applies in marks.items() if applies]

    @property
    def speaks_for(self) -> str | None:
        listeners, items = self.verdict.listeners, self.verdict.items
        # The exact test of a few listeners takes the clips as given, however many there are.
        return None if self.verdict.p is None else wording.scope(listeners, items if listeners >= MANY else 1)


@dataclass(frozen=True)
class StudyVerdicts(Turnout):
    conditions: list[ConditionVerdict]
    flagged: dict[str, Count]  # how often `slider_clips` and `untouched_clips` were rated worse than fine

    @property
    def cautions(self) -> list[str]:
        candidates = [row.candidate for row in self.conditions if row.candidate]
        revisions = {each.batch.revision_id for each in candidates if each.score is not None}
        return super().cautions + ([wording.ACROSS_REVISIONS] if len(revisions) > 1 else [])

    @property
    def scopes(self) -> list[str]:
        return wording.scopes([(row.name, row.speaks_for) for row in self.conditions])

    @property
    def hit_label(self) -> str:
        return wording.hit_label(row.condition.method for row in self.conditions)

    @cached_property
    def has_sides(self) -> bool:
        return any(row.sides for row in self.conditions)


def study_verdicts(study: Study) -> StudyVerdicts:
    turnout = turnout_of(study)
    heard, picks = tally(study, turnout.responses)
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

    verdicts = {pk: _verdict(turnout, row, picks.get(pk)) for pk, row in conditions.items()}
    corrected = holm_by({pk: verdict.p for pk, verdict in verdicts.items() if verdict.p is not None})
    judged = [
        _judge(row, verdicts[pk], corrected.get(pk), trials[pk], zeros) for pk, row in conditions.items()
    ]
    flagged = {
        "slider_clips": _flagged(heard, Trial.Role.TEST),
        "untouched_clips": _flagged(heard, Trial.Role.ZERO, Trial.Role.REFERENCE),
    }
    return StudyVerdicts(study, turnout.standing, judged, flagged)


def _verdict(turnout: Turnout, condition: Condition, picks: Picks | None) -> Verdict:
    if turnout.is_sentinel:
        return Verdict(COUNTS_ONLY, listeners=int(picks is not None))
    if picks is None:
        return Verdict(NO_ANSWERS)
    return reach_verdict(*picks, preference=METHODS[condition.method].two_sided, plan_met=turnout.plan_met)


def _judge(
    condition: Condition, verdict: Verdict, holm_p: float | None, heard: list[Heard], zeros: ZeroRatings
) -> ConditionVerdict:
    tests = [each for each in heard if not each.is_rating]
    rated = [each for each in heard if each.is_rating]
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
    return ConditionVerdict(condition, verdict, holm_p, tests, rated, sides)


def _damage(condition: Condition, end: list[Heard], zeros: ZeroRatings) -> str | None:
    batch = condition.batch_number
    # A batch with one candidate in the study has one zero clip rated, which must stand in for the other.
    any_seed = sum((ratings for (owner, _), ratings in zeros.items() if owner == batch), Counter[str]())
    clips = [(each.ratings, zeros.get((batch, each.trial.seed)) or any_seed) for each in end if each.ratings]
    return damage.judge_end(clips) if clips else None


def _flagged(heard: list[Heard], *roles: str) -> Count:
    return total(damage.flagged(each.ratings) for each in heard if each.trial.role in roles)
