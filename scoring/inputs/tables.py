"""CSV files as people and spreadsheets save them.

The header is the first row that holds the wanted columns, under whichever separator makes it so. That one
rule passes over titles and `sep=` lines, and never guesses a separator from the data.
"""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import IO

from scoring.inputs.errors import InputError
from scoring.inputs.files import MEGABYTE, decode, read_bytes
from scoring.inputs.numbers import column_mark, parse_number

MAX_BYTES = 100 * MEGABYTE
MAX_ROWS = 500_000
MAX_LINE = 100_000
ROWS_ABOVE_HEADER = 50
SEPARATORS = ",;\t|"


@dataclass
class Table:
    name: str
    form: Sequence[str]  # the one of `read_table`'s forms that the header matched
    titles: list[str]  # the header's cells, as written
    header: list[str]  # the same, as `column_key` spells them
    separator: str
    rows: list[Row] = field(default_factory=list)
    _places: dict[str, int | None] = field(default_factory=dict)
    _marks: dict[str, str | None] = field(default_factory=dict)

    def has(self, column: str) -> bool:
        return self.place(column) is not None

    def place(self, column: str) -> int | None:
        if column not in self._places:
            places = [index for index, key in enumerate(self.header) if key == column_key(column)]
            if len(places) > 1:
                raise InputError(f"{self.name} has {len(places)} columns named {column!r}. Keep one.")
            self._places[column] = places[0] if places else None
        return self._places[column]

    def decimal_mark(self, column: str) -> str | None:
        if column not in self._marks:
            self._marks[column] = column_mark({row.get(column) for row in self.rows}, self.separator)
        return self._marks[column]


@dataclass(slots=True)
class Row:
    table: Table = field(repr=False, compare=False)
    line: int
    cells: list[str]

    def get(self, column: str) -> str:
        """The cell, trimmed; empty where the file has no such column."""
        place = self.table.place(column)
        return self.cells[place] if place is not None and place < len(self.cells) else ""

    def text(self, column: str) -> str:
        if not (cell := self.get(column)):
            raise self.error(f"{column} is empty. Fill it in, or remove the row.")
        return cell

    def number(self, column: str) -> float:
        cell = self.text(column)
        try:
            return parse_number(cell, self.table.decimal_mark(column))
        except ValueError as error:
            raise self.error(f"{column} {cell[:40]!r} {error}.") from error

    def integer(self, column: str) -> int:
        cell = self.text(column)
        if re.fullmatch(r"-?\d{1,19}", cell):
            return int(cell)  # exactly: a seed can have more digits than a float holds
        number = self.number(column)
        if not number.is_integer() or abs(number) >= 2**53 or "e" in cell.lower():
            raise self.error(f"{column} {cell[:40]!r} is not a whole number with all its digits.")
        return int(number)

    def error(self, problem: str) -> InputError:
        return InputError(f"{self.table.name}, line {self.line}: {problem}")


def read_table(
    source: Path | IO[bytes], *forms: Sequence[str], name: str, near: Iterable[Sequence[str]] = ()
) -> Table:
    """Read a CSV whose header holds all the columns of one of `forms`; the first form that fits wins.

    `name` is what messages call the file. Empty rows and repeats of the header are left out.
    `near` are forms that fit last, and that no message offers: the caller will say what they lack.
    """
    text = decode(read_bytes(source, name=name, limit=MAX_BYTES), name=name)
    lines = _lines(text, name)
    if not (found := _find_header(lines[:ROWS_ABOVE_HEADER], [*forms, *near], name)):
        raise _no_header(lines[:ROWS_ABOVE_HEADER], forms, name)
    table, header_line = found
    for line, cells in _records(lines, header_line, table):
        row = Row(table, line, cells)
        if len(cells) > len(table.header):
            raise row.error(
                f"it has {len(cells)} cells, and the header {len(table.header)}. "
                f"Put quotes around any cell that holds {table.separator!r}."
            )
        if cells and not _is_header(cells, table.header):
            table.rows.append(row)
    if not table.rows:
        raise InputError(f"{name} has a header, but no rows under it.")
    return table


def column_key(title: str) -> str:
    return re.sub(r"[\s_-]+", "_", title.replace("\ufeff", "").strip().casefold())


def _lines(text: str, name: str) -> list[str]:
    lines = list(islice(io.StringIO(text, newline=None), 2 * MAX_ROWS + 1))
    if sum(line != "\n" for line in lines) > MAX_ROWS or len(lines) > 2 * MAX_ROWS:
        raise InputError(f"{name} has more than the limit of {MAX_ROWS:,} rows.")
    if max(map(len, lines), default=0) > MAX_LINE:
        raise InputError(f"{name} has a line of over {MAX_LINE:,} characters. Is it a CSV file?")
    return lines


def _find_header(lines: list[str], forms: Sequence[Sequence[str]], name: str) -> tuple[Table, int] | None:
    for number, line in enumerate(lines, 1):
        for separator in SEPARATORS:
            titles = _trimmed(next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))
            header = [column_key(title) for title in titles]
            for form in forms:
                if {column_key(column) for column in form} <= set(header):
                    return Table(name, form, titles, header, separator), number
    return None


def _no_header(lines: list[str], forms: Sequence[Sequence[str]], name: str) -> InputError:
    wanted = " or ".join(",".join(form) for form in forms)
    first = next((line.strip() for line in lines if line.strip()), None)
    found = f"It starts with {first[:120]!r}." if first else "It is empty."
    return InputError(f"{name} needs a header row with the columns {wanted}. {found}")


def _records(lines: list[str], start: int, table: Table) -> Iterator[tuple[int, list[str]]]:
    # Strict, because a quote that never closes would silently swallow every later row.
    reader = csv.reader(lines[start:], delimiter=table.separator, skipinitialspace=True, strict=True)
    line = start + 1
    try:
        for cells in reader:
            yield line, _trimmed(cells)
            line = start + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{table.name}, line {line}: check the quotes ({error}).") from error


def _trimmed(cells: list[str]) -> list[str]:
    trimmed = [unicodedata.normalize("NFC", cell.strip()) for cell in cells]
    while trimmed and not trimmed[-1]:
        trimmed.pop()
    return trimmed


def _is_header(cells: list[str], header: list[str]) -> bool:
    return len(cells) == len(header) and all(column_key(a) == b for a, b in zip(cells, header, strict=True))
