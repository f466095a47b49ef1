"""MFCCs 1 to 20, averaged over the clip's span. MFCC 0 is left out, because it is the level."""

import numpy as np

from scoring.audio.constants import MEL_BANDS
from scoring.audio.spectral.framing import Series
from scoring.audio.waveform import Waveform
from scoring.metrics.metric import Metric, sound_of

ORDERS = np.arange(1, 21)
# The orthonormal DCT-II, which is all that `librosa.feature.mfcc` adds to a log mel spectrogram.
COSINES = np.sqrt(2 / MEL_BANDS) * np.cos(np.pi * np.outer(ORDERS, np.arange(MEL_BANDS) + 0.5) / MEL_BANDS)
DECIBELS_PER_NEPER = 20 / np.log(10)


def compute(clip: Waveform) -> Series:
    sound = sound_of(clip)
    mfccs: Series = COSINES @ sound.log_mel[sound.span].mean(axis=0, dtype=np.float64) * DECIBELS_PER_NEPER
    return mfccs


METRIC = Metric(
    "timbre",
    compute,
    summary="the colour of the sound: MFCCs 1 to 20",
    parts=tuple(f"mfcc{order}" for order in ORDERS),
    shares_pass=True,
)
