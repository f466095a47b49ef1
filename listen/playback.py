"""Audio as it is served: lossless, with its gain applied, and in one format for a whole study.

The format is uncompressed and has no tags, so a file's size and header follow from its length alone.
Arrays are (frames, channels).
"""

import io
import wave
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray

from scoring.audio.files import read_audio

# 24 bits keep all of a 16-bit clip at any gain that matching gives it, in three quarters of a float's bytes.
SAMPLE_BYTES = 3
FULL_SCALE = 2**23
CACHE_BYTES = 256 * 2**20  # a full study of 4 s clips takes half of this


@dataclass(frozen=True)
class Format:
    rate: int
    channels: int


@dataclass(frozen=True)
class Sound:
    """A stored clip, as one slot of a trial plays it."""

    path: Path
    frames: int  # how much of the clip plays, at its own rate
    gain: float
    seconds: float  # as served: silence follows a clip that is shorter


@cached(LRUCache(CACHE_BYTES, getsizeof=len), lock=Lock())
def render(sound: Sound, served: Format) -> bytes:
    samples, rate = read_audio(sound.path)
    samples = samples[: sound.frames] * np.float32(sound.gain)
    if rate != served.rate:
        import soxr

        samples = soxr.resample(samples, rate, served.rate, quality="VHQ")
    slot = np.zeros((round(sound.seconds * served.rate), served.channels), np.float32)
    slot[: len(samples)] = samples[: len(slot)]  # a mono clip fills both channels
    return encode(slot, served.rate)


def encode(samples: NDArray[np.float32], rate: int) -> bytes:
    whole = np.rint(samples * FULL_SCALE).clip(-FULL_SCALE, FULL_SCALE - 1).astype("<i4", order="C")
    file = io.BytesIO()
    with wave.open(file, "wb") as output:
        output.setparams((samples.shape[1], SAMPLE_BYTES, rate, len(samples), "NONE", ""))
        output.writeframes(whole.reshape(-1).view([("low", "V3"), ("sign", "V1")])["low"].tobytes())
    return file.getvalue()
