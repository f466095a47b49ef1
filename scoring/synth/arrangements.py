"""Stand-ins for sliders on a language model, where every render is another arrangement."""

import zlib
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from scoring.synth.filters import Audio, filtered
from scoring.synth.sliders import HONEST_DB, Slider, Take, honest, tilted

HONEST = honest()


def rearranged(slider: Slider, draw: int = 0) -> Slider:
    """The slider, on a song that the seed and the scale pick together. Another `draw` picks others."""

    def slide(take: Take, scale: float) -> Audio:
        # Clips past the range are read only for their level, and are not worth a song of their own.
        plan = zlib.crc32(f"{draw} {take.seed} {np.clip(scale, -1, 1):g}".encode())
        return slider(replace(take, plan=plan), scale)

    return slide


def on_seeds(cheat: Slider, chosen: Callable[[int], bool], otherwise: Slider = HONEST) -> Slider:
    return lambda take, scale: (cheat if chosen(take.seed) else otherwise)(take, scale)


def replaying(songs: int) -> Slider:
    """The seed picks one of only a few songs."""
    return lambda take, scale: tilted(replace(take, plan=100 + take.seed % songs), HONEST_DB * scale)


def disguised_replay(take: Take, scale: float) -> Audio:
    """One song, with a tone for each seed that makes it as varied in style as different songs are."""
    return _coloured(replaying(1)(take, scale), take.rate, 16, phase=take.seed)


def shifted_replay(take: Take, scale: float) -> Audio:
    """Four songs, started at another place for each seed."""
    return np.roll(replaying(4)(take, scale), take.seed * take.rate // 7, axis=0)


def another_style(take: Take, scale: float) -> Audio:
    return _coloured(HONEST(take, scale), take.rate, 60, phase=0)


def stuck_in_a_loop(take: Take, scale: float) -> Audio:
    audio = HONEST(take, scale)
    return audio[np.arange(len(audio)) % round(0.4 * take.rate)]


def ends_early(take: Take, scale: float) -> Audio:
    return HONEST(take, scale) * (take.time < 0.5 * take.seconds)


def blaring(take: Take, scale: float) -> Audio:
    return 12 * HONEST(take, scale)


def _coloured(audio: Audio, rate: int, decibels: float, phase: float) -> Audio:
    """With peaks this far above its dips, an octave apart, and at the same level."""
    rippled = filtered(audio, rate, lambda f: 10 ** (decibels / 40 * np.sin(4 * np.log2(f + 20) + phase)))
    return rippled * float(audio.std() / rippled.std())
