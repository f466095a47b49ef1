"""The median fundamental of the voiced frames, in hertz."""

import math
from functools import cache
from typing import Any

import numpy as np
lazy import librosa

from scoring.audio.decoding.files import Samples
from scoring.audio.waveform import Waveform
from scoring.metrics.librosa_lock import compiling_alone
from scoring.metrics.metric import Metric, MetricError

RATE = 16_000
# From A1, under a bass voice, to above a soprano's top C, in frames of 64 ms.
SEARCH: dict[str, Any] = {"sr": RATE, "fmin": 55, "fmax": 1400, "frame_length": 1024, "hop_length": 512}
# pYIN's time grows with the square of its number of pitches. It only chooses the note, which YIN refines.
COARSE_SEMITONES = 0.2
# pYIN gives a frame with no period at all a chance of 0.01, and may still call a run of them voiced.
MIN_VOICED_CHANCE = 0.02


def compute(clip: Waveform) -> float:
    _compile()
    mono = clip.mono(RATE)
    fundamentals = _voiced_fundamentals(mono / (np.abs(mono).max() or 1))
    if not len(fundamentals):
        raise MetricError("has no pitch: none of its frames is voiced.")
    return float(np.median(fundamentals))


def _voiced_fundamentals(mono: Samples) -> Samples:
    coarse, is_voiced, chance = librosa.pyin(mono, resolution=COARSE_SEMITONES, **SEARCH)
    is_voiced &= chance >= MIN_VOICED_CHANCE
    coarse, fine = coarse[is_voiced], librosa.yin(mono, **SEARCH)[is_voiced]
    chosen: Samples = np.where(np.abs(12 * np.log2(fine / coarse)) <= COARSE_SEMITONES, fine, coarse)
    return chosen


@cache
def _compile() -> None:
    with compiling_alone():
        _voiced_fundamentals(np.zeros(RATE // 4, np.float32))


METRIC = Metric(
    "pitch",
    compute,
    summary="the median fundamental of the voiced frames, in Hz",
    packages=("librosa",),
    logarithmic=True,
    step=math.log(2) / 12,
    time_limit=300,  # on a fresh install, it first waits for librosa to compile
)
