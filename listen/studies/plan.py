"""What a study will cost its listeners, and what it can find, before any of them is asked."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from listen.design.subsets import Quota, workload
from listen.design.trials import Design
from listen.methods import METHODS
from listen.methods.method import Rating
from listen.notes import worded
from listen.results.wording import counted
from listen.stats.power import ENOUGH_POWER, findable_difference, findable_preference, item_advice, power
from listen.stats.two_way import MANY
from listen.studies.options import Setup, SharedSetup
from listen.studies.proposal import Proposal

ACCURACIES = (60, 70, 80, 90)  # percent
LISTENERS = (1, 3, 5, 10, 20)
PANELS = (5, 10, 20, 40)
FAIR_PANEL = 10  # with fewer listeners than this, more of them always help
TIRING_MINUTES = 30
TIRING = (
    f"Listeners tire in a study of over {TIRING_MINUTES} minutes. "
    "Give it a time budget, and each of them gets a share of the trials."
)


@dataclass(frozen=True)
class PowerTable:
    """For the conditions with the fewest trials, which are the hardest to certify."""

    trials: int  # for one listener, on one condition
    two_sided: bool
    power: float  # with the planned listeners, at the accuracy asked about
    summary: str
    advice: str  # on what to add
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
    label: str  # of the figures, which for preferences are how often one system wins
    difference: float | None
    summary: str
    advice: str  # on whether to add listeners or items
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
    is_tiring = load.minutes > TIRING_MINUTES and isinstance(setup, SharedSetup) and not setup.minutes
    notes = worded(design.notes) + [TIRING] * is_tiring
    return Outlook(
        load.trials, load.minutes, names, setup.listeners, design.subset, tables, resolution, notes
    )


def _power_table(quota: Quota, two_sided: bool, setup: Setup) -> PowerTable:
    trials, shape = quota.tests + quota.repeats, {"items": quota.items, "repeats": quota.repeats}
    listeners = sorted({*LISTENERS, setup.listeners})
    rows = {
        accuracy: [round(power(accuracy / 100, trials, count, two_sided, **shape), 4) for count in listeners]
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
    if not advice and planned < ENOUGH_POWER:
        advice = "Add listeners or trials, or a real effect may well be missed."
    return PowerTable(trials, two_sided, planned, summary, advice, listeners, rows)


def _resolution(design: Design, quota: Quota, planned: int) -> Resolution:
    tests = [trial for trial in design.trials if trial.role == "test"]
    method, systems = METHODS[tests[0].method], len(design.conditions)
    # Of the tests, the share that the least heard system is in.
    share = min(Counter(system for test in tests for system in set(test.conditions)).values()) / len(tests)

    def ratings(listeners: int, items: int) -> int:
        """Further items add to each listener's tests, unless a time budget has fixed their number."""
        return round(listeners * quota.tests * share * (1 if design.subset else items / quota.items))

    def findable(listeners: int, items: int = quota.items) -> float | None:
        size, answers = (
            {"systems": systems, "listeners": listeners, "items": items},
            ratings(listeners, items),
        )
        if isinstance(method, Rating):
            gap = findable_difference(method.scale[1] - method.scale[0], ratings=answers, **size)
            return gap and float(f"{gap:.2g}")
        wins = findable_preference(choices=answers, **size)
        return wins and round(100 * wins)

    gap, given = findable(planned), ratings(planned, quota.items)
    if systems == 1:
        finding = f"the one system gets {counted(given, 'rating')}"
    elif gap is None:
        finding = "the study is too small to tell two systems apart"
    elif method.is_rating:
        finding = f"two systems that are {gap:g} points apart are told apart in 4 studies of 5"
    else:
        finding = f"a system that beats another {gap:g}% of the time is found better in 4 studies of 5"
    summary = f"With {counted(planned, 'listener')} and {counted(quota.items, 'item')}, {finding}."
    if not (are_many := min(planned, quota.items) >= MANY):
        summary += f" To speak for other listeners and items, it needs at least {MANY} of each."
    return Resolution(
        quota.items,
        given,
        "Gap found, in points" if method.is_rating else "Wins needed, in percent",
        gap,
        summary,
        _what_to_add(findable, planned, quota.items) if systems > 1 and quota.items >= MANY else "",
        # A few listeners are tested as themselves, so their figure does not belong among a panel's.
        {count: findable(count) for count in sorted({*PANELS, planned}) if count >= MANY},
        bool(gap) and are_many,
    )


def _what_to_add(findable: Callable[[int, int], float | None], planned: int, items: int) -> str:
    """Whichever of the two does more when it is doubled."""
    panel = max(planned, FAIR_PANEL)
    wider, larger = findable(panel, 2 * items), findable(2 * panel, items)
    if not (wider and larger):
        return "It needs more items, and more listeners or more time for each."
    more = "items" if wider < larger else "listeners" if larger < wider else "of both"
    return (
        f"More {more} would help most: the figure would be {wider:g} "
        f"with {panel} listeners on {2 * items} items, and {larger:g} with {2 * panel} listeners on {items}."
    )
