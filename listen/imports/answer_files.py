"""Reading answers that another tool collected: webMUSHRA's paired_comparison.csv, or a plain table."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import combinations
from math import gcd
from pathlib import Path
from typing import IO, NamedTuple

import regex

from listen.methods.abx import ABX
from listen.methods.forced import FORCED
from listen.notes import Note, note
from scoring.inputs.errors import InputError, suggestion
from scoring.inputs.tables import Row, Table, column_key, read_table

WEBMUSHRA = ("trial_id", "choice_answer")
PLAIN = ("listener", "condition", "correct")
# webMUSHRA puts the questionnaire's own columns between these two.
BEFORE_LISTENER, AFTER_LISTENER = "session_test_id", "trial_id"
OUTCOMES: dict[str, bool | None] = {
    **dict.fromkeys(["correct", "right", "true", "yes", "y", "1"], True),
    **dict.fromkeys(["incorrect", "wrong", "false", "no", "n", "0"], False),
    # webMUSHRA's words for declining to choose in an unforced test, and for no answer.
    **dict.fromkeys(["undecided", "unknown"], None),
}
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
LONGEST_NAME = 200
MOST_LISTENERS = 20_000
MOST_CONDITIONS = 1_000
PATTERN_SECONDS = 1  # the standard `re` cannot be stopped, and would stall every listener


class Entry(NamedTuple):
    condition: str
    correct: bool
    # webMUSHRA's alone
    page: str = ""
    stimulus: str = ""
    milliseconds: int | None = None


@dataclass(frozen=True)
class AnswerFile:
    method: str
    listeners: dict[str, list[Entry]]
    notes: list[Note]


def read_answers(
    source: Path | IO[bytes], *, name: str, listener: str = "", condition: str = ""
) -> AnswerFile:
    """`listener` names a column. `condition` is a regular expression, whose first group names each one."""
    pattern = _compile(condition)
    plain = (listener or PLAIN[0], *PLAIN[1:])
    # Two of the plain columns find a header whose third has run into the first row.
    table = read_table(source, WEBMUSHRA, plain, name=name, near=combinations(plain, 2))
    _check_header(table, plain)
    is_webmushra = table.form == WEBMUSHRA
    listener = _listener_column(table, listener) if is_webmushra else plain[0]
    trial_column, outcome_column = WEBMUSHRA if is_webmushra else PLAIN[1:]

    listeners = defaultdict(list)
    spellings: dict[tuple[str, str], str] = {}
    for row in table.rows:
        if (correct := _outcome(row, outcome_column)) is not None:
            heard, who = _condition(row, trial_column, pattern), _name(row, listener)
            for noun, spelling in ("condition", heard), ("listener", who):
                if (first := spellings.setdefault((noun, spelling.casefold()), spelling)) != spelling:
                    raise row.error(f"{noun} {spelling!r} is spelled {first!r} above. Keep one spelling.")
            listeners[who].append(Entry(heard, correct, *_details(row) if is_webmushra else ()))
    notes = []
    if undecided := len(table.rows) - sum(map(len, listeners.values())):
        notes.append(note("undecided", count=undecided))
    notes += _drop_resubmissions(listeners) + _tell_stimuli_apart(listeners, named=bool(pattern))
    _check_size(name, listeners)
    return AnswerFile((ABX if is_webmushra else FORCED).name, dict(listeners), notes)


def _compile(condition: str) -> regex.Pattern[str] | None:
    if not condition:
        return None
    try:
        pattern = regex.compile(condition)
    except (regex.error, OverflowError, RecursionError) as error:
        raise InputError(f"condition: {condition!r} is not a regular expression ({error}).") from error
    if not pattern.groups:
        raise InputError(r"condition: put brackets round the part that names it, as in ^(.*)_\d+$.")
    return pattern


def _check_header(table: Table, plain: tuple[str, ...]) -> None:
    missing = [] if table.form == WEBMUSHRA else [column for column in plain if column not in table.form]
    # A row that is joined to the header makes it wider than any row, by cells that are not names.
    overhang = table.header[max(len(row.cells) for row in table.rows) :]
    run_on = any(title.startswith(column_key(column)) for column in missing for title in table.header)
    if len(overhang) > 1 and (run_on or not OUTCOMES.keys().isdisjoint(overhang)):
        raise InputError(
            f"{table.name} has its first row joined to the header, so that answer would be lost. "
            "Put the missing line break after the last column's name."
        )
    if missing:
        raise InputError(f"{table.name} needs a header row with {','.join(plain)}. It lacks {missing[0]}.")


def _listener_column(table: Table, asked: str) -> str:
    if table.has(asked or "listener"):
        return asked or "listener"
    own = [title for title in table.header[: table.place(AFTER_LISTENER)] if title != BEFORE_LISTENER]
    problem = f"has no column {asked!r}.{suggestion(column_key(asked), own)}" if asked else "is webMUSHRA's."
    choices = f"It has: {', '.join(own)}." if own else "It has none, so add one that tells listeners apart."
    raise InputError(f"{table.name} {problem} Name the listener's column (--listener). {choices}")


def _outcome(row: Row, column: str) -> bool | None:
    cell = row.text(column)
    if cell.casefold() in OUTCOMES:
        return OUTCOMES[cell.casefold()]
    if cell[0].isdigit() and (number := row.number(column)) in (0, 1):
        return bool(number)
    raise row.error(f"{column} {cell[:40]!r} should be 1 or 0, true or false, or correct or incorrect.")


def _name(row: Row, column: str) -> str:
    # Names that differ only in their kind of space look the same, and are meant to be.
    name = " ".join(row.text(column).split())
    if len(name) > LONGEST_NAME or CONTROL.search(name):
        raise row.error(f"{column} should be plain text, of up to {LONGEST_NAME} characters.")
    return name


def _condition(row: Row, column: str, pattern: regex.Pattern[str] | None) -> str:
    cell = _name(row, column)
    if pattern is None:
        return cell
    try:
        found = pattern.search(cell, timeout=PATTERN_SECONDS)
    except TimeoutError as error:
        raise row.error(f"{pattern.pattern} takes too long on {cell!r}. Simplify it.") from error
    if not found or not found[1]:
        raise row.error(
            f"{pattern.pattern} finds no condition in {column} {cell!r}. Change it, or remove the row."
        )
    return found[1]


def _details(row: Row) -> tuple[str, str, int | None]:
    time = row.get("choice_time")
    milliseconds = int(time) if time.isdecimal() and len(time) < 10 else None
    return row.get("trial_id"), row.get("choice_non_reference")[:LONGEST_NAME], milliseconds


def _drop_resubmissions(listeners: dict[str, list[Entry]]) -> list[Note]:
    """webMUSHRA appends whatever it is sent, so a session sent twice is there twice, to the millisecond."""
    repeated = 0
    for name, entries in listeners.items():
        times = Counter(entries)
        if (copies := gcd(*times.values())) > 1 and len({entry.milliseconds for entry in times}) > 1:
            listeners[name] = [entry for entry, count in times.items() for _ in range(count // copies)]
            repeated += 1
    return [note("resent", count=repeated)] if repeated else []


def _tell_stimuli_apart(listeners: dict[str, list[Entry]], *, named: bool) -> list[Note]:
    """One webMUSHRA page can compare several stimuli with its reference, all under one trial id."""
    pages = defaultdict(set)
    for entries in listeners.values():
        for entry in entries:
            pages[entry.page].add(entry.stimulus)
    if all(len(stimuli) == 1 for stimuli in pages.values()):
        return []
    if named:
        return [note("several stimuli")]
    for entries in listeners.values():
        entries[:] = [entry._replace(condition=f"{entry.condition} / {entry.stimulus}") for entry in entries]
    return []


def _check_size(name: str, listeners: dict[str, list[Entry]]) -> None:
    if not listeners:
        raise InputError(f"{name} holds no right or wrong answer.")
    if len(listeners) > MOST_LISTENERS:
        raise InputError(
            f"{name} has more than the limit of {MOST_LISTENERS:,} listeners. Is the column right?"
        )
    if len({entry.condition for entries in listeners.values() for entry in entries}) > MOST_CONDITIONS:
        raise InputError(
            f"{name} has more than the limit of {MOST_CONDITIONS:,} conditions. Group them by a pattern."
        )
