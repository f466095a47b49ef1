"""Audio as it is served: lossless, with its gain applied, and in one format for a whole study.

The format is uncompressed and has no tags, so a file's size and header follow from its length alone.
Arrays are (frames, channels).
"""

import io
import wave
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from threading import Condition
from typing import Self

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray

from scoring.audio.files import read_audio
from scoring.models import Clip

# 24 bits keep all of a 16-bit clip at any gain that matching gives it, in three quarters of a float's bytes.
SAMPLE_BYTES = 3
FULL_SCALE = 2**23
RESAMPLING_GAIN = 0.5  # resampling finds peaks between the samples, which need room
CACHE_BYTES = 256 * 2**20  # a full study of 4 s clips takes half of this


@dataclass(frozen=True)
class Format:
    rate: int
    channels: int
    gain: float = 1  # on top of each clip's own

    @classmethod
    def shared_by(cls, clips: Collection[Clip]) -> Self:
        """One for all, or a header would tell which batch or condition a clip is from."""
        rates = {clip.rate for clip in clips}
        return cls(max(rates), max(clip.channels for clip in clips), RESAMPLING_GAIN if len(rates) > 1 else 1)


@dataclass(frozen=True)
class Sound:
    """A stored clip, as one slot of a trial plays it."""

    path: Path
    frames: int  # how much of the clip plays, at its own rate
    gain: float
    seconds: float  # as served: silence follows a clip that is shorter


@cached(LRUCache(CACHE_BYTES, getsizeof=len), condition=Condition())
def render(sound: Sound, served: Format) -> bytes:
    samples, rate = read_audio(sound.path)
    samples = samples[: sound.frames] * np.float32(sound.gain * served.gain)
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
