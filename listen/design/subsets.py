"""Dealing a study's trials to its listeners, and how much that leaves each of them to do."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from math import lcm
from statistics import fmean
from typing import NamedTuple

from listen.design.order import Outline
from listen.design.timing import minutes_needed
from listen.design.trials import ConditionDraft, Design, TrialDraft
from listen.methods import headphones
from scoring.inputs.errors import InputError

MOST_WASTED = 0.25


def listener_share(trials: Sequence[Outline], subset: int | None, turn: int) -> list[Outline]:
    """Turn 1 gets each condition's first tests, turn 2 the next, and so on round.

    So every test is heard equally often, give or take one. The tests of a study of systems are one such pile.
    Each listener gets one repeat from each pile, and those take turns too: were it the same for everybody,
    that one pair of clips would count twice.
    """
    piles: dict[Hashable, list[int]] = {}
    for trial in trials:
        if trial.role == "test":
            piles.setdefault((trial.condition, trial.method), []).append(trial.id)
    repeats = {trial.original: trial.id for trial in trials if trial.role == "repeat"}
    dealt = set()
    for pile in piles.values():
        size = min(subset or len(pile), len(pile))
        start = (turn - 1) * size
        hand = [pile[(start + step) % len(pile)] for step in range(size)]
        dealt.update(hand)
        again = start // lcm(size, len(pile))  # how many earlier turns had this same hand
        if repeatable := [repeats[test] for test in hand if test in repeats]:
            dealt.add(repeatable[again % len(repeatable)])
    return [trial for trial in trials if trial.id in dealt or trial.role not in ("test", "repeat")]


class Quota(NamedTuple):
    """What one listener gives towards a condition's verdict, or towards the ranking of the systems."""

    tests: int
    repeats: int
    items: int  # over all listeners


@dataclass(frozen=True)
class Workload:
    """What one listener is in for. Under a subset, the time is a mean over listeners."""

    trials: int
    minutes: int
    judged: dict[ConditionDraft | None, Quota]  # a study of systems has only None


def workload(design: Design) -> Workload:
    groups: dict[tuple[ConditionDraft | None, str, str], list[TrialDraft]] = {}
    for trial in design.trials:
        groups.setdefault((trial.condition, trial.method, trial.role), []).append(trial)
    heard: list[float] = []
    check: list[float] = []  # for one who passes at the first try
    judged = {}
    for (condition, method, role), trials in groups.items():
        count = min(len(trials), {"test": design.subset, "repeat": 1}.get(role) or len(trials))
        seconds = fmean(trial.seconds for trial in trials)
        if role == "check":
            check = [seconds] * headphones.ROUND
        else:
            heard += [seconds] * count
        if role == "test" and (not condition or method == condition.method):
            repeats = int((condition, method, "repeat") in groups)
            judged[condition] = Quota(count, repeats, len({trial.item for trial in trials}))
    return Workload(len(heard), minutes_needed([*check, *heard]), judged)


def within_minutes(design: Design, minutes: int | None) -> Design:
    """With as many tests from each pile as fit in the time, if not all of them do."""
    if minutes is None:
        return design
    piles = Counter(trial.condition for trial in design.trials if trial.role == "test")
    most = design.subset or max(piles.values())  # spare time never enlarges a hand that is already dealt

    def needed(subset: int) -> int:
        return workload(replace(design, subset=subset)).minutes

    if not (fitting := bisect_right(range(1, most + 1), minutes, key=needed)):
        raise InputError(
            f"The smallest share of this study, with its controls, takes {needed(1)} minutes: more than the "
            f"{minutes} allowed. Allow more time, or split it into several studies."
        )
    if fitting == most:
        return design
    # A hand holds every system equally often, unless that would waste much of the time.
    spare = fitting % design.stride
    return replace(design, subset=fitting - spare if spare <= MOST_WASTED * fitting else fitting)
