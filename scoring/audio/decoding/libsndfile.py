"""WAV, FLAC, Ogg, AIFF and their like, and the signs that such a file is not finished."""

import os
import re
import sys
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

from scoring.audio.decoding.formats import CUT_SHORT, DAMAGED, MAX_BYTES, NOT_AUDIO, ClipError

NO_LENGTH = (
    "has no length in its header, so it was written to a pipe or is still being written. "
    "Let the renderer finish it, or encode it again, straight to a file."
)
GUESSED_FROM_NAME = ("RAW", "MP3")  # so the stored clip, which has no extension, could not be read
DEEP_SUBTYPES = ("PCM_24", "PCM_32", "FLOAT", "DOUBLE", "ALAC_20", "ALAC_24", "ALAC_32")

# libsndfile quietly repairs a header that promises more bytes than the file has, and says so only in its log.
_AUDIO_SIZE = re.compile(r"^ *(?:data|SSND|Data Size) *: (\d+) \(should be (\d+)\)", re.MULTILINE)
_FILE_SIZE = re.compile(r"^ *(?:RIFF|RIFX|riff|Riff size|FORM) *: (\d+) \(should be (\d+)\)", re.MULTILINE)
_UNCLOSED = re.compile(r"wasn't closed properly|^riff : 0 ", re.MULTILINE)
_OGG_UNFINISHED = re.compile("lacks an end-of-stream bit|Junk after the last page")
_HEADER_BYTES = 64  # careless writers count the header in the file's size twice
_EMPTY_BYTES = 8000  # a header and its tags; a larger file that states no frames has audio in it
_UNKNOWN_FRAMES = 2**63 - 1


class _ForwardFile(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        # Or soundfile seeks after every read, which is slow in a compressed file.
        return False


class LibsndfileDecoder:
    def __init__(self, path: Path) -> None:
        # As bytes, a name need not be valid UTF-8.
        self._name = str(path) if sys.platform == "win32" else os.fsencode(path)
        self._file = file = self._open()
        if file.format in GUESSED_FROM_NAME:
            raise ClipError(NOT_AUDIO)
        self._position: int = 0
        self.rate: int = file.samplerate
        self.channels: int = file.channels
        self.frames: int | None = file.frames
        self._subtype: str = file.subtype
        self._log: str = file.extra_info
        self.is_deep, self.is_float = self._subtype in DEEP_SUBTYPES, self._subtype in ("FLOAT", "DOUBLE")
        # A size that no clip can have is the placeholder of a program that wrote to a pipe.
        self.is_open_ended = any(int(promised) > MAX_BYTES for promised, _ in _AUDIO_SIZE.findall(self._log))

    @property
    def guesses_length(self) -> bool:
        is_piped_flac = self.frames == _UNKNOWN_FRAMES and self._file.format == "FLAC"
        return is_piped_flac or self._subtype.startswith("MPEG")

    def check_finished(self, size: int) -> None:
        log = self._log
        if (
            self.frames == _UNKNOWN_FRAMES
            or _UNCLOSED.search(log)
            or (not self.frames and size > _EMPTY_BYTES)
        ):
            raise ClipError(NO_LENGTH)
        if _OGG_UNFINISHED.search(log) or any(
            int(found) + slack < int(promised) <= MAX_BYTES
            for pattern, slack in ((_AUDIO_SIZE, 0), (_FILE_SIZE, _HEADER_BYTES))
            for promised, found in pattern.findall(log)
        ):
            raise ClipError(CUT_SHORT)

    def read(self, start: int, count: int) -> NDArray[np.float32]:
        if start < self._position:
            self._file, self._position = self._open(), 0  # some codecs cannot seek at all
        # libsndfile hands over 16-bit samples several times faster than it converts them.
        is_16_bit = self._subtype == "PCM_16"
        try:
            if start > self._position:
                self._file.seek(start)
            raw = self._file.read(count, "int16" if is_16_bit else "float32", always_2d=True)
        except soundfile.SoundFileError as error:
            raise ClipError(DAMAGED) from error
        self._position = start + len(raw)
        piece: NDArray[np.float32] = raw.astype(np.float32, copy=False).T
        if is_16_bit:
            piece *= 2**-15
        return piece

    def _open(self) -> _ForwardFile:
        try:
            return _ForwardFile(self._name)
        except (soundfile.SoundFileError, TypeError) as error:  # TypeError: a name that ends in .raw
            raise ClipError(NOT_AUDIO) from error
