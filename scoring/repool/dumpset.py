"""A screen's dumps, which must all describe the same frames."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scoring.inputs.errors import InputError
from scoring.repool.npz import Npz
from scoring.repool.panel import Integers, Mask
from scoring.repool.screenfile import DumpRow, resolve

MAX_FRAMES = 2_000_000
MAX_CELLS = 1_000_000  # in one frame
MAX_NAME_BYTES = 4000
MAX_INDEX = 2**40
# NumPy's letters for kinds of dtype
NUMBERS, FLAGS, TEXT = "fiu", "bfiu", "US"
# name -> (how many of frames, steps and dims it has, its kinds)
SHARED = {
    "truth": (3, NUMBERS),
    "valid": (2, FLAGS),
    "core": (1, FLAGS),
    "index": (1, NUMBERS + TEXT),
    "repo_id": (1, TEXT),
}
POSITIONS = ("episode_index", "frame_index")  # which some dumps may lack


class DumpSet:
    def __init__(self, folder: Path, rows: list[DumpRow]) -> None:
        """Checks names, shapes and sizes, from the headers alone."""
        self.files = {row.dump: Npz(resolve(folder, row.dump), name=row.dump) for row in rows}
        self.first = self.files[rows[0].dump]
        self.shape = self._truth_shape()
        for file in self.files.values():
            for key, (axes, kinds) in SHARED.items():
                self._check(file, key, axes, kinds)
        for key in POSITIONS:
            if not self._holders(key):
                raise InputError(f"No dump has {key!r}. One must, to match frames with their judgments.")
            for file in self._holders(key):
                self._check(file, key, 1, NUMBERS)
        for row in rows:
            self._check(self.files[row.dump], row.key, 3, NUMBERS)

    def shared(self, key: str) -> NDArray[Any]:
        """An array that is the same in every dump that has it."""
        first, *others = self._holders(key)
        array, header = first.read(key), first.header(key)
        for other in others:
            # With the same checksum it is the same array, and need not be unpacked.
            where = None if other.header(key) == header else _first_difference(array, other.read(key))
            if where is not None:
                raise InputError(
                    f"{first.name} and {other.name} differ in {key!r}, first at position {where}. "
                    "Dump every model on the same frames, in the same order."
                )
        return array

    def flags(self, key: str) -> Mask:
        array = self.shared(key)
        if array.dtype.kind != "b" and not ((array == 0) | (array == 1)).all():
            raise InputError(f"{self.first.name}: {key!r} should hold only true and false, or 1 and 0.")
        return array.astype(bool, copy=False)

    def indices(self, key: str) -> Integers:
        array = self.shared(key).astype(np.float64)
        if not ((array >= 0) & (array < MAX_INDEX) & (array == np.floor(array))).all():
            raise InputError(f"{self._holders(key)[0].name}: {key!r} should hold whole numbers, from 0.")
        return array.astype(np.int64)

    def names(self, key: str) -> NDArray[np.str_]:
        return _as_text(self.shared(key))

    def _holders(self, key: str) -> list[Npz]:
        return [file for file in self.files.values() if key in file.keys]

    def _truth_shape(self) -> tuple[int, ...]:
        shape = self.first.header("truth").shape
        if len(shape) != 3 or 0 in shape:
            raise InputError(
                f"{self.first.name}: 'truth' has shape {shape}, and needs (frames, steps, dims)."
            )
        if shape[0] > MAX_FRAMES or shape[1] * shape[2] > MAX_CELLS:
            raise InputError(
                f"{self.first.name}: 'truth' has shape {shape}, and the limit is {MAX_FRAMES:,} frames of "
                f"{MAX_CELLS:,} cells."
            )
        return shape

    def _check(self, file: Npz, key: str, axes: int, kinds: str) -> None:
        header = file.header(key)
        if header.shape != self.shape[:axes]:
            raise InputError(
                f"{file.name}: {key!r} has shape {header.shape}, but 'truth' in {self.first.name} calls for "
                f"{self.shape[:axes]}. Dump every model on the same frames."
            )
        if header.dtype.kind not in kinds or not 0 < header.dtype.itemsize <= MAX_NAME_BYTES:
            wanted = "short strings" if kinds == TEXT else "numbers"
            raise InputError(f"{file.name}: {key!r} holds {header.dtype}. Save it as {wanted}.")


def _as_text(array: NDArray[Any]) -> NDArray[np.str_]:
    return np.strings.decode(array, "utf-8", "replace") if array.dtype.kind == "S" else array.astype(str)


def _first_difference(one: NDArray[Any], other: NDArray[Any]) -> int | None:
    if one.dtype.kind in TEXT or other.dtype.kind in TEXT:
        one, other = _as_text(one), _as_text(other)
    differs = (one != other) & ((one == one) | (other == other))  # NaN equals NaN
    frames = np.flatnonzero(differs.reshape(len(one), -1).any(axis=1))
    return int(frames[0]) if frames.size else None
