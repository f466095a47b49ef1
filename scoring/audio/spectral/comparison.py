"""A clip against its zero clip: deltas, identity and guards."""

import math

import numpy as np

from scoring.audio import constants as c
from scoring.audio.measures import Comparison, deltas
from scoring.audio.spectral.analysis import Analysis, Sound
from scoring.audio.spectral.framing import Series

# The series are logarithms and shares, so one that varies less than this differs only by float32's rounding.
CONSTANT_VARIANCE = 1e-12


def compare(clip: Analysis, zero: Analysis) -> Comparison:
    changes = deltas(clip.features, zero.features)
    identity, guards = dict.fromkeys(c.IDENTITY_SERIES, 0.0), dict.fromkeys(c.GUARDS, 0.0)
    if clip.sound and zero.sound:
        span = _compared_span(clip.sound, zero.sound)
        identity = _identity(clip.sound, zero.sound, span)
        guards |= _guards(clip.sound, zero.sound, changes)
        guards["flicker"] = _flicker(clip.sound, zero.sound, span, identity)
    return Comparison(clip.features["rms"], zero.features["rms"], changes, identity, guards)


def _compared_span(clip: Sound, zero: Sound) -> slice:
    """Without silent edges, which make any two songs alike, and a song unlike itself with a silent tail."""
    frames = min(len(clip.power), len(zero.power))
    first, last = zero.span.start, min(zero.span.stop, frames)
    # Only so far, or a clip could hide what it changed by falling silent there.
    most = int(c.SPAN_NARROWING * (last - first))
    start = min(max(first, clip.span.start), first + most)
    stop = max(min(last, clip.span.stop), last - most)
    start += c.SPAN_MARGIN_FRAMES * (start > 0)
    stop -= c.SPAN_MARGIN_FRAMES * (stop < frames)
    return slice(start, stop) if stop - start >= c.MIN_SPAN_SECONDS * zero.frame_rate else slice(0, frames)


def _identity(clip: Sound, zero: Sound, span: slice) -> dict[str, float]:
    between = slice(span.start, span.stop - 1)  # onset i is from frame i to the next
    return {
        "onset": correlation(clip.onset[between], zero.onset[between], max_lag=c.MAX_LAG_FRAMES),
        "envelope": correlation(clip.envelope[span], zero.envelope[span], max_lag=c.MAX_LAG_FRAMES),
        "chroma": correlation(clip.chroma, zero.chroma, max_lag=0),
    }


def _flicker(clip: Sound, zero: Sound, span: slice, identity: dict[str, float]) -> float:
    """How much less the treble follows the zero clip than the rest does. A new arrangement has none."""
    if not len(zero.treble_shape):
        return 0.0
    treble = correlation(clip.log_treble[span], zero.log_treble[span], max_lag=c.MAX_LAG_FRAMES)
    return max(0.0, min(identity["onset"], identity["envelope"]) - treble)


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
    }


def correlation(a: Series, b: Series, *, max_lag: int) -> float:
    """Pearson's r over the common length, at the best lag. Each lag's is computed on its own overlap."""
    length = min(len(a), len(b))
    a, b = (series[:length] - series[:length].sum() / length for series in (a, b))
    # The powers 0, 1 and 2 of each series; a's have a margin of zeros to slide into.
    powers_a, powers_b = np.zeros((3, length + 2 * max_lag)), (np.ones(length), b, b * b)
    powers_a[:, max_lag : max_lag + length] = powers_b[0], a, a * a
    terms = (0, 0), (1, 0), (0, 1), (2, 0), (0, 2), (1, 1)
    sums = (np.correlate(powers_a[i], powers_b[j]).tolist() for i, j in terms)  # of a^i b^j, at each lag
    return min(max(*map(_pearson, *sums, strict=True), -1.0), 1.0)


def _pearson(count: float, a: float, b: float, aa: float, bb: float, ab: float) -> float:
    """From sums. Two constant series are alike, and one is unlike any other."""
    variances = aa / count - (a / count) ** 2, bb / count - (b / count) ** 2
    if min(variances) < CONSTANT_VARIANCE:
        return float(max(variances) < CONSTANT_VARIANCE)
    return (ab / count - a * b / count**2) / math.sqrt(math.prod(variances))
