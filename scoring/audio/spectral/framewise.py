"""Measures for each analysis frame, from the same pass over the samples that scoring makes."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from scoring.audio.decoding.files import Samples
from scoring.audio.measures import delta
from scoring.audio.spectral import analysis
from scoring.audio.spectral.framing import Series, framing
from scoring.audio.spectral.scan import Signal, scan


@dataclass(frozen=True)
class FrameMeasures:
    """Frame i is the `size` samples from i x `hop` on."""

    rate: int
    size: int
    hop: int
    features: dict[str, Series]  # rms, centroid, hi4k, flatness and width, each (frames,)
    has_spectrum: NDArray[np.bool_]  # (frames,)
    onset: Series  # (frames - 1,) the change from frame i to frame i + 1


def frame_measures(audio: Samples, rate: int) -> FrameMeasures:
    """`audio` has shape (frames, channels), as `read_audio` returns it."""
    layout = framing(rate)
    levels, spectra = scan(Signal.from_samples(audio, rate), layout)
    power = analysis.frame_means(levels.power)
    features = {
        "rms": levels.rms(power),
        "centroid": analysis.centroid(spectra.moment, spectra.total),
        "hi4k": analysis.hi4k(spectra.treble, spectra.total),
        "flatness": spectra.flatness,
        "width": analysis.width(power, analysis.frame_means(levels.cross)),
    }
    onset = analysis.onset(analysis.log_mel(spectra))
    return FrameMeasures(rate, layout.size, layout.hop, features, spectra.total > 0, onset)


def frame_deltas(clip: FrameMeasures, zero: FrameMeasures) -> dict[str, Series]:
    """Over the common length. As with whole clips, a frame with no spectrum moves rms alone."""
    common = slice(min(len(clip.has_spectrum), len(zero.has_spectrum)))
    sounding = clip.has_spectrum[common] & zero.has_spectrum[common]
    deltas = {}
    for name, values in clip.features.items():
        change = delta(name, values[common], zero.features[name][common], np.log)
        deltas[name] = change if name == "rms" else change * sounding
    return deltas
