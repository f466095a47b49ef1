"""The contract's seven features."""

from scoring.audio.constants import FEATURES
from scoring.audio.waveform import Waveform
from scoring.metrics.metric import Metric, sound_of


def compute(clip: Waveform) -> list[float]:
    sound_of(clip)  # silence has a level, and none of the others
    return [clip.analysis.features[name] for name in FEATURES]


METRIC = Metric(
    "spectrum",
    compute,
    summary="level, brightness, treble, noisiness, crest, width and flux",
    parts=FEATURES,
    shares_pass=True,
)
