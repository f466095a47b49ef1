"""Arrays from an npz file, without pickle, and with each one's size known before it is unpacked."""

import math
import sys
import tokenize
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from lzma import LZMAError
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from scoring.inputs.errors import InputError, suggestion
from scoring.inputs.files import MEGABYTE

MAX_ARRAY_BYTES = 1000 * MEGABYTE  # unpacked
# What zipfile, its decompressors and NumPy's header parser raise on a damaged file.
DAMAGE = (
    zipfile.BadZipFile, zlib.error, LZMAError, tokenize.TokenError, EOFError, OSError, RuntimeError,
    SyntaxError, TypeError, ValueError,
)  # fmt: skip


@dataclass(frozen=True)
class Header:
    shape: tuple[int, ...]
    dtype: np.dtype[Any]
    checksum: int  # the zip's CRC-32 of the whole array


class Npz:
    def __init__(self, path: Path, *, name: str) -> None:
        """`name` is what messages call the file."""
        self.path, self.name = path, name
        if not path.is_file():
            raise InputError(f"{name}: there is no file at {path}. Check the path.")
        with self._open() as archive:
            self.keys = [entry.removesuffix(".npy") for entry in archive.namelist() if entry.endswith(".npy")]

    def header(self, key: str) -> Header:
        if key not in self.keys:
            hint = suggestion(key, self.keys) or f" It has: {', '.join(self.keys[:20]) or 'none'}."
            raise InputError(f"{self.name} has no array {key!r}.{hint}")
        with self._open() as archive, archive.open(f"{key}.npy") as file:
            is_first_version = npy.read_magic(file) == (1, 0)
            read_header = npy.read_array_header_1_0 if is_first_version else npy.read_array_header_2_0
            shape, _, dtype = read_header(file)
            entry = archive.getinfo(f"{key}.npy")
            stored = entry.file_size - file.tell()
        if dtype.hasobject:
            raise InputError(
                f"{self.name}: {key!r} holds Python objects, which only pickle can read. "
                "Save it as numbers or strings, as in `array.astype(str)`."
            )
        size = math.prod(shape) * dtype.itemsize
        if size > MAX_ARRAY_BYTES:
            raise InputError(
                f"{self.name}: {key!r} unpacks to {size // MEGABYTE:,} MB, and the limit for one array is "
                f"{MAX_ARRAY_BYTES // MEGABYTE:,} MB. Save fewer frames, or float32."
            )
        if size != stored or min(shape, default=0) < 0:
            raise InputError(f"{self.name}: {key!r} is not as long as its header says. Save the file again.")
        return Header(shape, dtype, entry.CRC)

    def read(self, key: str) -> NDArray[Any]:
        self.header(key)
        with self._open() as archive, archive.open(f"{key}.npy") as file:
            array = npy.read_array(file, allow_pickle=False)
            if (
                array.dtype.kind == "U"
                and array.ravel().view(f"{array.dtype.byteorder}u4").max() > sys.maxunicode
            ):
                raise ValueError(f"{key!r} is not text")
        return array

    @contextmanager
    def _open(self) -> Iterator[zipfile.ZipFile]:
        try:
            with zipfile.ZipFile(self.path) as archive:
                yield archive
        except DAMAGE as error:
            raise InputError(
                f"{self.name} is not a whole npz file ({error!s:.100}). Save it again with numpy.savez."
            ) from error
