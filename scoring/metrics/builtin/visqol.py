"""ViSQOL in its audio mode, which takes mono at 48 kHz and lines the clips up itself."""

from functools import cache, partial

import numpy as np
lazy from visqol import VisqolApi

from scoring.metrics import Metric, MetricError, Waveform
from scoring.metrics.librosa_lock import compiling_alone
from scoring.metrics.references import sounding

RATES = {"audio": 48_000, "speech": 16_000}
SHORTEST_SECONDS = 1  # it compares patches of 0.6 s, and finds none in much less than this


def compute(clip: Waveform, reference: Waveform, *, mode: str) -> float:
    if min(clip.seconds, reference.seconds) < SHORTEST_SECONDS:
        raise MetricError(f"is shorter than the {SHORTEST_SECONDS} s that ViSQOL needs.")
    ours, theirs = (each.astype(np.float64) for each in sounding(clip, reference, RATES[mode]))
    return float(_compiled(mode).measure_from_arrays(theirs, ours, RATES[mode]).moslqo)


@cache
def _compiled(mode: str) -> VisqolApi:
    """Its first measurement compiles code into numba's cache, where only one process at a time may write."""
    with compiling_alone():
        api = VisqolApi()
        # Left to itself, speech mode takes another mapping, and gives other values, if LiteRT is installed.
        api.create(mode=mode, use_lattice_model=False)
        noise = np.random.default_rng(0).normal(0, 0.1, SHORTEST_SECONDS * RATES[mode])
        api.measure_from_arrays(noise, noise, RATES[mode])
    return api


METRIC = Metric(
    "visqol",
    partial(compute, mode="audio"),
    direction="higher",
    summary="ViSQOL in its audio mode, for music and general audio",
    needs_reference=True,
    packages=("visqol-python",),
    time_limit=300,
)
