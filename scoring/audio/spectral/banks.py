"""The mel and chroma filter banks, equal to librosa's with its default settings. A test holds them equal.

librosa compiles for up to 20 s when it is first imported, and takes over a second on every later import.
"""

import numpy as np
from numpy.typing import NDArray

from scoring.audio.constants import MEL_BANDS, MEL_TOP_HZ

# Slaney's mel scale is linear up to 1 kHz, which is 15 mels, and logarithmic from there.
KNEE_HZ, KNEE_MELS, LOG_PER_MEL = 1000, 15, np.log(6.4) / 27
PITCH_CLASSES = 12
C0_HZ = 440 * 2 ** (-57 / 12)
# Chroma favours the octaves around A5, by a Gaussian this many octaves wide.
FAVOURED_HZ, FAVOURED_OCTAVES = 880, 2


def mel_bank(hertz: NDArray[np.float64]) -> NDArray[np.float32]:
    """Triangles of equal area, of shape (bands, bins). `hertz` is each bin's frequency, from 0."""
    top = KNEE_MELS + np.log(min(MEL_TOP_HZ, hertz[-1]) / KNEE_HZ) / LOG_PER_MEL
    mels = np.linspace(0, top, MEL_BANDS + 2)
    edges = KNEE_HZ * np.where(mels < KNEE_MELS, mels / KNEE_MELS, np.exp(LOG_PER_MEL * (mels - KNEE_MELS)))
    corners = zip(edges, edges[1:], edges[2:], strict=False)
    return np.array([np.interp(hertz, at, (0, 2 / (at[2] - at[0]), 0)) for at in corners], np.float32)


def chroma_bank(hertz: NDArray[np.float64]) -> NDArray[np.float32]:
    """A Gaussian around each pitch class from C, of shape (12, bins)."""
    # 0 Hz has no pitch, so it counts as an octave and a half under the next bin.
    pitched = np.concatenate([[hertz[1] / 2**1.5], hertz[1:], [hertz[-1] + hertz[1]]])
    semitones = PITCH_CLASSES * np.log2(pitched / C0_HZ)
    half = PITCH_CLASSES / 2
    distance = (semitones[:-1] - np.arange(PITCH_CLASSES)[:, None] + half) % PITCH_CLASSES - half
    bank = np.exp(-2 * (distance / np.maximum(np.diff(semitones), 1)) ** 2)
    favour = np.exp(-0.5 * (np.log2(pitched[:-1] / FAVOURED_HZ) / FAVOURED_OCTAVES) ** 2)
    return np.array(bank / np.linalg.norm(bank, axis=0) * favour, np.float32)
