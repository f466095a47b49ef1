"""How one sample rate is cut into frames, blocks, bins and bands."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from scoring.audio import constants as c
from scoring.audio.decoding.files import Samples
from scoring.audio.spectral.banks import chroma_bank, mel_bank

Series = NDArray[np.float64]

# Each mel band covers few bins, so the bank is applied in groups of bands, each over its own bins alone.
MEL_GROUP = 16


@dataclass(frozen=True)
class Framing:
    rate: int
    size: int  # samples in a frame
    audible: slice  # the bins of the spectrogram X that make up S
    hertz: Series  # (bins of S,)
    sums: Samples  # (3, bins of S) weights that sum S, S above 4 kHz, and f x S
    mel: list[tuple[slice, Samples]]  # for each group of bands: its bins of X, and weights (bins, bands)
    chroma: Samples  # (bins of X, 12)

    @property
    def hop(self) -> int:
        return self.size // c.HOPS_PER_FRAME


def frame_size(rate: int) -> int:
    return 1 << round(math.log2(c.FRAME_SECONDS * rate))


def block_size(rate: int) -> int:
    return frame_size(rate) // c.BLOCKS_PER_FRAME


@lru_cache(maxsize=16)
def hann(length: int) -> Series:
    """The periodic window."""
    return np.hanning(length + 1)[:-1]


@lru_cache(maxsize=16)
def framing(rate: int) -> Framing:
    size = frame_size(rate)
    hertz = np.arange(size // 2 + 1, dtype=np.float64) * rate / size
    audible = _span((hertz >= c.AUDIBLE_HZ[0]) & (hertz <= c.AUDIBLE_HZ[1]))
    mel, chroma = mel_bank(hertz), chroma_bank(hertz)
    groups = []
    for first in range(0, c.MEL_BANDS, MEL_GROUP):
        bands = slice(first, first + MEL_GROUP)
        bins = _span(mel[bands].sum(axis=0) > 0)
        groups.append((bins, mel[bands, bins].copy().T))
    # Weights too small for float32's normal range add nothing, and slow the processor a hundredfold.
    chroma = np.where(chroma < 1e-12, 0, chroma).T
    sums = np.stack([np.ones_like(hertz), hertz > c.TREBLE_HZ, hertz], dtype=np.float32)
    return Framing(rate, size, audible, hertz[audible], sums[:, audible], groups, chroma)


def _span(mask: NDArray[np.bool_]) -> slice:
    where = np.flatnonzero(mask)
    return slice(int(where[0]), int(where[-1]) + 1)
