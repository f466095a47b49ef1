"""What a design is made from, and what it comes to. None of it knows the database."""

from dataclasses import dataclass, field
from pathlib import Path

from listen.methods import METHODS
from listen.notes import Note
from scoring.renders.names import Seed


@dataclass(frozen=True)
class Audio:
    """A clip, under the name that it was brought with. Equal bytes are equal audio, whatever their names."""

    hash: str
    name: str = field(compare=False)
    path: Path = field(compare=False)
    rate: int
    frames: int
    fingerprint: str = field(default="", compare=False)  # of its samples, where that is known

    @property
    def seconds(self) -> float:
        return self.frames / self.rate

    @property
    def sound(self) -> str:
        """Equal for clips of the same samples, whatever their files' formats and tags."""
        return self.fingerprint or self.hash


@dataclass(frozen=True)
class Excerpt:
    """A clip as a trial plays it: its first `frames`, times `gain`."""

    audio: Audio
    frames: int
    gain: float = 1
    system: ConditionDraft | None = None

    @property
    def seconds(self) -> float:
        return self.frames / self.audio.rate


def cut(audio: Audio, seconds: float) -> Excerpt:
    return Excerpt(audio, min(audio.frames, round(seconds * audio.rate)))


def whole(audio: Audio) -> Excerpt:
    return Excerpt(audio, audio.frames)


@dataclass(frozen=True)
class ConditionDraft:
    name: str
    method: str
    candidate: int | None = None
    batch: int | None = None
    low_scorer: bool = False
    role: str = ""


# Equal only to itself: a study may ask one question several times.
@dataclass(frozen=True, eq=False)
class TrialDraft:
    """A trial before it is stored. The fields are those of `listen.models.Trial`."""

    method: str
    role: str
    stimuli: tuple[Excerpt, ...]
    expected: int | None = None
    condition: ConditionDraft | None = None
    original: TrialDraft | None = None
    question: str = ""
    hint: str = ""
    item: str = ""
    text: str = ""
    side: str = ""
    seed: Seed | None = None
    level_gap: float = 0  # dB between its clips, as they are played

    @property
    def seconds(self) -> float:
        return METHODS[self.method].usual_seconds([each.seconds for each in self.stimuli], self.expected)

    @property
    def conditions(self) -> list[ConditionDraft]:
        return [each for each in (self.condition, *(clip.system for clip in self.stimuli)) if each]


def pair_item(pair: tuple[Excerpt, ...], side: str = "") -> str:
    """The same for the same two clips, in any study. A slider that does nothing still has two sides."""
    return " ".join([*sorted(each.audio.hash[:16] for each in pair), side]).strip()


@dataclass(frozen=True)
class Design:
    trials: list[TrialDraft]
    seed: int  # of its random choices, and later of each listener's order
    loudness_matched: bool
    notes: list[Note] = field(default_factory=list)  # what the study goes without
    subset: int | None = None  # each listener hears at most this many tests of a condition
    stride: int = 1  # this many tests in a row hold each system equally often
    settings: dict[str, dict[str, object]] = field(default_factory=dict)  # of the blocks, by method

    @property
    def conditions(self) -> list[ConditionDraft]:
        return list(dict.fromkeys(condition for trial in self.trials for condition in trial.conditions))
