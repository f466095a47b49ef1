"""The gains that clips play at. Louder reads as "more" of almost anything, so a pair is matched."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from listen.design.trials import Audio, Excerpt

FULL_SCALE = 1.0
GATE_LUFS = -70.0  # BS.1770 measures nothing under this
BOTH_EARS_DB = 10 * math.log10(2)  # a mono clip plays in two channels

# The loudness that both clips of a pair are brought to: clip b's, the mean of the two, or each its own.
Target = Literal["b", "mean", "own"]


@dataclass(frozen=True)
class Level:
    lufs: float | None  # None where the clip is too quiet to measure
    peak: float


@dataclass(frozen=True)
class Gains:
    a: float
    b: float
    gap: float  # dB between the clips, with these gains


def level(slot: Excerpt) -> Level:
    """Of the part that plays, before its gain."""
    return _measure(slot.audio, slot.frames)


@lru_cache(maxsize=2**15)
def _measure(audio: Audio, frames: int) -> Level:
    from pyloudnorm import Meter

    from scoring.audio.files import read_audio

    samples, rate = read_audio(audio.path)
    samples = samples[:frames]
    lufs = float(Meter(rate).integrated_loudness(samples)) + BOTH_EARS_DB * (samples.shape[1] == 1)
    return Level(lufs if math.isfinite(lufs) else None, float(abs(samples).max()))


def pair_gains(a: Level, b: Level, target: Target) -> Gains:
    """A clip too quiet to measure stays as it is, and gives its partner nothing to match."""
    a_db = b_db = 0.0
    if target != "own" and a.lufs is not None and b.lufs is not None:
        goal = b.lufs if target == "b" else (a.lufs + b.lufs) / 2
        a_db, b_db = goal - a.lufs, goal - b.lufs
    a_gain, b_gain = 10 ** (a_db / 20), 10 ** (b_db / 20)
    room = headroom(max(a.peak * a_gain, b.peak * b_gain))
    return Gains(a_gain * room, b_gain * room, abs(loudness(a) + a_db - loudness(b) - b_db))


def matched(a: Excerpt, b: Excerpt, target: Target) -> tuple[Excerpt, Excerpt, float]:
    """The two slots with their gains, and the gap that is left between them."""
    gains = pair_gains(level(a), level(b), target)
    return replace(a, gain=gains.a), replace(b, gain=gains.b), gains.gap


def loudness(measured: Level) -> float:
    return GATE_LUFS if measured.lufs is None else measured.lufs


def headroom(peak: float) -> float:
    """The gain that keeps this peak from clipping, and never raises it."""
    return FULL_SCALE / max(peak, FULL_SCALE)
