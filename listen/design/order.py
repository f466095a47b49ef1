"""One listener's order of a study's trials, and of the stimuli in each."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle
from random import Random

from listen.methods import METHODS, headphones

REPEAT_GAP = 10  # a repeat comes at least this many trials after its original


@dataclass(frozen=True)
class Outline:
    """What ordering needs to know of a trial."""

    id: int
    method: str
    role: str
    condition: int | None
    original: int | None
    expected: int | None
    item: str
    stimuli: int
    position: int  # of its block
    systems: Hashable = None  # equal for trials that compare the same systems

    @property
    def group(self) -> Hashable:
        """Trials of one group are kept apart. Those of no condition and no item may stand anywhere."""
        return self.condition if self.condition is not None else self.item or ("alone", self.id)


def listener_order(trials: Sequence[Outline], rng: Random) -> list[tuple[int, list[int]]]:
    """Each step's trial, and the order of its stimuli. A block's trials stay together."""
    swapped = _swaps([trial for trial in trials if METHODS[trial.method].swaps], rng)
    order = [trial for block in _blocks(trials, rng) for trial in _delay_repeats(_spread(block, rng), rng)]
    steps = []
    for trial in order:
        if trial.role == "check":
            steps += headphones.one_round(trial.id, rng)
        else:
            steps.append(
                (trial.id, METHODS[trial.method].arrange(trial.stimuli, swapped.get(trial.id, False), rng))
            )
    return steps


def _blocks(trials: Sequence[Outline], rng: Random) -> list[list[Outline]]:
    """By position, with the practice first. Blocks of one position are shuffled."""
    blocks: dict[tuple[bool, str], list[Outline]] = {}
    for trial in trials:
        blocks.setdefault((trial.role == "practice", trial.method), []).append(trial)
    shuffled = rng.sample(list(blocks.values()), len(blocks))
    return sorted(shuffled, key=lambda block: (block[0].position, block[0].role != "practice"))


def _swaps(trials: list[Outline], rng: Random) -> dict[int, bool]:
    """Put the right answer under A and B in turn, through a condition's trials sorted by side and by pair.

    That balances it within the study, each condition or system, each side and each pair that is asked twice.
    """
    firsts = _grouped([trial for trial in trials if trial.original is None], rng)
    right_is_b = cycle(rng.sample([False, True], 2))
    swapped = {trial.id: next(right_is_b) != (trial.expected == 1) for trial in firsts}
    return swapped | {trial.id: not swapped[trial.original] for trial in trials if trial.original is not None}


def _grouped(trials: list[Outline], rng: Random) -> list[Outline]:
    """In random order, but for each condition, side and pair staying together."""
    luck: dict[Hashable, float] = {}

    def place(trial: Outline) -> list[float]:
        key = (trial.role, trial.condition, trial.systems, trial.expected, trial.item, trial.id)
        return [luck.setdefault(key[:depth], rng.random()) for depth in range(2, len(key) + 1)]

    return sorted(trials, key=place)


def _spread(block: list[Outline], rng: Random) -> list[Outline]:
    """Shuffle, with a group twice running only as often as its size forces."""
    pool = rng.sample(block, len(block))
    largest, size = Counter(trial.group for trial in pool).most_common(1)[0]
    surplus = [trial for trial in pool if trial.group == largest][: max(0, 2 * size - len(pool) - 1)]
    order = _never_twice_running(_without(pool, surplus))
    for trial in surplus:
        order.insert(rng.randint(0, len(order)), trial)
    return order


def _without(trials: list[Outline], unwanted: Iterable[Outline]) -> list[Outline]:
    ids = {trial.id for trial in unwanted}
    return [trial for trial in trials if trial.id not in ids]


def _never_twice_running(pool: list[Outline]) -> list[Outline]:
    """Deal from the pool in its order, passing over the group just dealt. No group may outnumber the rest."""
    left = Counter(trial.group for trial in pool)
    order: list[Outline] = []
    while pool:
        crowded = 2 * max(left.values()) > len(pool)  # it needs every other place from here on
        due = left.most_common(1)[0][0] if crowded else None
        last = order[-1].group if order else None
        place = next(i for i, c in enumerate(pool) if (c.group == due if crowded else c.group != last))
        order.append(pool.pop(place))
        left[order[-1].group] -= 1
    return order


def _delay_repeats(order: list[Outline], rng: Random) -> list[Outline]:
    """Exchange trials for as long as that moves a repeat on towards its gap and crowds no group."""
    spacing = _Spacing(order)
    while any([spacing.widen(trial, rng) for trial in order if trial.original is not None]):  # noqa: C419
        pass
    return spacing.order


class _Spacing:
    def __init__(self, order: list[Outline]) -> None:
        self.order = list(order)
        self.place = {trial.id: place for place, trial in enumerate(order)}
        repeats = [(trial.original, trial.id) for trial in order if trial.original is not None]
        self.couple = {member: couple for couple in repeats for member in couple}

    def widen(self, repeat: Outline, rng: Random) -> bool:
        """Make one exchange that helps this repeat, if it needs one and there is one."""
        couple = self.couple[repeat.id]
        if not self._shortfall(couple):
            return False
        places = rng.sample(range(len(self.order)), len(self.order))
        return any(self._exchange_helps(self.place[member], place) for place in places for member in couple)

    def _exchange_helps(self, one: int, other: int) -> bool:
        shortfall, crowding = self._faults(one, other)
        self._exchange(one, other)
        new_shortfall, new_crowding = self._faults(one, other)
        if new_shortfall < shortfall and new_crowding <= crowding:
            return True
        self._exchange(one, other)
        return False

    def _exchange(self, one: int, other: int) -> None:
        self.order[one], self.order[other] = self.order[other], self.order[one]
        self.place |= {self.order[one].id: one, self.order[other].id: other}

    def _faults(self, *places: int) -> tuple[int, int]:
        """At these places: how far repeats fall short of the gap, and how many neighbours share a group."""
        couples = {self.couple[id] for place in places if (id := self.order[place].id) in self.couple}
        joints = {joint for place in places for joint in (place, place + 1) if 0 < joint < len(self.order)}
        crowding = sum(self.order[joint - 1].group == self.order[joint].group for joint in joints)
        return sum(map(self._shortfall, couples)), crowding

    def _shortfall(self, couple: tuple[int, int]) -> int:
        """Squared, so that a tight block shares out the room that it has."""
        original, repeat = couple
        return max(0, REPEAT_GAP - (self.place[repeat] - self.place[original])) ** 2
