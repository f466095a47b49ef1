"""The CSV that lists a pair study: `condition,a,b`, and optionally `question`, `expected` and `method`."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from typing import IO

from listen.methods import PAIR_METHODS
from listen.methods.forced import FORCED
from listen.methods.method import PAIR
from listen.methods.preference import PREFERENCE
from listen.notes import first_few
from scoring.inputs.errors import InputError
from scoring.inputs.tables import Row, Table, column_key, read_table

REQUIRED = ("condition", "a", "b")
OPTIONAL = ("question", "expected", "method")
MAX_PAIRS = 10_000
MAX_CONDITIONS = 500
LONGEST = {"condition": 200, "question": 500, "a": 1000, "b": 1000}
METHOD_NAMES = {column_key(word): m.name for m in PAIR_METHODS.values() for word in (m.name, m.title)} | {
    "2afc": FORCED.name
}


@dataclass(frozen=True)
class PairRow:
    line: int
    condition: str
    method: str
    a: str
    b: str
    question: str
    expected: int | None


def read_pairs(
    source: Path | IO[bytes], *, name: str, method: str | None = None
) -> tuple[list[PairRow], list[str]]:
    """Every row as far as it can be read, so that its clips can be checked too, and all that is wrong.

    A row that names no method takes `method`. Failing that, it is a forced choice if it has an answer.
    """
    table = read_table(source, REQUIRED, name=name)
    if len(table.rows) > MAX_PAIRS:
        raise InputError(f"{name} has {len(table.rows):,} pairs, past the limit of {MAX_PAIRS:,}.")
    faults: dict[str, list[str]] = defaultdict(list)  # by column
    rows = [_pair(row, method, faults) for row in table.rows]
    kinds = [_misspelt_columns(table), *faults.values(), _clashes(rows, name)]
    return _with_shared_questions(rows), [problem for kind in kinds for problem in first_few(kind)]


def _misspelt_columns(table: Table) -> list[str]:
    """Other columns are the researcher's own, but a misspelt `expected` would silently change the method."""
    return [
        f"{table.name} has a column {near!r}. Did you mean {wanted!r}? Rename it."
        for wanted in OPTIONAL
        if not table.has(wanted)
        for near in get_close_matches(wanted, table.header, n=1, cutoff=0.85)
    ]


def _pair(row: Row, default: str | None, faults: dict[str, list[str]]) -> PairRow:
    def cell[T](column: str, read: Callable[[Row, str], T]) -> T | None:
        try:
            return read(row, column)
        except InputError as error:
            faults[column] += error.problems
            return None

    condition, a, b, question = (cell(column, _text) or "" for column in (*REQUIRED, "question"))
    condition = " ".join(condition.split())  # a no-break or doubled space must not make a second condition
    usual = default or (FORCED if row.get("expected") else PREFERENCE).name
    method = (cell("method", _method) or "") if row.get("method") else usual
    expected = cell("expected", _expected) if method == FORCED.name else None
    return PairRow(row.line, condition, method, a, b, question, expected)


def _text(row: Row, column: str) -> str:
    if len(row.get(column)) > LONGEST[column]:
        raise row.error(f"{column} is longer than {LONGEST[column]:,} characters. Shorten it.")
    return row.text(column) if column in REQUIRED else row.get(column)


def _method(row: Row, column: str) -> str:
    if (word := column_key(row.get(column))) not in METHOD_NAMES:
        raise row.error(f"method {row.get(column)[:40]!r} is not one of {', '.join(PAIR_METHODS)}.")
    return METHOD_NAMES[word]


def _expected(row: Row, column: str) -> int:
    word = row.get(column)
    for index, clip in enumerate(PAIR):
        if word.lower() == clip or word == row.get(clip):
            return index
    raise row.error(f"expected is {word[:40]!r}, and a forced choice needs a or b: the clip that is right.")


def _clashes(rows: list[PairRow], name: str) -> list[str]:
    """A condition gets one verdict, so its rows must share a spelling and a method."""
    firsts: dict[str, PairRow] = {}
    problems = []
    for row in (row for row in rows if row.condition and row.method):
        first = firsts.setdefault(row.condition.casefold(), row)
        where = f"{name}, line {row.line}: condition {row.condition!r}"
        if row.condition != first.condition:
            problems.append(
                f"{where} is spelled {first.condition!r} on line {first.line}. Keep one spelling."
            )
        elif row.method != first.method:
            problems.append(
                f"{where} is {row.method} here and {first.method} on line {first.line}. "
                "Fill in `expected` and `method` alike on all its rows, or split it into two conditions."
            )
    if len(firsts) > MAX_CONDITIONS:
        problems.append(f"{name} has {len(firsts):,} conditions, past the limit of {MAX_CONDITIONS}.")
    return problems


def _with_shared_questions(rows: list[PairRow]) -> list[PairRow]:
    """People write a condition's question once. Its rows without one take the first that it has."""
    questions = {row.condition: row.question for row in reversed(rows) if row.question}
    return [replace(row, question=row.question or questions.get(row.condition, "")) for row in rows]
