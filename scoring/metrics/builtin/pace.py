"""Onsets a second, over the clip's span."""

import math

from scoring.audio.spectral.onsets import pick_onsets
from scoring.audio.waveform import Waveform
from scoring.metrics.metric import Metric, sound_of


def compute(clip: Waveform) -> float:
    sound = sound_of(clip)
    # The series does not depend on level. Scaled by its own peak, it would find 18 onsets a second in hiss.
    onsets = pick_onsets(sound.onset, rate=sound.rate, hop=sound.hop, normalize=False)
    seconds = len(sound.power[sound.span]) / sound.frame_rate
    return max(len(onsets), 1) / seconds  # whatever sounds has begun once


METRIC = Metric(
    "pace", compute, summary="onsets a second", logarithmic=True, step=math.log(1.2), shares_pass=True
)
