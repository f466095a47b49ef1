"""Short-time objective intelligibility. Its library takes mono clips of one length, and resamples them."""

import warnings

lazy from pystoi import stoi

from scoring.metrics import Metric, MetricError, Waveform
from scoring.metrics.references import overlapping


def compute(clip: Waveform, reference: Waveform) -> float:
    ours, theirs = overlapping(clip, reference)
    with warnings.catch_warnings():
        # With too little speech it only warns, and returns a number that would pass for a terrible score.
        warnings.filterwarnings("error", message="Not enough STFT frames")
        try:
            return float(stoi(theirs, ours, reference.rate))
        except RuntimeWarning as error:
            raise MetricError("has less than the 0.4 s of sound that STOI needs.") from error


METRIC = Metric(
    "stoi",
    compute,
    direction="higher",
    summary="short-time objective intelligibility, for speech",
    needs_reference=True,
    packages=("pystoi",),
)
