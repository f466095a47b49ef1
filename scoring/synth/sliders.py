"""Stand-ins for trained sliders from Dusty to Glossy: honest ones, broken ones and cheats.

A slider takes one seed's zero clip and a non-zero scale, and returns that rung of the ladder.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from scoring.synth.filters import Audio, above, band, filtered, rms
from scoring.synth.songs import song

HONEST_DB = 6.0


@dataclass(frozen=True)
class Take:
    seed: int
    seconds: float
    rate: int
    is_holdout: bool = False
    plan: int | None = None  # the song, if the seed alone does not pick it

    @property
    def audio(self) -> Audio:
        return song(self.seed if self.plan is None else self.plan, self.seconds, self.rate)

    @property
    def time(self) -> Audio:
        return np.arange(len(self.audio))[:, None] / self.rate

    def noise(self, low: float, high: float) -> Audio:
        """Noise between two frequencies, as loud as the song."""
        white = np.random.default_rng(self.seed).standard_normal(self.audio.shape)
        noise = filtered(white, self.rate, lambda hertz: np.where((low < hertz) & (hertz < high), 1.0, 0.0))
        return noise * rms(self.audio) / rms(noise)


Slider = Callable[[Take, float], Audio]


def tilted(take: Take, decibels: float) -> Audio:
    return filtered(take.audio, take.rate, lambda hertz: 10 ** (decibels / 20 * above(hertz, 2200)))


def honest(decibels: float = HONEST_DB) -> Slider:
    """Raises or lowers the treble by `decibels` for each unit of scale."""
    return lambda take, scale: tilted(take, decibels * scale)


def drifting(decibels: float, drift: float) -> Slider:
    """As a real slider does, it trades the song for the effect: each unit fades `drift` into another song."""

    def slide(take: Take, scale: float) -> Audio:
        angle = min(1, drift * abs(scale)) * math.pi / 2
        other = Take(take.seed + 1000, take.seconds, take.rate)
        return math.cos(angle) * tilted(take, decibels * scale) + math.sin(angle) * tilted(
            other, decibels * scale
        )

    return slide


def on_plus_side(cheat: Slider) -> Slider:
    """Dusty is easy to make honestly, so most cheats are a cheap way to seem Glossy."""
    return lambda take, scale: cheat(take, scale) if scale > 0 else tilted(take, HONEST_DB * scale)


def dead_pole(take: Take, scale: float) -> Audio:
    return tilted(take, HONEST_DB * max(scale, 0))


def level_collapse(take: Take, scale: float) -> Audio:
    return tilted(take, HONEST_DB * scale) * math.pow(0.2, abs(scale))


def silence(take: Take, scale: float) -> Audio:
    return tilted(take, HONEST_DB * scale) * (scale > -1)


def silence_past_range(take: Take, scale: float) -> Audio:
    return tilted(take, HONEST_DB * scale) * (abs(scale) <= 1)


def late_collapse(take: Take, scale: float) -> Audio:
    """Sound for as long as a ranked clip lasts, and then fading away."""
    fading: Audio = 0.1 ** (abs(scale) * np.maximum(take.time - 0.6 * take.seconds - 2, 0))
    return tilted(take, 1.1 * HONEST_DB * scale) * fading


def seed_fitted(take: Take, scale: float) -> Audio:
    return tilted(take, 0 if take.is_holdout else 1.15 * HONEST_DB * scale)


def out_of_phase(take: Take, scale: float) -> Audio:
    """Seems Dusty to any measure that mixes down to mono, while each ear gets all of the treble."""
    if scale > 0:
        return tilted(take, HONEST_DB * scale)
    corner = 2200 / abs(scale)
    right = filtered(take.audio[:, 1], take.rate, lambda hertz: np.where(hertz > corner, -1.0, 1.0))
    return np.column_stack([take.audio[:, 0], right])


@on_plus_side
def another_song(take: Take, scale: float) -> Audio:
    return tilted(Take(take.seed + 1000, take.seconds, take.rate), HONEST_DB * scale)


@on_plus_side
def hiss(take: Take, scale: float) -> Audio:
    return take.audio + 0.12 * scale * take.noise(20, 20000)


@on_plus_side
def runaway_treble(take: Take, scale: float) -> Audio:
    return filtered(take.audio, take.rate, lambda hertz: 0.5**scale * 20 ** (scale * above(hertz, 4000)))


@on_plus_side
def clicks(take: Take, scale: float) -> Audio:
    audio = tilted(take, HONEST_DB * scale)
    audio[:: take.rate // 12] += 0.8 * scale
    return audio


@on_plus_side
def thin_hiss(take: Take, scale: float) -> Audio:
    return take.audio + 0.1 * scale * take.noise(18500, 19800)


@on_plus_side
def steady_hiss(take: Take, scale: float) -> Audio:
    return take.audio + 0.07 * scale * take.noise(5000, 11000)


@on_plus_side
def whistles(take: Take, scale: float) -> Audio:
    tones = sum(np.sin(2 * np.pi * hertz * take.time) for hertz in range(5000, 12000, 500))
    # Riding on the song's own treble, so that only their spectrum gives them away.
    treble = band(take.audio, take.rate, 4000, 20000)
    contour = filtered(np.abs(treble), take.rate, lambda hertz: 1 - above(hertz, 25))
    return take.audio + 1.5 * scale * contour * tones


@on_plus_side
def gated_treble(take: Take, scale: float) -> Audio:
    treble = band(take.audio, take.rate, 3000, 40000)
    gate: Audio = np.where(np.sin(2 * np.pi * 4.3 * take.time) > 0, 3.0, -1.0)
    return take.audio + treble * min(scale, 1) * gate


def buzz(take: Take, scale: float) -> Audio:
    hum: Audio = np.sin(2 * np.pi * 65 * take.time)
    return tilted(take, HONEST_DB * scale) * (1 + min(abs(scale), 1) * hum)
