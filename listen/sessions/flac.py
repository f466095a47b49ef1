"""FLAC as listeners get it: with no tags, and filled up to a given size. The format is that of RFC 9639.

Every file has 24 bits. FLAC spends nothing on low bits that are zero, so 16-bit audio is no larger for it. A
header then tells nothing of a clip's depth, and browsers decode it exactly, which they do not with 16.
"""

import io
import os
import secrets
from collections.abc import Iterable, Sequence
from functools import cache
from tempfile import SpooledTemporaryFile
from threading import Lock
from weakref import finalize

import numpy as np
import soundfile
from numpy.typing import NDArray

IN_MEMORY_BYTES = 8 * 2**20  # a larger file waits on disk

MARKER = b"fLaC"
STREAMINFO, APPLICATION, LAST_BLOCK = 0, 2, 0x80
HEADER_BYTES = 4  # of a metadata block: its type, and its length
FILLER_ID = b"fill"  # an application block begins with the name of what it is for
LEAST_FILLER = HEADER_BYTES + len(FILLER_ID) + 16
FILLER_BLOCK = 2**20


class Flac:
    """Encoded audio, which any number of threads may read. Slicing it gives the bytes of its frames."""

    def __init__(self, pieces: Iterable[NDArray[np.float32]], rate: int, channels: int) -> None:
        """Each piece is (frames, channels)."""
        self._file = file = SpooledTemporaryFile(IN_MEMORY_BYTES)  # noqa: SIM115 (it lives as long as this)
        self._lock = Lock()
        finalize(self, file.close)
        with soundfile.SoundFile(file, "w", rate, channels, "PCM_24", format="FLAC") as encoder:
            for piece in pieces:
                encoder.write((rounded(piece, 24) * 2**31).astype(np.int32))
        self._end = file.seek(0, os.SEEK_END)
        info = self._read_metadata()[0]
        self._start = file.tell()
        # The smallest and largest frame sizes, and the checksum, would tell clips apart. 0 is "unknown".
        self.head = MARKER + _header(STREAMINFO, len(info)) + info[:4] + bytes(6) + info[10:18] + bytes(16)

    @property
    def least_size(self) -> int:
        return len(self.head) + LEAST_FILLER + len(self)

    def open(self, size: int) -> io.RawIOBase:
        """As a file of exactly this size, which is at least `least_size`."""
        return _Joined([self.head, *_filler(size - len(self.head) - len(self)), self])

    def __len__(self) -> int:
        return self._end - self._start

    def __getitem__(self, span: slice) -> bytes:
        with self._lock:
            self._file.seek(self._start + span.start)
            return self._file.read(span.stop - span.start)

    def _read_metadata(self) -> list[bytes]:
        self._file.seek(len(MARKER))
        blocks, kind = [], 0
        while not kind & LAST_BLOCK:
            kind, *length = self._file.read(HEADER_BYTES)
            blocks.append(self._file.read(int.from_bytes(length)))
        return blocks


def rounded(samples: NDArray[np.float32], bits: int) -> NDArray[np.float32]:
    """To the nearest values that so many bits can hold."""
    scale = np.float32(2 ** (bits - 1))
    steps: NDArray[np.float32] = np.rint(samples * scale).clip(-scale, scale - 1)
    return steps / scale


def _header(kind: int, length: int) -> bytes:
    return bytes([kind]) + length.to_bytes(HEADER_BYTES - 1)


def _filler(size: int) -> list[bytes | memoryview]:
    """Blocks that decoders pass over. Being random, they cannot be compressed, and no two files are equal."""
    count = -(-size // FILLER_BLOCK)
    parts: list[bytes | memoryview] = []
    for block in range(count):
        length = (size + block) // count - HEADER_BYTES
        start = secrets.randbelow(FILLER_BLOCK)
        parts.append(_header(APPLICATION | LAST_BLOCK * (block == count - 1), length) + FILLER_ID)
        parts.append(_random_bytes()[start : start + length - len(FILLER_ID)])
    return parts


@cache
def _random_bytes() -> memoryview:
    return memoryview(os.urandom(2 * FILLER_BLOCK))


class _Joined(io.RawIOBase):
    """Parts that read as one file, so that a thousand downloads share one copy of a clip."""

    def __init__(self, parts: Sequence[bytes | memoryview | Flac]) -> None:
        self._parts, self._size, self._position = parts, sum(map(len, parts)), 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = offset + (0, self._position, self._size)[whence]
        return self._position

    def read(self, size: int = -1) -> bytes:
        start, stop = self._position, self._size if size < 0 else self._position + size
        pieces = []
        for part in self._parts:
            if start < len(part) and stop > 0:
                pieces.append(part[max(start, 0) : stop])
            start, stop = start - len(part), stop - len(part)
        self._position += len(content := b"".join(pieces))
        return content
