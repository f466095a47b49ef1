"""A clip as a metric gets it."""

from functools import cached_property
from pathlib import Path

import numpy as np
lazy import soxr

from scoring.audio.decoding.files import AudioFile, Samples
from scoring.audio.spectral.analysis import Analysis, analyse
from scoring.audio.spectral.scan import Signal


class Waveform:
    """Nothing is decoded or analysed until it is asked for. Every array is the caller's own copy."""

    def __init__(self, path: Path, analysis: Analysis | None = None) -> None:
        self.path, self._analysis = path, analysis

    @property
    def rate(self) -> int:
        return self._file.rate

    @property
    def seconds(self) -> float:
        return self._file.frames / self.rate

    @property
    def samples(self) -> Samples:
        """Of shape (frames, channels), with full scale at 1."""
        return self._decoded.copy()

    def resampled(self, rate: int) -> Samples:
        """Of shape (frames, channels)."""
        return _resample(self.samples, self.rate, rate)

    def mono(self, rate: int | None = None) -> Samples:
        """The mean of the channels, of shape (frames,), at the clip's own rate unless another is given."""
        return _resample(np.asarray(self._decoded.mean(axis=1)), self.rate, rate or self.rate)

    @property
    def analysis(self) -> Analysis:
        """What scoring's spectral pass finds in it."""
        self._analysis = self._analysis or analyse(Signal.from_file(self._file))
        return self._analysis

    @cached_property
    def _file(self) -> AudioFile:
        return AudioFile(self.path)

    @cached_property
    def _decoded(self) -> Samples:
        return self._file.read()


def _resample(samples: Samples, rate: int, wanted: int) -> Samples:
    return samples if wanted == rate else soxr.resample(samples, rate, wanted)
