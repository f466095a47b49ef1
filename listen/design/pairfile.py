"""The CSV that lists a pair study: `condition,a,b`, and optionally `question`, `expected` and `method`."""

from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from typing import IO

from listen.methods import PAIR_METHODS
from listen.methods.forced import FORCED
from listen.methods.method import PAIR
from listen.methods.preference import PREFERENCE
from scoring.inputs.errors import InputError
from scoring.inputs.tables import Row, Table, column_key, read_table

REQUIRED = ("condition", "a", "b")
OPTIONAL = ("question", "expected", "method")
MAX_PAIRS = 10_000
MAX_CONDITIONS = 500
LONGEST = {"condition": 200, "question": 500, "a": 1000, "b": 1000}
PROBLEMS_SHOWN = 20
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


def read_pairs(source: Path | IO[bytes], *, name: str, method: str | None = None) -> list[PairRow]:
    """A row that names no method takes `method`. Failing that, it is a forced choice if it has an answer."""
    table = read_table(source, REQUIRED, name=name)
    _check_table(table)
    rows, problems = [], []
    for row in table.rows:
        try:
            rows.append(_pair(row, method))
        except InputError as error:
            problems += error.problems
    refuse(problems or _clashes(rows, name))
    return _with_shared_questions(rows)


def refuse(problems: list[str]) -> None:
    if problems:
        more = len(problems) - PROBLEMS_SHOWN
        raise InputError(*problems[:PROBLEMS_SHOWN], *([f"And {more:,} more."] if more > 0 else []))


def _check_table(table: Table) -> None:
    if len(table.rows) > MAX_PAIRS:
        raise InputError(f"{table.name} has {len(table.rows):,} pairs, past the limit of {MAX_PAIRS:,}.")
    # Other columns are the researcher's own, but a misspelt `expected` would silently change the method.
    for wanted in (column for column in OPTIONAL if not table.has(column)):
        if near := get_close_matches(wanted, table.header, n=1, cutoff=0.85):
            raise InputError(f"{table.name} has a column {near[0]!r}. Did you mean {wanted!r}? Rename it.")


def _pair(row: Row, default: str | None) -> PairRow:
    for column, limit in LONGEST.items():
        if len(row.get(column)) > limit:
            raise row.error(f"{column} is longer than {limit:,} characters. Shorten it.")
    condition, a, b = (row.text(column) for column in REQUIRED)
    condition = " ".join(condition.split())  # a no-break or doubled space must not make a second condition
    method = _method(row) or default or (FORCED if row.get("expected") else PREFERENCE).name
    expected = _expected(row) if method == FORCED.name else None
    return PairRow(row.line, condition, method, a, b, row.get("question"), expected)


def _method(row: Row) -> str | None:
    word = row.get("method")
    if word and column_key(word) not in METHOD_NAMES:
        raise row.error(f"method {word[:40]!r} is not one of {', '.join(PAIR_METHODS)}.")
    return METHOD_NAMES.get(column_key(word))


def _expected(row: Row) -> int:
    word = row.get("expected")
    for index, clip in enumerate(PAIR):
        if word.lower() == clip or word == row.get(clip):
            return index
    raise row.error(f"expected is {word[:40]!r}, and a forced choice needs a or b: the clip that is right.")


def _clashes(rows: list[PairRow], name: str) -> list[str]:
    """A condition gets one verdict, so its rows must share a spelling and a method."""
    firsts: dict[str, PairRow] = {}
    problems = []
    for row in rows:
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
