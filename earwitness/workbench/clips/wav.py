"""A stored clip as a float WAV, which holds any of them without loss. It is decoded as it is sent."""

import struct
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from scoring.audio.decoding.files import AudioFile

IEEE_FLOAT, SAMPLE_BYTES = 3, 4


class FloatWav:
    def __init__(self, path: Path) -> None:
        self._file = file = AudioFile(path)
        self._frame_bytes = step = file.channels * SAMPLE_BYTES
        size = _frames(path) * step
        # Libraries write a header only along with all the samples.
        layout = struct.pack("<HHIIHH", IEEE_FLOAT, file.channels, file.rate, file.rate * step, step, 32)
        chunks = b"WAVEfmt " + struct.pack("<I", len(layout)) + layout + b"data" + struct.pack("<I", size)
        self._header = b"RIFF" + struct.pack("<I", len(chunks) + size) + chunks
        self.size = len(self._header) + size

    def part(self, start: int, stop: int) -> Iterator[bytes]:
        """These of its bytes."""
        yield self._header[start:stop]
        start, stop = (max(0, place - len(self._header)) for place in (start, stop))
        first, skipped = divmod(start, self._frame_bytes)
        left = stop - start
        for piece in self._file.pieces(first, -(-stop // self._frame_bytes)):
            data = piece.T.astype("<f4", order="C").tobytes()[skipped : skipped + left]
            skipped, left = 0, left - len(data)
            yield data


@lru_cache(maxsize=1024)
def _frames(path: Path) -> int:
    """Counting an MP3's takes decoding it. A stored clip's path is its content, so they never change."""
    return AudioFile(path).frames
