"""What a method is, and its two families: picking one clip, and rating clips on a scale.

A trial's stimuli are numbered from 0. An `order` lists those numbers as one listener is shown them, so "A" on
the screen is a label, and `a` is stimulus 0.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from scoring.inputs.errors import InputError

PAIR = ("a", "b")  # stimuli 0 and 1, in researchers' files
TIE = 0.5  # stored for a pick of neither: halfway between the two
INDIFFERENCE = 0.05  # the gap in quality under which a simulated listener calls a tie

Order = Sequence[int]
# From the systems and the one that is the reference, to the systems in each of an item's trials.
Lineups = Callable[[Sequence[str], str], list[tuple[str, ...]]]


def gettext_noop(sentence: str) -> str:
    """Marks words that listeners read, for the translators. They are translated when a card is built."""
    return sentence


def no_lineups(systems: Sequence[str], reference: str) -> list[tuple[str, ...]]:
    return []


class Choice(NamedTuple):
    label: str
    detail: str = ""
    value: int | None = None  # its number on a scale


class Mark(NamedTuple):
    """A response before it is stored: a stimulus and its rating, or no stimulus and the one picked."""

    stimulus: int | None
    value: float


@dataclass(frozen=True, kw_only=True)
class Method(ABC):
    """A block's settings replace fields of the same name, such as `question`, `words` and `ties`."""

    name: str
    title: str  # for researchers
    summary: str = ""  # what the listener does, where researchers choose among methods
    question: str  # for a trial that has none of its own
    instructions: str  # for listeners, before the first trial of this kind
    advice: str = ""  # under every trial
    widget: str = "buttons"
    labels: tuple[str, ...] = ("A", "B")  # of the clips, in playing order
    choices: tuple[Choice, ...]
    words: Sequence[str] = ()  # a researcher's own labels for the choices
    swaps: bool = False  # its two stimuli are shown either way round
    padded: bool = False  # silence brings its clips to one length, since a length would tell them apart
    two_sided: bool = False  # neither clip is right, so `a` is counted, and either may win
    stage: int = 1  # blocks come in this order, and those of one stage are shuffled
    for_pairs: bool = False  # a CSV of pairs may name it
    # For a method that compares systems.
    lineups: Lineups = no_lineups
    needs_reference: bool = False
    anchored: bool = False  # low-passed copies of the reference join the systems
    most_systems: int | None = None

    @property
    def is_rating(self) -> bool:
        return isinstance(self, Rating)

    @property
    def offered(self) -> tuple[Choice, ...]:
        """The choices as listeners see them."""
        if not self.words:
            return self.choices
        return tuple(Choice(word, "", own.value) for word, own in zip(self.words, self.choices, strict=True))

    def labels_for(self, order: Order) -> tuple[str, ...]:
        return self.labels

    def arrange(self, stimuli: int, swapped: bool, rng: Random) -> list[int]:
        """One listener's order of a trial with so many stimuli."""
        return [1, 0] if swapped else list(range(stimuli))

    def slots(self, order: Order, expected: int | None) -> Order:
        """The stimulus that plays under each label."""
        return order

    def lengths(self, seconds: Sequence[float], order: Order, expected: int | None) -> list[float]:
        """How long each slot plays, where the stimuli last these seconds."""
        return [max(seconds) if self.padded else seconds[slot] for slot in self.slots(order, expected)]

    def least_seconds(self, lengths: Sequence[float]) -> float:
        """What must be heard before an answer."""
        return sum(lengths)

    def usual_seconds(self, seconds: Sequence[float], expected: int | None) -> float:
        """What a trial is planned to take, before its answer, where the stimuli last these seconds."""
        return sum(self.lengths(seconds, range(len(seconds)), expected))

    @abstractmethod
    def marks(self, order: Order, sent: int | Sequence[int]) -> list[Mark]:
        """What to store for a button, counted from 0, or for ratings. Raises InputError if it cannot be."""

    @abstractmethod
    def answer_for(self, qualities: Sequence[float]) -> int | Sequence[int]:
        """What a simulated listener sends, who hears these qualities from 0 to 1, in the order shown."""

    @abstractmethod
    def spelled(self, value: float) -> str:
        """A stored value, as exports give it."""

    def is_correct(self, value: float, expected: int | None) -> bool | None:
        """None for a rating or a tie. Where there is no right answer, it says that `a` was picked."""
        return None if self.is_rating or value == TIE else value == (expected or 0)

    def _button(self, sent: int | Sequence[int]) -> int:
        if not isinstance(sent, int) or sent not in range(len(self.offered)):
            raise InputError(f"choice: this trial has {len(self.offered)} answers, numbered from 0.")
        return sent


@dataclass(frozen=True, kw_only=True)
class Pick(Method):
    """The listener picks one clip, and the number of its stimulus is stored."""

    advice: str = gettext_noop("Can't tell? Guess.")
    # Under a button that plays A, a second plain "A" would be a puzzle.
    choices: tuple[Choice, ...] = (Choice(gettext_noop("Choose A")), Choice(gettext_noop("Choose B")))
    swaps: bool = True
    ties: bool = False

    def __post_init__(self) -> None:
        if self.ties:  # there is a button for those who can't tell
            object.__setattr__(self, "advice", "")

    @property
    def offered(self) -> tuple[Choice, ...]:
        return super().offered + (Choice(gettext_noop("No preference")),) * self.ties

    def marks(self, order: Order, sent: int | Sequence[int]) -> list[Mark]:
        return [Mark(None, (*order, TIE)[self._button(sent)])]

    def answer_for(self, qualities: Sequence[float]) -> int | Sequence[int]:
        first, second = qualities
        return len(qualities) if self.ties and abs(first - second) < INDIFFERENCE else int(second > first)

    def spelled(self, value: float) -> str:
        return "tie" if value == TIE else PAIR[int(value)]


@dataclass(frozen=True, kw_only=True)
class Rating(Method):
    """The listener rates the trial's last stimulus, and the choice's number is stored."""

    widget: str = "scale"

    @property
    def scale(self) -> tuple[float, float]:
        """The lowest and highest rating."""
        values = [choice.value or 0 for choice in self.choices]
        return min(values), max(values)

    def marks(self, order: Order, sent: int | Sequence[int]) -> list[Mark]:
        return [Mark(len(order) - 1, self.choices[self._button(sent)].value or 0)]

    def answer_for(self, qualities: Sequence[float]) -> int | Sequence[int]:
        return round((1 - qualities[-1]) * (len(self.choices) - 1))

    def spelled(self, value: float) -> str:
        return f"{value:zg}"


def scale_of(top: int, *labels: str) -> tuple[Choice, ...]:
    """Choices that count down from `top`."""
    return tuple(Choice(label, value=top - step) for step, label in enumerate(labels))
