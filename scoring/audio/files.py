"""Decoding. A clip is read a piece at a time, so that memory does not grow with its length."""

import math
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile
from numpy.typing import NDArray

from scoring.audio import formats
from scoring.audio.formats import ClipError
from scoring.inputs.errors import InputError

Samples = NDArray[np.float32]

PIECE_FRAMES = 2**18  # a multiple of every analysis frame's length
DEEP_SUBTYPES = ("PCM_24", "PCM_32", "FLOAT", "DOUBLE", "ALAC_20", "ALAC_24", "ALAC_32")
MP3_TAIL_BYTES = 2048  # a last frame and a tag
SAFE_EXPONENT = 24  # float32 can square and sum samples whose peak is within 2 to this power, either way


class _Decoder(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        # Or soundfile seeks after every read, and a seek makes an MP3 click.
        return False


class AudioFile:
    """A file whose header passes the contract's limits. Raises ClipError, here and while decoding."""

    def __init__(self, path: Path) -> None:
        self.path = path
        size = regular_file(path).st_size
        with self._decoder() as decoder:
            self.rate: int = decoder.samplerate
            self.channels: int = decoder.channels
            self.frames: int = decoder.frames
            self._subtype: str = decoder.subtype
            log = decoder.extra_info
            self._is_estimate = decoder.format == "MP3" and not formats.mp3_states_its_length(path)
        formats.check_header(rate=self.rate, channels=self.channels, frames=self.frames, size=size, log=log)
        if self._is_estimate:
            self._check_estimate(size)
        self.is_deep = self._subtype in DEEP_SUBTYPES  # lossless, with over 16 bits
        self.is_open_ended = self._is_estimate or formats.has_placeholder_size(log)

    def pieces(self, start: int = 0, stop: int | None = None) -> Iterator[Samples]:
        """Consecutive arrays of shape (channels, PIECE_FRAMES); the last may be shorter."""
        position, end = start, self.frames if stop is None else stop
        # libsndfile hands over 16-bit samples several times faster than it converts them.
        dtype, full_scale = ("int16", 2**15) if self._subtype == "PCM_16" else ("float32", 1)
        with self._decoder() as decoder:
            if start:
                decoder.seek(start)
            while len(raw := decoder.read(min(PIECE_FRAMES, end - position), dtype, always_2d=True)):
                position += len(raw)
                piece = raw.astype(np.float32, copy=False).T.copy()
                if full_scale != 1:
                    piece *= 1 / full_scale
                elif not np.isfinite(piece).all():
                    raise ClipError("holds samples that are NaN or infinite. Render it again.")
                yield piece
        if position < end:
            if stop is not None or not self._is_estimate:
                raise ClipError(formats.CUT_SHORT)
            formats.check_length(position, self.rate)

    def read(self, frames: int | None = None) -> Samples:
        """The clip or its first `frames`, of shape (frames, channels)."""
        stop = None if frames is None or frames >= self.frames else frames
        return np.concatenate([piece.T for piece in self.pieces(0, stop)])

    def exponent(self, start: int = 0, stop: int | None = None) -> int:
        """The power of two to divide the samples by before measuring them: 0 for any ordinary audio."""
        if self._subtype not in ("FLOAT", "DOUBLE"):
            return 0
        return safe_exponent(max(np.abs(piece).max() for piece in self.pieces(start, stop)))

    def _check_estimate(self, size: int) -> None:
        """libsndfile stops at its estimate, which for a variable bit rate can be half way through."""
        with self.path.open("rb") as file, self._decoder(file) as decoder:
            while len(decoder.read(PIECE_FRAMES, "float32")):
                pass
            if size - file.tell() > MP3_TAIL_BYTES:
                raise ClipError(formats.NO_LENGTH)

    @contextmanager
    def _decoder(self, file: BinaryIO | None = None) -> Iterator[_Decoder]:
        # As bytes, a name need not be valid UTF-8.
        name = str(self.path) if sys.platform == "win32" else os.fsencode(self.path)
        try:
            decoder = _Decoder(file or name)
        except (soundfile.SoundFileError, TypeError) as error:  # TypeError: a name that ends in .raw
            raise ClipError("is not audio that can be read. Save it as WAV, FLAC, Ogg or MP3.") from error
        with decoder:
            try:
                yield decoder
            except soundfile.SoundFileError as error:
                raise ClipError(
                    "is damaged or cut short. Let the renderer finish it, or render it again."
                ) from error


def safe_exponent(peak: float) -> int:
    exponent = math.frexp(peak)[1]
    return exponent if abs(exponent) > SAFE_EXPONENT else 0


def regular_file(path: Path) -> os.stat_result:
    """The file's status. Opening a pipe or a device could block for ever."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise ClipError("does not exist. Render it, or correct its name.") from error
    except OSError as error:
        raise unreadable(error) from error
    if not stat.S_ISREG(status.st_mode):
        raise ClipError("is not a file. Name an audio file.")
    if status.st_size > formats.MAX_BYTES:
        raise ClipError(f"is over {formats.MAX_BYTES / 1e9:g} GB, which is more than any clip needs. Cut it.")
    return status


def unreadable(error: OSError) -> ClipError:
    return ClipError(f"cannot be read: {error.strerror}. Check its permissions and its disk.")


def read_audio(path: Path, frames: int | None = None) -> tuple[Samples, int]:
    """A clip or its first `frames`, of shape (frames, channels), and its sample rate."""
    try:
        file = AudioFile(Path(path))
        return file.read(frames), file.rate
    except ClipError as error:
        raise InputError(f"{path} {error}") from error
