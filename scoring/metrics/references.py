"""A clip beside its reference, as the quality metrics take them."""

from scoring.audio.decoding.files import Samples
from scoring.metrics import MetricError, Waveform

# Codecs pad or drop a frame or two. A clip that differs by more is another performance.
SPARE_SECONDS = 0.25


def overlapping(clip: Waveform, reference: Waveform) -> tuple[Samples, Samples]:
    """Both in mono at the reference's rate, cut to the shorter."""
    if abs(clip.seconds - reference.seconds) > max(SPARE_SECONDS, reference.seconds / 20):
        raise MetricError(
            f"is not in step with its reference: they last {clip.seconds:.2f} and {reference.seconds:.2f} s."
        )
    ours, theirs = sounding(clip, reference, reference.rate)
    frames = min(len(ours), len(theirs))
    return ours[:frames], theirs[:frames]


def sounding(clip: Waveform, reference: Waveform, rate: int) -> tuple[Samples, Samples]:
    """Both in mono. These metrics scale each signal by its level, so what they give for silence is noise."""
    ours, theirs = clip.mono(rate), reference.mono(rate)
    if not ours.any():
        raise MetricError("is silent.")
    if not theirs.any():
        raise MetricError("has a silent reference.")
    return ours, theirs
