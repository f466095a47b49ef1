"""A concept measure whose values were computed elsewhere, and brought as a CSV file."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO

from scoring.audio.measures import Value
from scoring.inputs.errors import InputError
from scoring.inputs.numbers import NO_VALUE
from scoring.inputs.tables import read_table

# They say which clip a row is, and would make any slider look perfect. pandas gives its index the last two.
LABELS = ("clip", "path", "kind", "variant", "seed", "scale", "", "unnamed:_0")
NUMBER_START = re.compile(r"\W*\d")


@dataclass(frozen=True)
class MeasureTable:
    parts: tuple[str, ...]  # its columns of numbers, in alphabetical order
    values: dict[str, Value]  # by clip

    def value(self, clip: str) -> Value | None:
        return self.values.get(_spelling(clip))


def read_measure_table(source: Path | IO[bytes], *, name: str) -> MeasureTable:
    """`name` is what messages call the file. A row with no numbers is a clip with no value."""
    table = read_table(source, ["clip"], name=name)
    columns = sorted(column for column in table.header if column not in LABELS)
    parts = tuple(each for each in columns if any(NUMBER_START.match(row.get(each)) for row in table.rows))
    if not parts:
        raise InputError(f"{name} needs one or more columns of numbers beside `clip`.")
    values: dict[str, Value] = {}
    for row in table.rows:
        if any(row.get(part).casefold() not in NO_VALUE for part in parts):
            value = tuple(map(row.number, parts))
            if values.setdefault(_spelling(row.text("clip")), value) != value:
                raise row.error(f"{row.get('clip')} has other values on an earlier line. Keep one row.")
    return MeasureTable(parts, values)


def _spelling(path: str) -> str:
    return PurePosixPath(unicodedata.normalize("NFC", path).replace("\\", "/")).as_posix()
