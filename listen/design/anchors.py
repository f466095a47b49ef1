"""MUSHRA's anchors: the reference, with all above 3.5 kHz or 7 kHz taken out.

ITU-R BS.1534-3 allows the first 0.1 dB of ripple, and wants it 25 dB down at 4 kHz and 50 dB at 4.5 kHz.
This filter is 60 dB down at 4 kHz already, with 0.01 dB of ripple. The second is the same, an octave up.
"""

from pathlib import Path

import numpy as np
import soundfile
lazy from scipy.signal import firwin, kaiserord, oaconvolve

from listen.design.loudness import FULL_SCALE
from scoring.audio.decoding.files import AudioFile

PASS_HZ = {"anchor35": 3500, "anchor70": 7000}  # by the anchor's name, which is also its role
STOP_RATIO = 8 / 7
STOP_DB = 62  # Kaiser's formulas can fall a decibel short


def is_meaningful(anchor: str, rate: float) -> bool:
    """Whether a clip of this sample rate has anything in the anchor's stop band."""
    return rate / 2 > PASS_HZ[anchor] * STOP_RATIO + 1


def write_anchor(anchor: str, reference: Path, target: Path) -> None:
    """In step with the reference, and of its length and depth."""
    file, edge = AudioFile(reference), PASS_HZ[anchor]
    width = edge * (STOP_RATIO - 1)
    length, beta = kaiserord(STOP_DB, width / (file.rate / 2))
    taps = firwin(length | 1, edge + width / 2, window=("kaiser", beta), fs=file.rate)  # odd, so no delay
    samples = oaconvolve(file.read(), taps[:, None], "same", axes=0)
    # Filtering can raise the peaks of a loud master past full scale.
    samples /= max(FULL_SCALE, np.abs(samples).max())
    soundfile.write(target, samples, file.rate, "PCM_24" if file.is_deep else "PCM_16", format="FLAC")
