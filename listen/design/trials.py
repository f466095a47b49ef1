"""What a design is made from, and what it comes to. None of it knows the database."""

from dataclasses import dataclass, field
from pathlib import Path

from listen.design.timing import audio_seconds


@dataclass(frozen=True)
class Audio:
    """A clip, under the name that it was brought with. Equal bytes are equal audio, whatever their names."""

    hash: str
    name: str = field(compare=False)
    path: Path = field(compare=False)
    rate: int
    frames: int

    @property
    def seconds(self) -> float:
        return self.frames / self.rate


@dataclass(frozen=True)
class Slot:
    """A clip as a trial plays it: its first `frames`, times `gain`."""

    audio: Audio
    frames: int
    gain: float = 1

    @property
    def seconds(self) -> float:
        return self.frames / self.audio.rate


def cut(audio: Audio, seconds: float) -> Slot:
    return Slot(audio, min(audio.frames, round(seconds * audio.rate)))


def whole(audio: Audio) -> Slot:
    return Slot(audio, audio.frames)


@dataclass(frozen=True)
class ConditionDraft:
    name: str
    method: str
    candidate: int | None = None
    batch: int | None = None
    low_scorer: bool = False


# Equal only to itself: a study may ask one question several times.
@dataclass(frozen=True, eq=False)
class TrialDraft:
    """A trial before it is stored. The fields are those of `listen.models.Trial`."""

    method: str
    role: str
    a: Slot
    b: Slot | None = None
    expected: str = ""
    condition: ConditionDraft | None = None
    original: "TrialDraft | None" = None
    question: str = ""
    hint: str = ""
    side: str = ""
    seed: int | None = None
    level_gap: float = 0  # dB between the two clips, as they are played

    @property
    def seconds(self) -> float:
        return audio_seconds(self.method, self.expected, self.a.seconds, self.b.seconds if self.b else 0)


@dataclass(frozen=True)
class Design:
    trials: list[TrialDraft]
    seed: int  # of its random choices, and later of each listener's order
    loudness_matched: bool
    notes: list[str] = field(default_factory=list)  # sentences on what the study goes without
    subset: int | None = None  # each listener hears at most this many tests of a condition
    screening: tuple[float, ...] = ()  # seconds of audio in each step that comes before the trials

    @property
    def conditions(self) -> list[ConditionDraft]:
        return list(dict.fromkeys(trial.condition for trial in self.trials if trial.condition))
