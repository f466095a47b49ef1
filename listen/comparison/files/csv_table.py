"""A CSV file of metrics: some columns say what a row is for, and each other column of numbers is a metric."""

import math
import re
from contextlib import suppress
from itertools import islice
from pathlib import PurePath
from typing import IO

import numpy as np

from listen.comparison.files.sheet import Sheet, Subject
from listen.stats.agreement.tiers import Direction
from listen.stats.two_way import Floats
from scoring.inputs.errors import InputError
from scoring.inputs.numbers import NO_VALUE, parse_number
from scoring.inputs.tables import Row, Table, read_table

FORMS = (("system", "item"), ("system",), ("clip",), ("run",))
# The last three are what pandas calls its index.
NEVER_METRICS = re.compile(r"run|side|system|item|clip|seed|index|unnamed:_\d+|")
INFINITE = re.compile(r"'?[-+\N{MINUS SIGN}]?(inf|infinity|\N{INFINITY})")
ARROWS: dict[str, Direction] = {"\N{UPWARDS ARROW}": "higher", "\N{DOWNWARDS ARROW}": "lower"}


def read_metric_table(source: IO[bytes], *, name: str) -> Sheet:
    table = read_table(source, *FORMS, name=name)
    keys = _key_columns(table)
    subjects = [Subject(row.line, **{key: row.get(key) for key in keys}) for row in table.rows]
    if table.has("value"):
        return Sheet(name, subjects, {PurePath(name).stem: _numbers(table, "value")}, is_named_for_file=True)
    columns, directions, notes = {}, {}, []
    for key, title in zip(table.header, table.titles, strict=True):
        if NEVER_METRICS.fullmatch(key):
            continue
        if not _holds_numbers(table, title):
            notes.append(f"The column {title!r} of {name} holds no numbers, and was left out.")
            continue
        metric = title.rstrip("".join(ARROWS)).strip()
        if metric in columns:
            raise InputError(f"{name} has 2 columns named {metric!r}. Keep one.")
        columns[metric] = _numbers(table, title)
        if title[-1] in ARROWS:
            directions[metric] = ARROWS[title[-1]]
    return Sheet(name, subjects, columns, directions, notes)


def _key_columns(table: Table) -> tuple[str, ...]:
    if table.has("run") and (table.has("value") or not table.has("clip")):
        return "run", "side"
    return ("system", "item") if table.has("system") and table.has("item") else ("system", "clip")


def _holds_numbers(table: Table, column: str) -> bool:
    """By most of its first cells, so that one slip in a column of numbers is reported, and hides nothing."""
    filled = (row for row in table.rows if row.get(column).casefold() not in NO_VALUE)
    verdicts = [_is_number(row.get(column)) for row in islice(filled, 25)]
    return bool(verdicts) and 2 * sum(verdicts) >= len(verdicts)


def _is_number(cell: str) -> bool:
    with suppress(ValueError):
        return math.isfinite(parse_number(cell, "."))
    return bool(INFINITE.fullmatch(cell.casefold()))


def _numbers(table: Table, column: str) -> Floats:
    # Most files are written by programs, and numpy reads their cells far faster. Between semicolons,
    # though, 1.234 may be over a thousand.
    if table.separator != ";":
        place = table.place(column) or 0
        with suppress(ValueError, IndexError):  # an empty cell, or one that is not plain
            return np.array([row.cells[place] for row in table.rows], dtype=float)
    return np.array([_number(row, column) for row in table.rows])


def _number(row: Row, column: str) -> float:
    cell = row.get(column).casefold()
    if cell in NO_VALUE:
        return math.nan
    return math.inf if INFINITE.fullmatch(cell) else row.number(column)
