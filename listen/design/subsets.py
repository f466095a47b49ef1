"""A share of a study for each listener, where the whole would take too long."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from listen.design.order import Outline
from listen.design.timing import minutes_needed
from listen.design.trials import ConditionDraft, Design
from listen.methods import headphones
from scoring.inputs.errors import InputError


def listener_share(trials: Sequence[Outline], subset: int | None, listener: int) -> list[Outline]:
    """Listener 1 gets each condition's first tests, listener 2 the next, and so on round.

    So every test is heard equally often, give or take one. The repeat is that of the first test dealt.
    """
    if subset is None:
        return list(trials)
    tests: dict[int | None, list[int]] = {}
    for trial in trials:
        if trial.role == "test":
            tests.setdefault(trial.condition, []).append(trial.id)
    hands = [
        [ids[((listener - 1) * subset + step) % len(ids)] for step in range(min(subset, len(ids)))]
        for ids in tests.values()
    ]
    dealt, repeated = {id for hand in hands for id in hand}, {hand[0] for hand in hands}
    return [
        trial
        for trial in trials
        if trial.id in dealt or trial.original in repeated or trial.condition is None
    ]


@dataclass(frozen=True)
class Workload:
    """What one listener is in for. Under a subset, the time is a mean over listeners."""

    trials: int
    minutes: int
    judged: dict[ConditionDraft, int]  # the trials that each condition's verdict rests on


def workload(design: Design) -> Workload:
    groups: dict[tuple[ConditionDraft | None, str, str], list[float]] = {}
    check: list[float] = []  # for one who passes at the first try
    for trial in design.trials:
        if trial.role == "check":
            check = [trial.seconds] * headphones.ROUND
        else:
            groups.setdefault((trial.condition, trial.method, trial.role), []).append(trial.seconds)
    limits = {} if design.subset is None else {"test": design.subset, "repeat": 1}
    heard: list[float] = []
    judged: Counter[ConditionDraft] = Counter()
    for (condition, method, role), seconds in groups.items():
        count = min(len(seconds), limits.get(role, len(seconds)))
        heard += [fmean(seconds)] * count
        if condition and method == condition.method:
            judged[condition] += count
    return Workload(len(heard), minutes_needed([*check, *heard]), dict(judged))


def largest_subset(design: Design, minutes: int) -> int | None:
    """How many tests of each condition fit in the time, or None if they all do."""
    most = max(Counter(trial.condition for trial in design.trials if trial.role == "test").values())

    def needed(subset: int) -> int:
        return workload(replace(design, subset=subset)).minutes

    if not (fitting := bisect_right(range(1, most + 1), minutes, key=needed)):
        raise InputError(
            f"One pair of each condition, its repeat and the controls take {needed(1)} minutes: more "
            f"than the {minutes} allowed. Allow more time, or split the conditions among several studies."
        )
    return None if fitting == most else fitting
