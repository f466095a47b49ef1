"""The gains that clips play at. Louder reads as "more" of almost anything, so clips are matched."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import batched
from typing import Literal

import numpy as np
lazy from pyloudnorm import Meter

from listen.design.trials import Audio, Excerpt
from scoring.audio.decoding.formats import ClipError
from scoring.inputs.errors import InputError
lazy from scoring.audio.decoding.files import AudioFile

FULL_SCALE = 1.0
GATE_LUFS = -70.0  # BS.1770 measures nothing under this
BLOCK_SECONDS = 0.4  # nor anything shorter than this
PIECES_AT_ONCE = 8  # about 45 s. Metering ten minutes in one go takes most of a gigabyte
BOTH_EARS_DB = 10 * math.log10(2)  # a mono clip plays in two channels

# The loudness that both clips of a pair are brought to: clip b's, the mean of the two, or each its own.
Target = Literal["b", "mean", "own"]


@dataclass(frozen=True)
class Level:
    lufs: float | None  # None where the clip is too quiet to measure
    peak: float


def level(clip: Excerpt) -> Level:
    """Of the part that plays, before its gain."""
    return _measure(clip.audio, clip.frames)


@lru_cache(maxsize=2**16)
def _measure(audio: Audio, frames: int) -> Level:
    blocks, peak = list[float](), 0.0
    try:
        file = AudioFile(audio.path)
        meter = Meter(file.rate)
        for pieces in batched(file.pieces(0, frames), PIECES_AT_ONCE, strict=False):
            samples = np.hstack(pieces).T
            # What is shorter than the meter's block is measured as if it played several times over.
            times = int(BLOCK_SECONDS * file.rate) // len(samples) + 1
            meter.integrated_loudness(np.tile(samples, (times, 1)))
            blocks += meter.blockwise_loudness
            peak = max(peak, float(abs(samples).max()))
    except ClipError as error:
        raise InputError(f"{audio.path} {error}") from error
    # BS.1770's two gates, over the blocks of the whole clip.
    if not (powers := np.array([10 ** (lufs / 10) for lufs in blocks if lufs > GATE_LUFS])).size:
        return Level(None, peak)
    power = powers[powers > powers.mean() / 10].mean()
    return Level(10 * math.log10(power) + BOTH_EARS_DB * (file.channels == 1), peak)


def played_lufs(clip: Excerpt) -> float:
    """With its gain. A clip too quiet to measure counts as the least that can be."""
    lufs = level(clip).lufs
    return GATE_LUFS if lufs is None or not clip.gain else lufs + 20 * math.log10(clip.gain)


def levelled(clips: Sequence[Excerpt], goal: float | None) -> tuple[Excerpt, ...]:
    """Each at the goal's loudness, if there is one, and all lowered together if any would then clip."""

    def at_goal(clip: Excerpt) -> Excerpt:
        lufs = level(clip).lufs
        return clip if goal is None or lufs is None else replace(clip, gain=10 ** ((goal - lufs) / 20))

    clips = list(map(at_goal, clips))
    return scaled(clips, headroom(clips))


def matched(a: Excerpt, b: Excerpt, target: Target) -> tuple[Excerpt, Excerpt, float]:
    """The two with their gains, and the gap that is left. A silent clip leaves nothing to match."""
    first, second = level(a).lufs, level(b).lufs
    goals = {} if first is None or second is None else {"b": second, "mean": (first + second) / 2}
    a, b = levelled((a, b), goals.get(target))
    return a, b, gap((a, b))


def gap(clips: Sequence[Excerpt]) -> float:
    """Decibels between the loudest and the quietest, as they play."""
    return max(map(played_lufs, clips)) - min(map(played_lufs, clips))


def headroom(clips: Iterable[Excerpt]) -> float:
    """The gain that keeps all of them from clipping, and never raises them."""
    return FULL_SCALE / max(FULL_SCALE, *(level(clip).peak * clip.gain for clip in clips))


def scaled(clips: Iterable[Excerpt], gain: float) -> tuple[Excerpt, ...]:
    return tuple(replace(clip, gain=clip.gain * gain) for clip in clips)
