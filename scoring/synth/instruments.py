"""One note of each instrument. `time` is the note's sample times in seconds, from 0."""

import numpy as np

from scoring.synth.filters import Audio, band

TAU = 2 * np.pi


def kick(time: Audio) -> Audio:
    phase = TAU * (48 * time + 2.6 * (1 - np.exp(-time * 38)))  # a pitch that drops to 48 Hz
    note: Audio = np.sin(phase) * _envelope(time, attack=0.001, decay=11)
    return note


def snare(time: Audio, rate: int) -> Audio:
    wires = band(_noise(time, seed=1), rate, 1200, 8000) * _envelope(time, attack=0.001, decay=21)
    skin = np.sin(TAU * 188 * time) * _envelope(time, attack=0.001, decay=32)
    note: Audio = 0.62 * wires + 0.7 * skin
    return note


def hat(time: Audio, rate: int, *, is_open: bool) -> Audio:
    metal = band(_noise(time, seed=2), rate, 6000, 12000)
    return metal * _envelope(time, attack=0.0005, decay=16 if is_open else 52)


def bass(time: Audio, hertz: float) -> Audio:
    overtones = sum(np.sin(TAU * hertz * n * time) * np.exp(-2.2 * n * time) / n**1.2 for n in range(2, 7))
    note: Audio = (np.sin(TAU * hertz * time) + 0.8 * overtones) * _envelope(time, attack=0.005, decay=1.6)
    return note


def piano(time: Audio, hertz: float) -> Audio:
    """An electric piano: a sine that modulates itself less as it rings, under a brief tine."""
    phase = TAU * hertz * time
    body = np.sin(phase + 1.7 * np.exp(-2.5 * time) * np.sin(phase))
    tine = 0.1 * np.sin(7 * phase) * np.exp(-14 * time)
    note: Audio = (body + tine) * _envelope(time, attack=0.004, decay=1.5)
    return note


def pluck(time: Audio, hertz: float, rate: int) -> Audio:
    """A string whose upper partials die first, with a vibrato that sets in late."""
    phase = TAU * hertz * time + 0.4 * np.minimum(2 * time, 1) * np.sin(TAU * 5.5 * time)
    count = min(10, int(rate / 2 / hertz))
    partials = sum(np.sin(n * phase) * np.exp(-1.3 * n * time) / n**1.3 for n in range(1, count + 1))
    return partials * _envelope(time, attack=0.003, decay=1.8)


def _noise(time: Audio, seed: int) -> Audio:
    return np.random.default_rng(seed).standard_normal(len(time))


def _envelope(time: Audio, *, attack: float, decay: float) -> Audio:
    release = np.minimum((time[-1] - time) / 0.02, 1)
    shape: Audio = np.minimum(time / attack, 1) * np.exp(-decay * time) * release
    return shape
