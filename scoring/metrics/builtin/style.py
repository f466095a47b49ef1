"""What a clip sounds like, whatever its arrangement: the mean and sd over time of each log mel band."""

import numpy as np

from scoring.audio.spectral.framing import Series
from scoring.audio.waveform import Waveform
from scoring.metrics.metric import Metric, sound_of


def compute(clip: Waveform) -> Series:
    sound = sound_of(clip)
    bands = sound.log_mel[sound.span]
    return np.concatenate([bands.mean(axis=0, dtype=np.float64), bands.std(axis=0).astype(np.float64)])


METRIC = Metric("style", compute, shares_pass=True, listed=False)
