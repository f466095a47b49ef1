"""The mean distance between two log mel spectrograms, in dB, with both clips at the same level."""

import numpy as np

from scoring.audio.spectral.analysis import analyse
from scoring.audio.spectral.scan import Signal
from scoring.metrics import Metric, MetricError, Waveform
from scoring.metrics.builtin.timbre import DECIBELS_PER_NEPER
from scoring.metrics.references import overlapping


def compute(clip: Waveform, reference: Waveform) -> float:
    ours, theirs = (
        analyse(Signal.from_samples(each[:, None], reference.rate)).sound
        for each in overlapping(clip, reference)
    )
    if not (ours and theirs):
        raise MetricError("is silent while its reference sounds, or the other way round.")
    return float(np.abs(ours.log_mel - theirs.log_mel).mean(dtype=np.float64) * DECIBELS_PER_NEPER)


METRIC = Metric(
    "logmel",
    compute,
    direction="lower",
    summary="distance from the reference's log mel spectrogram, in dB",
    needs_reference=True,
)
