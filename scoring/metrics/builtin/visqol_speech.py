"""ViSQOL in its speech mode, which takes mono at 16 kHz, with the polynomial mapping to an opinion score."""

from dataclasses import replace
from functools import partial

from scoring.metrics.builtin import visqol

METRIC = replace(
    visqol.METRIC,
    name="visqol_speech",
    compute=partial(visqol.compute, mode="speech"),
    summary="ViSQOL in its speech mode",
)
