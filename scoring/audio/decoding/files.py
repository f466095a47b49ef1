"""Decoding. A clip is read a piece at a time, so that memory does not grow with its length."""

import math
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from scoring.audio.constants import MAX_SECONDS
from scoring.audio.decoding import formats
from scoring.audio.decoding.formats import ClipError, regular_file, unreadable
from scoring.audio.decoding.libsndfile import LibsndfileDecoder
from scoring.inputs.errors import InputError
lazy from scoring.audio.decoding.ffmpeg import FfmpegDecoder

Samples = NDArray[np.float32]

PIECE_FRAMES = 2**18  # a multiple of every analysis frame's length
SAFE_EXPONENT = 24  # float32 can square and sum samples whose peak is within 2 to this power, either way
# Decoders differ by this much on an MP3's length, and a stored clip's may have been counted by another.
MP3_SLACK_FRAMES = 2304
OPENING_BYTES = 4096  # an MP3 may begin with padding
# How MP3 and AAC begin, with a tag and without, and how M4A and WebM do. A stored clip has no extension.
_FOR_FFMPEG = re.compile(rb"ID3|\x00*\xff[\xe0-\xff]|....ftyp|\x1aE\xdf\xa3", re.DOTALL)


class Decoder(Protocol):
    rate: int
    channels: int
    frames: int | None  # None where only decoding it all can tell
    is_deep: bool  # lossless, with over 16 bits
    is_float: bool
    is_open_ended: bool  # nothing in the file says whether it is finished

    def read(self, start: int, count: int) -> Samples:
        """Of shape (channels, count), or fewer at the end, and interleaved in memory. Read in order."""


class AudioFile:
    """A file whose header is within a clip's limits. Raises ClipError, here and while decoding."""

    def __init__(self, path: Path) -> None:
        self._decoder = decoder = _decoder_for(path)
        self.rate, self.channels = decoder.rate, decoder.channels
        self.is_deep, self.is_open_ended = decoder.is_deep, decoder.is_open_ended
        formats.check_format(self.rate, self.channels)
        if decoder.frames is not None:
            formats.check_length(decoder.frames, self.rate)

    @cached_property
    def frames(self) -> int:
        return self._decoder.frames or sum(piece.shape[1] for piece in self.pieces())

    def pieces(self, start: int = 0, stop: int | None = None) -> Iterator[Samples]:
        """Consecutive arrays of shape (channels, PIECE_FRAMES); the last may be shorter."""
        stop = self._decoder.frames if stop is None else stop
        for piece in self._to_the_end(start) if stop is None else self._exactly(start, stop):
            if self._decoder.is_float:
                if not np.isfinite(piece).all():
                    raise ClipError("holds samples that are NaN or infinite. Render it again.")
                piece += 0  # -0 becomes 0, or the same samples in an integer file would not be the same bits
            yield piece

    def read(self, frames: int | None = None) -> Samples:
        """The clip or its first `frames`, of shape (frames, channels)."""
        return np.concatenate([piece.T for piece in self.pieces(0, frames)])

    def exponent(self, start: int = 0, stop: int | None = None) -> int:
        """The power of two to divide the samples by before measuring them: 0 for any ordinary audio."""
        if not self._decoder.is_float:
            return 0
        return safe_exponent(max(np.abs(piece).max() for piece in self.pieces(start, stop)))

    def _exactly(self, start: int, stop: int) -> Iterator[Samples]:
        slack = 0 if self._decoder.frames else MP3_SLACK_FRAMES
        for position in range(start, stop, PIECE_FRAMES):
            count = min(PIECE_FRAMES, stop - position)
            piece = self._decoder.read(position, count)
            if missing := count - piece.shape[1]:
                if position + piece.shape[1] + slack < stop:
                    raise ClipError(formats.CUT_SHORT)
                piece = np.pad(piece, [(0, 0), (0, missing)])
            yield piece

    def _to_the_end(self, position: int) -> Iterator[Samples]:
        while (
            position <= MAX_SECONDS * self.rate and (piece := self._decoder.read(position, PIECE_FRAMES)).size
        ):
            position += piece.shape[1]
            yield piece
        formats.check_length(position, self.rate)


def _decoder_for(path: Path) -> Decoder:
    size = regular_file(path).st_size
    try:
        with path.open("rb", buffering=0) as file:
            opening = file.read(OPENING_BYTES)
    except OSError as error:
        raise unreadable(error) from error
    if not _FOR_FFMPEG.match(opening) and not (decoder := LibsndfileDecoder(path)).guesses_length:
        decoder.check_finished(size)
        return decoder
    return FfmpegDecoder(path)


def safe_exponent(peak: float) -> int:
    exponent = math.frexp(peak)[1]
    return exponent if abs(exponent) > SAFE_EXPONENT else 0


def read_audio(path: Path, frames: int | None = None) -> tuple[Samples, int]:
    """A clip or its first `frames`, of shape (frames, channels), and its sample rate."""
    try:
        file = AudioFile(Path(path))
        return file.read(frames), file.rate
    except ClipError as error:
        raise InputError(f"{path} {error}") from error
