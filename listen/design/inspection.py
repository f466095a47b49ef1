"""What the plan points out about a study's clips: silence, twins, and what else could tell two apart."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
lazy from scipy.signal import correlate, correlation_lags

from listen.design.loudness import level
from listen.design.trials import Audio, whole
from listen.notes import Note, examples
from scoring.audio.constants import LENGTH_TOLERANCE_SECONDS
lazy from scoring.audio.decoding.files import read_audio

Couple = tuple[Audio, Audio]

IN_STEP_MS = 10
COMPARED_SECONDS = 10  # of each clip's start
SMOOTHING_MS = 20
LEAST_LIKENESS = 0.7  # of two envelopes at their best lag; under it, the clips are not one performance
LEAST_GAIN = 0.005  # over their likeness in step; under it, the sound is too steady for a lag to show


def silent(clips: Iterable[Audio]) -> list[Note]:
    return examples("silent", [clip.name for clip in clips if level(whole(clip)).lufs is None])


def identical(couples: Sequence[Couple]) -> list[Note]:
    same = [f"{a.name} against {b.name}" for a, b in couples if a.sound == b.sound]
    return examples("same audio", same, total=len(couples))


def twins(groups: Iterable[Iterable[Audio]]) -> list[Note]:
    """Within each group, the clips that have an earlier one's samples."""
    found = []
    for group in groups:
        firsts: dict[str, Audio] = {}
        found += [
            f"{first.name} and {clip.name}"
            for clip in group
            if (first := firsts.setdefault(clip.sound, clip)) is not clip
        ]
    return examples("twins", found)


def unequal(couples: Sequence[Couple]) -> list[Note]:
    found = [(a, b) for a, b in couples if abs(a.seconds - b.seconds) > LENGTH_TOLERANCE_SECONDS]
    return examples("unequal lengths", [f"{a.name} against {b.name}" for a, b in found], total=len(couples))


def out_of_step(couples: Sequence[Couple]) -> list[Note]:
    lags = [(a, b, lag_ms(a, b)) for a, b in couples]
    late = [(b, a, lag) if lag > 0 else (a, b, -lag) for a, b, lag in lags if abs(lag) > IN_STEP_MS]
    found = [f"{one.name} is {ms} ms behind {other.name}" for one, other, ms in late]
    return examples("out of step", found, total=len(couples))


def lag_ms(a: Audio, b: Audio) -> int:
    """How much later `b` is than `a`, or 0 where that cannot be told.

    Envelopes are compared, and not waveforms, which a neural codec or a vocoder does not keep.
    """
    first, second = _envelope(a), _envelope(b)
    likeness, lags = correlate(second, first), correlation_lags(len(second), len(first))
    best, in_step = likeness.argmax(), likeness[abs(lags) <= IN_STEP_MS // 2].max()
    return int(lags[best]) if likeness[best] > max(LEAST_LIKENESS, in_step + LEAST_GAIN) else 0


def _envelope(clip: Audio) -> NDArray[np.float64]:
    """One value a millisecond, with a mean of 0 and a norm of 1."""
    samples, rate = read_audio(clip.path, min(clip.frames, COMPARED_SECONDS * clip.rate))
    milliseconds = np.arange(len(samples)) * 1000 // rate
    rectified = np.bincount(milliseconds, abs(samples).sum(axis=1)) / np.bincount(milliseconds)
    smooth = np.convolve(rectified - rectified.mean(), np.hanning(SMOOTHING_MS + 1), "same")
    return smooth / (np.linalg.norm(smooth) or 1)
