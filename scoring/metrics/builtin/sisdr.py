"""The scale-invariant signal-to-distortion ratio of Le Roux and others (2019), after removing each mean."""

import numpy as np

from scoring.metrics import Metric, MetricError, Waveform
from scoring.metrics.references import overlapping


def compute(clip: Waveform, reference: Waveform) -> float:
    ours, theirs = (each - each.mean(dtype=np.float64) for each in overlapping(clip, reference))
    target = theirs * (ours @ theirs / (theirs @ theirs))
    if not (distortion := np.sum((ours - target) ** 2)):
        raise MetricError("equals its reference, so its SI-SDR is infinite.")
    return float(10 * np.log10(target @ target / distortion))


METRIC = Metric(
    "sisdr",
    compute,
    direction="higher",
    summary="scale-invariant signal-to-distortion ratio, in dB",
    needs_reference=True,
)
