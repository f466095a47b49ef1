"""What can go wrong within one clip, for a host whose clips cannot be laid over their zero clips."""

import numpy as np

from scoring.audio.constants import SPAN_POWER
from scoring.audio.spectral.analysis import Sound
from scoring.audio.waveform import Waveform
from scoring.metrics.metric import Metric, sound_of

SHORTEST_LOOP_SECONDS = 0.25


def compute(clip: Waveform) -> list[float]:
    sound = sound_of(clip)
    sounding = float(np.mean(sound.power >= SPAN_POWER))
    return [self_similarity(sound), sounding, sound.air, sound.fill, sound.roughness]


def self_similarity(sound: Sound) -> float:
    """The highest correlation of the span's mel bands with themselves, at lags up to half its length."""
    bands = sound.log_mel[sound.span]
    count, shortest = len(bands), round(SHORTEST_LOOP_SECONDS * sound.frame_rate)
    lags = np.arange(shortest, count // 2 + 1)
    if not len(lags):
        return 0
    centred = np.ascontiguousarray((bands - bands.mean(axis=0)).T)
    size = 1 << (count + count // 2).bit_length()
    spectrum = np.fft.rfft(centred, size, norm="forward").view(np.float32)
    power = np.square(spectrum).sum(axis=0, dtype=np.float64).reshape(-1, 2).sum(axis=1)
    products = np.fft.irfft(power * size**2, size)[lags]
    running = np.cumsum(np.square(centred).sum(axis=0, dtype=np.float64))
    early, late = running[count - lags - 1], running[-1] - running[lags - 1]
    # A held tone varies by less than rounding does, and repeats at every lag.
    is_still = running[-1] < 1e-6 * centred.size
    return 1 if is_still else float((products / np.sqrt(np.maximum(early * late, 1e-12))).max())


METRIC = Metric(
    "flaws",
    compute,
    parts=("looping", "sounding", "air", "fill", "roughness"),
    shares_pass=True,
    listed=False,
)
