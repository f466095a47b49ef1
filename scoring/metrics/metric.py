"""What a metric is."""

import math
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Literal
lazy from importlib.metadata import version

import numpy as np
from numpy.typing import ArrayLike

from scoring.audio.decoding.formats import ClipError
from scoring.audio.measures import NoValue, Value
from scoring.audio.spectral.analysis import Sound
from scoring.audio.waveform import Waveform

MAX_NUMBERS = 8192  # in one value; the largest embeddings in common use have half as many


class MetricError(Exception):
    """A metric cannot take this clip. The message follows the clip's name: "has no speech in it."."""


@dataclass(frozen=True)
class Metric:
    """docs/plugins.md describes each field."""

    name: str
    compute: Callable[..., ArrayLike]  # of a Waveform, and of its reference's if it needs one
    _: KW_ONLY
    version: int | str = 1
    direction: Literal["higher", "lower"] | None = None  # which is better
    summary: str = ""
    needs_reference: bool = False
    packages: tuple[str, ...] = ()  # the distributions whose versions can change its values
    parts: tuple[str, ...] = ()  # a name for each number of a vector
    logarithmic: bool = False  # a change is the natural log of a ratio, and not a difference
    step: float | None = None  # the change that is one step of a concept measure
    time_limit: float = 120  # seconds, for a clip of up to 10 s
    shares_pass: bool = False  # it reads only `clip.analysis`, and is trusted to run in scoring's own workers
    listed: bool = True  # False for one that only a contract reads

    def __post_init__(self) -> None:
        if self.direction not in ("higher", "lower", None):
            raise ValueError(f"direction is {self.direction!r}, and must be 'higher', 'lower' or None.")
        if self.step is not None and not 0 < self.step < math.inf:
            raise ValueError(f"step is {self.step}, and must be above 0.")

    @cached_property
    def key(self) -> str:
        """Changes whenever its values may have."""
        return " ".join([self.name, str(self.version), *map(version, self.packages)])

    def change(self, value: Value, zero: Value) -> Value:
        """From the zero clip's value to this one, in the units of `step`."""
        pairs = zip(value, zero, strict=True)
        return tuple(math.log(ours / base) if self.logarithmic else ours - base for ours, base in pairs)

    def evaluate(self, clip: Waveform, reference: Waveform | None) -> Value | NoValue:
        """`compute`, with whatever goes wrong in it turned into a reason."""
        if self.needs_reference and not reference:
            return NoValue(f"has no reference, and {self.name} needs one.")
        try:
            return self._checked(
                self.compute(clip, reference) if self.needs_reference else self.compute(clip)
            )
        except MetricError as error:
            return NoValue(str(error), is_final=True)
        except ClipError as error:
            return NoValue(f"or its reference {error}" if reference else str(error))
        except Exception as error:
            return NoValue(f"has no value, because {self.name} raised {type(error).__name__}: {error}")

    def _checked(self, result: ArrayLike) -> Value:
        numbers = np.asarray(result, np.float64).ravel()
        if not 0 < len(numbers) <= MAX_NUMBERS:
            fault = f"{len(numbers):,} numbers, and a value has from 1 to {MAX_NUMBERS:,}"
        elif not np.isfinite(numbers).all():
            fault = "an infinite one" if np.isinf(numbers).any() else "no number (NaN)"
        elif self.logarithmic and numbers.min() <= 0:
            fault = f"{numbers.min():g}, which has no logarithm"
        else:
            return tuple(numbers.tolist())
        raise MetricError(f"has no value, because {self.name} gave {fault}.")


def sound_of(clip: Waveform) -> Sound:
    """For a metric that reads the spectral pass, and has no value for digital silence."""
    if not (sound := clip.analysis.sound):
        raise MetricError("is silent.")
    return sound
