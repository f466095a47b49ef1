"""Audio as it is served: with its gain applied, and in one format for a whole study.

It is made a piece at a time, so that a long clip takes no more memory than a short one.
Arrays are (frames, channels).
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from threading import Condition
from typing import Self

import numpy as np
from cachetools import LRUCache, cached
lazy import soxr

from listen.methods import headphones
from listen.sessions.flac import IN_MEMORY_BYTES, Flac, rounded
from scoring.audio.decoding.files import PIECE_FRAMES, AudioFile, Samples
from scoring.models import Clip

USUAL_BITS = 16  # rounding to these after a gain errs by at most -96 dBFS, and saves over half of the bytes
RESAMPLING_GAIN = 0.5  # resampling finds peaks between the samples, which need room
CACHE_BYTES = 256 * 2**20  # a full study of 4 s clips takes a fifth of this


@dataclass(frozen=True)
class Format:
    rate: int
    channels: int
    gain: float = 1  # on top of each clip's own

    @classmethod
    def shared_by(cls, clips: Collection[Clip]) -> Self:
        """One for all, or a header would tell which batch or system a clip is from."""
        rates = {clip.rate for clip in clips}
        return cls(max(rates), max(clip.channels for clip in clips), RESAMPLING_GAIN if len(rates) > 1 else 1)


@dataclass(frozen=True)
class Sound:
    """A stored clip, as one slot of a trial plays it."""

    path: Path
    frames: int  # how much of the clip plays, at its own rate
    gain: float
    seconds: float  # as served: silence follows a clip that is shorter
    format: Format

    def pieces(self) -> Iterator[Samples]:
        """Raises ClipError if the file is lost."""
        file, served = AudioFile(self.path), self.format
        gain = np.float32(self.gain * served.gain)
        pieces: Iterable[Samples] = (piece.T * gain for piece in file.pieces(0, self.frames))
        if file.rate != served.rate:
            pieces = _resampled(pieces, file, served.rate)
        left = round(self.seconds * served.rate)
        for piece in pieces:
            kept = piece[:left] if file.is_deep else rounded(piece[:left], USUAL_BITS)
            left -= len(kept)
            yield np.broadcast_to(kept, (len(kept), served.channels))  # a mono clip fills both channels
        for done in range(0, left, PIECE_FRAMES):
            yield np.zeros((min(PIECE_FRAMES, left - done), served.channels), np.float32)


def _resampled(pieces: Iterable[Samples], file: AudioFile, rate: int) -> Iterator[Samples]:
    stream = soxr.ResampleStream(file.rate, rate, file.channels, quality="VHQ")
    for piece in pieces:
        yield stream.resample_chunk(np.ascontiguousarray(piece))
    yield stream.resample_chunk(np.empty((0, file.channels), np.float32), last=True)


@dataclass(frozen=True)
class Noise:
    """One of the headphone check's noises, which are made when asked for."""

    seed: int
    has_tone: bool
    sample_lufs: float
    format = Format(headphones.RATE, 2)

    def pieces(self) -> Iterator[Samples]:
        yield rounded(headphones.noise(self.seed, self.has_tone, self.sample_lufs), USUAL_BITS)


@cached(LRUCache(CACHE_BYTES, getsizeof=lambda flac: min(len(flac), IN_MEMORY_BYTES)), condition=Condition())
def encoded(source: Sound | Noise) -> Flac:
    return Flac(source.pieces(), source.format.rate, source.format.channels)


def size_for(sources: Iterable[Sound | Noise]) -> int:
    """The smallest size that all of these can be sent at."""
    return max(encoded(source).least_size for source in sources)
