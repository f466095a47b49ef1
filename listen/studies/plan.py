"""What a study will cost its listeners, and what it can find, before any of them is asked."""

from collections import Counter
from dataclasses import dataclass

from listen.design.subsets import Quota, workload
from listen.design.trials import Design
from listen.methods import METHODS
from listen.methods.method import Rating
from listen.notes import worded
from listen.results.wording import counted
from listen.stats.power import ENOUGH_POWER, findable_difference, findable_preference, item_advice, power
from listen.stats.two_way import MANY
from listen.studies.options import Setup
from listen.studies.proposal import Proposal

ACCURACIES = (60, 70, 80, 90)  # percent
LISTENERS = (1, 3, 5, 10, 20)
PANELS = (5, 10, 20, 40)


@dataclass(frozen=True)
class PowerTable:
    """For the conditions with the fewest trials, which are the hardest to certify."""

    trials: int  # for one listener, on one condition
    two_sided: bool
    power: float  # with the planned listeners, at the accuracy asked about
    summary: str
    advice: str  # on the number of pairs, where more would help
    listeners: list[int]
    rows: dict[int, list[float]]  # accuracy in percent -> power, for each number of listeners

    @property
    def is_enough(self) -> bool:
        return self.power >= ENOUGH_POWER


@dataclass(frozen=True)
class Resolution:
    """The gap between two systems that a study finds four times in five. None where it can find none."""

    items: int
    ratings: int  # that each system gets from the planned listeners, or the choices that it is part of
    unit: str
    difference: float | None
    summary: str
    by_listeners: dict[int, float | None]
    is_general: bool  # there is a gap that it finds, and that speaks for other listeners and items


@dataclass(frozen=True)
class Outlook:
    trials: int  # for one listener
    minutes: int
    conditions: list[str]
    planned_listeners: int
    subset: int | None
    power: list[PowerTable]  # one for the conditions with a right answer, and one for preferences
    resolution: Resolution | None  # of a study of systems
    notes: list[str]


def outlook(proposal: Proposal) -> Outlook:
    design, setup = proposal.design, proposal.setup
    load = workload(design)
    quotas: dict[bool, list[Quota]] = {}
    for condition, quota in load.judged.items():
        if condition:
            quotas.setdefault(METHODS[condition.method].two_sided, []).append(quota)
    tables = [_power_table(min(each), two_sided, setup) for two_sided, each in sorted(quotas.items())]
    names = [condition.name for condition in design.conditions]
    resolution = _resolution(design, load.judged[None], setup.listeners) if None in load.judged else None
    return Outlook(
        load.trials,
        load.minutes,
        names,
        setup.listeners,
        design.subset,
        tables,
        resolution,
        worded(design.notes),
    )


def _power_table(quota: Quota, two_sided: bool, setup: Setup) -> PowerTable:
    trials, shape = quota.tests + quota.repeats, {"items": quota.items, "repeats": quota.repeats}
    listeners = sorted({*LISTENERS, setup.listeners})
    rows = {
        accuracy: [power(accuracy / 100, trials, count, two_sided, **shape) for count in listeners]
        for accuracy in sorted({*ACCURACIES, setup.accuracy})
    }
    planned = rows[setup.accuracy][listeners.index(setup.listeners)]
    who = "One listener" if setup.listeners == 1 else f"{setup.listeners} listeners"
    doing, finding = (
        ("choosing the same clip", "a preference") if two_sided else ("right", "an audible difference")
    )
    summary = (
        f"{who}, {doing} {setup.accuracy}% of the time on {trials} trials a condition, "
        f"will establish {finding} in {planned:.0%} of such studies."
    )
    advice = item_advice(setup.accuracy / 100, trials, setup.listeners, two_sided, **shape)
    return PowerTable(trials, two_sided, planned, summary, advice, listeners, rows)


def _resolution(design: Design, quota: Quota, planned: int) -> Resolution:
    tests = [trial for trial in design.trials if trial.role == "test"]
    method, systems = METHODS[tests[0].method], len(design.conditions)
    # Of the tests, the share that the least heard system is in.
    share = min(Counter(system for test in tests for system in set(test.conditions)).values()) / len(tests)

    def ratings(listeners: int) -> int:
        return round(listeners * quota.tests * share)

    def findable(listeners: int) -> float | None:
        size = {"systems": systems, "listeners": listeners, "items": quota.items}
        if isinstance(method, Rating):
            gap = findable_difference(method.scale[1] - method.scale[0], ratings=ratings(listeners), **size)
            return gap and float(f"{gap:.2g}")
        wins = findable_preference(choices=ratings(listeners), **size)
        return wins and round(100 * wins)

    # A few listeners are tested as themselves, so their figure does not belong among a panel's.
    gaps = {count: findable(count) for count in sorted({*PANELS, planned}) if count >= MANY}
    who = f"With {counted(planned, 'listener')} and {counted(quota.items, 'item')}"
    gap, are_many = findable(planned), min(planned, quota.items) >= MANY
    if systems == 1:
        summary = f"{who}, the one system gets {counted(ratings(planned), 'rating')}."
    elif gap is None:
        summary = f"{who}, the study is too small to tell two systems apart. Add listeners or items."
    elif method.is_rating:
        summary = f"{who}, two systems that are {gap:g} points apart are told apart in 4 studies of 5."
    else:
        summary = (
            f"{who}, a system that beats another {gap:g}% of the time is found better in 4 studies of 5."
        )
    if gap and not are_many:
        summary += (
            f" That holds only for these few. To speak for others takes {MANY} listeners and {MANY} items."
        )
    return Resolution(
        quota.items,
        ratings(planned),
        "points" if method.is_rating else "percent",
        gap,
        summary,
        gaps,
        bool(gap) and are_many,
    )
