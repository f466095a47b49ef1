"""One listener's order of a study's trials, and which way round each is shown."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle
from random import Random

from listen.design.methods import METHODS

REPEAT_GAP = 10  # a repeat comes at least this many trials after its original


@dataclass(frozen=True)
class Card:
    """What ordering needs to know of a trial."""

    id: int
    method: str
    role: str
    condition: int | None
    original: int | None
    expected: str
    clips: Hashable  # equal for trials that play the same clips

    @property
    def group(self) -> Hashable:
        """Trials of one group are kept apart. Those of no condition may stand anywhere."""
        return self.condition if self.condition is not None else ("alone", self.id)


def listener_order(cards: Sequence[Card], rng: Random) -> list[tuple[int, bool]]:
    """Each trial's id, and whether `b` is shown as A. A method's trials stay together, as one block."""
    swapped = _swaps([card for card in cards if not METHODS[card.method].is_rating], rng)
    order = [card for block in _blocks(cards, rng) for card in _delay_repeats(_spread(block, rng), rng)]
    return [(card.id, swapped.get(card.id, False)) for card in order]


def _blocks(cards: Sequence[Card], rng: Random) -> list[list[Card]]:
    """The practice comes first and the ratings last, with the other methods shuffled between them."""
    blocks: dict[tuple[bool, str], list[Card]] = {}
    for card in cards:
        blocks.setdefault((card.role == "practice", card.method), []).append(card)
    shuffled = rng.sample(list(blocks.values()), len(blocks))
    return sorted(
        shuffled, key=lambda block: (block[0].role != "practice", METHODS[block[0].method].is_rating)
    )


def _swaps(cards: list[Card], rng: Random) -> dict[int, bool]:
    """Put the right answer under A and B in turn, through a condition's trials sorted by side and by pair.

    That balances it within the study, each condition, each side and each pair that is asked twice.
    """
    firsts = _grouped([card for card in cards if card.original is None], rng)
    right_is_b = cycle(rng.sample([False, True], 2))
    swapped = {card.id: next(right_is_b) != (card.expected == "b") for card in firsts}
    return swapped | {card.id: not swapped[card.original] for card in cards if card.original is not None}


def _grouped(cards: list[Card], rng: Random) -> list[Card]:
    """In random order, but for each condition, side and pair staying together."""
    luck: dict[Hashable, float] = {}

    def place(card: Card) -> list[float]:
        key = (card.role, card.condition, card.expected, card.clips, card.id)
        return [luck.setdefault(key[:depth], rng.random()) for depth in range(2, len(key) + 1)]

    return sorted(cards, key=place)


def _spread(block: list[Card], rng: Random) -> list[Card]:
    """Shuffle, with a group twice running only as often as its size forces."""
    pool = rng.sample(block, len(block))
    largest, size = Counter(card.group for card in pool).most_common(1)[0]
    surplus = [card for card in pool if card.group == largest][: max(0, 2 * size - len(pool) - 1)]
    order = _never_twice_running(_without(pool, surplus))
    for card in surplus:
        order.insert(rng.randint(0, len(order)), card)
    return order


def _without(cards: list[Card], unwanted: Iterable[Card]) -> list[Card]:
    ids = {card.id for card in unwanted}
    return [card for card in cards if card.id not in ids]


def _never_twice_running(pool: list[Card]) -> list[Card]:
    """Deal from the pool in its order, passing over the group just dealt. No group may outnumber the rest."""
    left = Counter(card.group for card in pool)
    order: list[Card] = []
    while pool:
        crowded = 2 * max(left.values()) > len(pool)  # it needs every other place from here on
        due = left.most_common(1)[0][0] if crowded else None
        last = order[-1].group if order else None
        place = next(i for i, c in enumerate(pool) if (c.group == due if crowded else c.group != last))
        order.append(pool.pop(place))
        left[order[-1].group] -= 1
    return order


def _delay_repeats(order: list[Card], rng: Random) -> list[Card]:
    """Exchange trials for as long as that moves a repeat on towards its gap and crowds no group."""
    block = _Block(order)
    while any([block.widen(card, rng) for card in order if card.original is not None]):  # noqa: C419
        pass
    return block.order


class _Block:
    def __init__(self, order: list[Card]) -> None:
        self.order = list(order)
        self.place = {card.id: place for place, card in enumerate(order)}
        repeats = [(card.original, card.id) for card in order if card.original is not None]
        self.couple = {member: couple for couple in repeats for member in couple}

    def widen(self, repeat: Card, rng: Random) -> bool:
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
