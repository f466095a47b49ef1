"""Zero-phase filters. Audio is (frames, channels) or (frames,)."""

from collections.abc import Callable

import numpy as np
import scipy.fft
from numpy.typing import NDArray

Audio = NDArray[np.floating]
PADDING = 2048  # keeps a clip's end from ringing into its start


def filtered(audio: Audio, rate: int, response: Callable[[Audio], Audio]) -> Audio:
    """`response` maps frequencies in Hz to linear gains."""
    size = scipy.fft.next_fast_len(len(audio) + PADDING, real=True)
    gains = response(scipy.fft.rfftfreq(size, 1 / rate)).astype(np.float32)
    spectrum = scipy.fft.rfft(audio.T.astype(np.float32), size) * gains
    result: Audio = scipy.fft.irfft(spectrum, size).T[: len(audio)]
    return result


def above(hertz: Audio, corner: float) -> Audio:
    """A smooth step from 0 to 1, half way at `corner`."""
    return hertz**4 / (hertz**4 + corner**4)


def band(audio: Audio, rate: int, low: float, high: float) -> Audio:
    return filtered(audio, rate, lambda hertz: above(hertz, low) * (1 - above(hertz, high)))


def rms(audio: Audio) -> float:
    return float(np.sqrt(np.mean(np.square(audio))))
