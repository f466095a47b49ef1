"""Sliders that act only on a song's onsets, or only between them."""

from pathlib import Path

import numpy as np

from scoring.synth.filters import Audio, above, band, filtered
from scoring.synth.sliders import Slider, Take
from scoring.synth.sweeps import Recipe, write_sweep

HOLD_SECONDS = 0.05
RECIPE = Recipe(duration=4, rate=16000, null=(31,), scales=(-1, 0, 1), onboard=None)


def write_onset_sweep(folder: Path) -> Path:
    """Two volume knobs. `between` has the higher score, and `on` does more where notes start."""
    sliders = {"between": between_onsets(6), "on": on_onsets(0.8)}
    return write_sweep(folder, sliders, RECIPE, axis={"intended": {"rms": 1}, "level_axis": True})


def on_onsets(decibels: float) -> Slider:
    return lambda take, scale: _where(_near_onsets(take), take, decibels * scale)


def between_onsets(decibels: float) -> Slider:
    return lambda take, scale: _where(1 - _near_onsets(take), take, decibels * scale)


def _where(gate: Audio, take: Take, decibels: float) -> Audio:
    return np.asarray(take.audio * 10 ** (gate * decibels / 20))


def _near_onsets(take: Take) -> Audio:
    """From 0 to 1. It follows the drums' treble, and owes nothing to the screen's own onset picker."""
    treble = np.abs(band(take.audio, take.rate, 3000, take.rate)).mean(axis=1, keepdims=True)
    contour = filtered(treble, take.rate, lambda hertz: 1 - above(hertz, 12))
    is_near = np.asarray(contour > np.median(contour), dtype=np.float64)
    is_near = np.maximum(is_near, np.roll(is_near, round(HOLD_SECONDS * take.rate), axis=0))
    return filtered(is_near, take.rate, lambda hertz: 1 - above(hertz, 100))
