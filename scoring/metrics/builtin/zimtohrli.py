"""Zimtohrli's opinion score. It takes mono at 48 kHz, and lines the clips up itself."""

lazy from zimtohrli import mos_from_signals

from scoring.metrics import Metric, Waveform
from scoring.metrics.references import sounding

RATE = 48_000


def compute(clip: Waveform, reference: Waveform) -> float:
    ours, theirs = sounding(clip, reference, RATE)
    return float(mos_from_signals(theirs, ours))


METRIC = Metric(
    "zimtohrli",
    compute,
    direction="higher",
    summary="Zimtohrli's opinion score, for any audio",
    needs_reference=True,
    packages=("zimtohrli",),
)
