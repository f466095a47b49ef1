"""What can be asked about a clip, and what comes back. Plain values: no arrays, and every number finite."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from scoring.audio.constants import FEATURES
lazy from scoring.audio.waveform import Waveform

Value = tuple[float, ...]  # a metric's, for one clip; a number is a vector of one


@dataclass(frozen=True)
class NoValue:
    reason: str  # follows the clip's name: "has no voiced frames."
    is_final: bool = False  # another try would end the same way, so it is cached


class Evaluable(Protocol):
    """What measuring needs of a `scoring.metrics.Metric`."""

    @property
    def name(self) -> str: ...
    @property
    def key(self) -> str: ...
    @property
    def needs_reference(self) -> bool: ...
    @property
    def shares_pass(self) -> bool: ...
    @property
    def time_limit(self) -> float: ...
    def evaluate(self, clip: Waveform, reference: Waveform | None) -> Value | NoValue: ...


@dataclass(frozen=True)
class Request:
    """A clip to measure and, if it has one, the zero clip to compare it with."""

    path: Path
    zero: Path | None = None
    level_only: bool = False  # check the clip and take its level, at a tenth of the cost
    window: float | None = None  # seconds; compare each whole window of this length, and not the whole clip
    loose: bool = False  # compare it with a zero clip of any length, channels and rate
    metrics: tuple[Evaluable, ...] = ()


@dataclass(frozen=True)
class ClipInfo:
    hash: str  # SHA-256 of the bytes that were measured
    rate: int
    channels: int
    frames: int
    rms: float
    downmix_rms: float  # for the record, never scored
    peak: float = 0  # the largest absolute sample
    fingerprint: str = ""  # follows the samples, so the same audio has the same one in any lossless file

    @property
    def seconds(self) -> float:
        return self.frames / self.rate

    @property
    def downmix_gap_db(self) -> float:
        """How much level a mono downmix loses to whatever is out of phase."""
        return 20 * math.log10(self.rms / self.downmix_rms)


@dataclass(frozen=True)
class Comparison:
    """A clip against its zero clip."""

    rms: float
    zero_rms: float
    deltas: dict[str, float]
    identity: dict[str, float]
    guards: dict[str, float]


@dataclass(frozen=True)
class Measured:
    clip: ClipInfo
    # Of a whole clip, unless `level_only`. A clip with no spectrum has rms and nothing else.
    features: dict[str, float] = field(default_factory=dict)
    comparison: Comparison | None = None  # likewise, if there is a zero clip
    windows: list[Comparison] = field(default_factory=list)  # number i starts at i x `window` seconds
    # Each metric that was asked for is in one of these, by its name.
    values: dict[str, Value] = field(default_factory=dict)
    failures: dict[str, str] = field(default_factory=dict)  # the reason, which follows the clip's name


@dataclass(frozen=True)
class Problem:
    """Why a request has no measures."""

    path: Path  # the clip, or its zero clip if the fault is there
    reason: str  # follows the file's name: "is cut short: ... Render it again."

    def __str__(self) -> str:
        return f"{self.path} {self.reason}"


Outcomes = dict[Request, Measured | Problem]
Measurer = Callable[[Iterable[Request]], Outcomes]
Progress = Callable[[int, int], None]  # requests done, of how many


def deltas(features: Mapping[str, float], zero: Mapping[str, float]) -> dict[str, float]:
    """Each feature's change from the zero clip's, or 0 where either clip lacks it."""
    return {
        name: delta(name, features[name], zero[name]) if name in features and name in zero else 0.0
        for name in FEATURES
    }


def delta(feature: str, value: Any, zero: Any, log: Callable[[Any], Any] = math.log) -> Any:
    """Of two numbers, or of two arrays with NumPy's `log`. Width is in decibels already."""
    return value - zero if feature == "width" else log(value / zero)
