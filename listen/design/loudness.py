"""The gains that clips play at. Louder reads as "more" of almost anything, so clips are matched."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import batched
from statistics import median_low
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
SPIKE_DB = 10  # at one loudness, working renders of an item differ in their peaks by less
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


def _at_goal(clip: Excerpt, goal: float | None) -> Excerpt:
    lufs = level(clip).lufs
    return clip if goal is None or lufs is None else replace(clip, gain=10 ** ((goal - lufs) / 20))


def spiky(clips: Sequence[Excerpt], goal: float | None) -> list[Excerpt]:
    """Those that would clip at the goal's loudness, with peaks far above those of the others."""
    if goal is None:
        return []
    audible = (clip for clip in clips if level(clip).lufs is not None)
    peaks = {clip: level(clip).peak * _at_goal(clip, goal).gain for clip in audible}
    limit = max(FULL_SCALE, median_low(peaks.values() or [0]) * 10 ** (SPIKE_DB / 20))
    return [clip for clip, peak in peaks.items() if peak > limit]


def levelled(
    clips: Sequence[Excerpt], goal: float | None, apart: Sequence[Excerpt] = ()
) -> tuple[Excerpt, ...]:
    """Each at the goal's loudness, if there is one, and all lowered together if any would then clip.

    Those that are set `apart` take no others down with them.
    """
    shared = headroom(_at_goal(clip, goal) for clip in clips if clip not in apart)
    raised = [_at_goal(clip, goal) for clip in clips]
    return tuple(replace(clip, gain=clip.gain * min(shared, headroom([clip]))) for clip in raised)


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
