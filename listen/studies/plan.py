"""What a study will cost its listeners, and what it can find, before any of them is asked."""

from dataclasses import dataclass

from listen.design.subsets import workload
from listen.design.trials import Design
from listen.methods import METHODS
from listen.notes import worded
from listen.stats.power import power
from listen.studies.options import Setup

ACCURACIES = (60, 70, 80, 90)  # percent
LISTENERS = (1, 3, 5, 10, 20)
ENOUGH_POWER = 0.8


@dataclass(frozen=True)
class PowerTable:
    """For the conditions with the fewest trials, which are the hardest to certify."""

    trials: int  # for one listener, on one condition
    two_sided: bool
    power: float  # with the planned listeners, at the accuracy asked about
    summary: str
    listeners: list[int]
    rows: dict[int, list[float]]  # accuracy in percent -> power, for each number of listeners

    @property
    def is_enough(self) -> bool:
        return self.power >= ENOUGH_POWER


@dataclass(frozen=True)
class Outlook:
    trials: int  # for one listener
    minutes: int
    conditions: list[str]
    planned_listeners: int
    subset: int | None
    power: list[PowerTable]  # one for the conditions with a right answer, and one for preferences
    notes: list[str]


def outlook(design: Design, setup: Setup) -> Outlook:
    load = workload(design)
    fewest: dict[bool, int] = {}
    for condition, trials in load.judged.items():
        two_sided = METHODS[condition.method].two_sided
        fewest[two_sided] = min(trials, fewest.get(two_sided, trials))
    tables = [_power_table(trials, two_sided, setup) for two_sided, trials in sorted(fewest.items())]
    names = [condition.name for condition in design.conditions]
    return Outlook(
        load.trials, load.minutes, names, setup.listeners, design.subset, tables, worded(design.notes)
    )


def _power_table(trials: int, two_sided: bool, setup: Setup) -> PowerTable:
    listeners = sorted({*LISTENERS, setup.listeners})
    rows = {
        accuracy: [power(accuracy / 100, trials, count, two_sided) for count in listeners]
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
    return PowerTable(trials, two_sided, planned, summary, listeners, rows)
