"""A clip against its zero clip: deltas, identity and guards."""

import math

import numpy as np

from scoring.audio.analysis import Analysis, Sound
from scoring.audio.framing import Series
from scoring.audio.measures import Comparison, deltas
from scoring.contract import constants as c

# The series are logarithms and shares, so one that varies less than this differs only by float32's rounding.
CONSTANT_VARIANCE = 1e-12


def compare(clip: Analysis, zero: Analysis) -> Comparison:
    changes = deltas(clip.features, zero.features)
    identity, guards = dict.fromkeys(c.IDENTITY_SERIES, 0.0), dict.fromkeys(c.GUARD_LIMITS, 0.0)
    if clip.sound and zero.sound:
        identity = _identity(clip.sound, zero.sound)
        guards |= _guards(clip.sound, zero.sound, changes)
    return Comparison(clip.features["rms"], zero.features["rms"], changes, identity, guards)


def _identity(clip: Sound, zero: Sound) -> dict[str, float]:
    return {
        "onset": correlation(clip.onset, zero.onset, max_lag=c.MAX_LAG_FRAMES),
        "envelope": correlation(clip.envelope, zero.envelope, max_lag=c.MAX_LAG_FRAMES),
        "chroma": correlation(clip.chroma, zero.chroma, max_lag=0),
    }


def _guards(clip: Sound, zero: Sound, changes: dict[str, float]) -> dict[str, float]:
    guards = {
        "flatness": changes["flatness"],
        "hi4k": changes["hi4k"],
        "crest": abs(changes["crest"]),
        "roughness": clip.roughness - zero.roughness,
    }
    if not len(zero.treble_shape):  # the rate has no bins above 4 kHz
        return guards
    return guards | {
        "air": math.log(clip.air / zero.air),
        "fill": math.log(clip.fill / zero.fill),
        "shape": float(np.abs(clip.treble_shape - zero.treble_shape).sum()) / 2 * (changes["hi4k"] > 0),
        "flicker": 1 - correlation(clip.log_treble, zero.log_treble, max_lag=c.MAX_LAG_FRAMES),
    }


def correlation(a: Series, b: Series, *, max_lag: int) -> float:
    """Pearson's r over the common length, at the best lag. Each lag's is computed on its own overlap."""
    length = min(len(a), len(b))
    a, b = a[:length] - a[:length].mean(), b[:length] - b[:length].mean()
    ones, margin = np.ones(length), np.zeros(max_lag)
    overlaps = length - np.abs(np.arange(-max_lag, max_lag + 1))

    def mean_product(x: Series, y: Series) -> Series:
        means: Series = np.correlate(np.concatenate([margin, x, margin]), y) / overlaps
        return means

    mean_a, mean_b = mean_product(a, ones), mean_product(ones, b)
    variance_a = mean_product(a * a, ones) - mean_a**2
    variance_b = mean_product(ones, b * b) - mean_b**2
    constant_a, constant_b = variance_a < CONSTANT_VARIANCE, variance_b < CONSTANT_VARIANCE
    either = constant_a | constant_b
    r = (mean_product(a, b) - mean_a * mean_b) / np.sqrt(np.where(either, 1, variance_a * variance_b))
    return min(max(float(np.where(either, constant_a & constant_b, r).max()), -1.0), 1.0)
