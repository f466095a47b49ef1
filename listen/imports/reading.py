"""Reading a file of answers that another tool collected."""

import re
from collections import defaultdict
from itertools import combinations
from pathlib import Path
from typing import IO

from listen.imports.cells import Cells, HopelessError, plain_text
from listen.imports.entries import AnswerFile, Entry, ImportOptions, Sitting
from listen.imports.file_kinds import FILE_KINDS, OUTCOMES, PICKS, FileKind
from listen.imports.sittings import follow_one_another, separate, shared_names, without_resends
from listen.methods.method import Method
from listen.notes import Note, first_few, note
from scoring.inputs.errors import InputError, suggestion
from scoring.inputs.tables import Table, column_key, read_table

# webMUSHRA puts the questionnaire's own columns between these two.
BEFORE_LISTENER, AFTER_LISTENER = "session_test_id", "trial_id"
SESSION_ID = "session_uuid"
PARTICULARS = re.compile(r"""(?<= )(['"]).*\1|[-+]?\d[\d.e+-]*""")
LIMITS = {"listeners": 20_000, "conditions": 1_000, "systems": 300}


def read_answers(source: Path | IO[bytes], name: str, options: ImportOptions) -> tuple[AnswerFile, list[str]]:
    """The file, and the problems of its rows, which the caller may add to. With any, store nothing."""
    cells = Cells(options)
    kind, table = _open(source, name, options.listener or "listener")
    method = _method(kind, name, options)
    listener = _listener_column(kind, table, options.listener)
    sittings, problems, notes = _read_rows(table, kind, cells, method, listener)
    if kind.is_webmushra and not problems:
        sittings, about_sessions = _sessions(sittings, table, named=bool(listener))
        notes += about_sessions + _tell_stimuli_apart(sittings, by_pattern=bool(options.condition))
    entries, systems = [entry for sitting in sittings for entry in sitting.entries], cells.seen("system")
    if undecided := sum(entry.value is None for entry in entries):
        notes.insert(0, note("undecided", count=undecided))
        sittings = [each._replace(entries=kept) for each in sittings if (kept := _decided(each.entries))]
    if not sittings and not problems:
        problems.append(f"{name} holds no {'' if kind.compares_systems else 'right or wrong '}answer.")
    sizes = {
        "listeners": len({sitting.listener for sitting in sittings}),
        "conditions": len({entry.topic.condition for entry in entries}),
        "systems": len(systems),
    }
    problems += [
        f"{name} has more than the limit of {limit:,} {what}. Check their column, or group them by a pattern."
        for what, limit in LIMITS.items()
        if sizes[what] > limit
    ]
    return AnswerFile(method, sittings, systems, kind.is_webmushra, notes), problems


def _open(source: Path | IO[bytes], name: str, listener: str) -> tuple[FileKind, Table]:
    forms = {
        tuple(listener if column == "listener" else column for column in kind.columns): kind
        for kind in FILE_KINDS
    }
    # All columns but one find a header that lacks one, or whose last has run into the first row.
    longest_first = sorted((form for form in forms if len(form) > 2), key=len, reverse=True)
    near = {part: form for form in longest_first for part in combinations(form, len(form) - 1)}
    table = read_table(source, *forms, name=name, near=near)
    form = near.get(tuple(table.form), tuple(table.form))
    missing = [column for column in form if column not in table.form]
    # A row that is joined to the header makes it wider than any row, by cells that are not names.
    overhang = table.header[max(len(row.cells) for row in table.rows) :]
    run_on = any(title.startswith(column_key(column)) for column in missing for title in table.header)
    if len(overhang) > 1 and (run_on or any(map(_is_answer, overhang))):
        raise InputError(
            f"{name} has its first row joined to the header, so that answer would be lost. "
            "Put the missing line break after the last column's name."
        )
    if missing:
        raise InputError(f"{name} needs a header row with {','.join(form)}. It lacks {missing[0]}.")
    return forms[form], table


def _is_answer(title: str) -> bool:
    return title in OUTCOMES or title in PICKS or bool(re.fullmatch(r"[\d_.,]+", title))


def _method(kind: FileKind, name: str, options: ImportOptions) -> Method:
    """Also refuses an option that would do nothing, which is surely a mistake."""
    problems = [
        f"{option}: {name} is {kind.title}, which takes no {option}."
        for option in ("condition", "reference")
        if getattr(options, option) and option not in kind.options
    ]
    fitting = [method for method in kind.methods if options.method in ("", method.name)]
    if len(fitting) != 1:
        names = " or ".join(method.name for method in kind.methods)
        problems.append(f"method: {name} is {kind.title}, so give its method as {names}.")
    if problems:
        raise InputError(*problems)
    return fitting[0]


def _listener_column(kind: FileKind, table: Table, asked: str) -> str:
    """Empty where the file names nobody."""
    found = [column for column in ([asked] if asked else ["listener", SESSION_ID]) if table.has(column)]
    # An ABX test often repeats a trial, so there a questionnaire's column is surer than the rows.
    if not found and (asked or (not kind.compares_systems and _own_columns(table))):
        raise _no_listener(table, asked)
    return found[0] if found else ""


def _own_columns(table: Table) -> list[str]:
    return [title for title in table.header[: table.place(AFTER_LISTENER)] if title != BEFORE_LISTENER]


def _no_listener(table: Table, asked: str = "") -> InputError:
    own = _own_columns(table)
    problem = f"has no column {asked!r}.{suggestion(column_key(asked), own)}" if asked else "is webMUSHRA's."
    choices = f"It has: {', '.join(own)}." if own else "It has none, so add one that tells listeners apart."
    return InputError(f"{table.name} {problem} Name the listener's column. {choices}")


def _read_rows(
    table: Table, kind: FileKind, cells: Cells, method: Method, listener: str
) -> tuple[list[Sitting], list[str], list[Note]]:
    practice = next((column for column in ("trial_id", "item", "condition") if table.has(column)), "item")
    rows: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    problems, skipped = [], 0
    for row in table.rows:
        try:
            if cells.skips(row, practice):
                skipped += 1
                continue
            entry = kind.read(row, cells, method)
            who = cells.name(row, listener, "listener") if listener else ""
            rows[who, plain_text(row, SESSION_ID) if kind.is_webmushra else ""].append(entry)
        except HopelessError:
            raise
        except InputError as error:
            problems += error.problems
    problems = _few_of_each_fault(problems)
    if "skip" in cells.patterns and not skipped:
        problems.append(f"skip: {cells.patterns['skip'].pattern} matches no {practice} in {table.name}.")
    sittings = [Sitting(who, id, entries) for (who, id), entries in rows.items()]
    return sittings, problems, [note("skipped", count=skipped)] if skipped else []


def _few_of_each_fault(problems: list[str]) -> list[str]:
    """Problems are alike if they differ only in their numbers and quoted cells."""
    alike = defaultdict(list)
    for problem in problems:
        alike[PARTICULARS.sub("", problem)].append(problem)
    return [problem for own in alike.values() for problem in first_few(own)]


def _sessions(groups: list[Sitting], table: Table, *, named: bool) -> tuple[list[Sitting], list[Note]]:
    sittings, notes = without_resends([each for group in groups for each in separate(group)])
    if named:
        return sittings, notes + shared_names(sittings)
    if not all(follow_one_another(group.entries) for group in groups):
        raise _no_listener(table)
    numbered = [each._replace(listener=f"session {number}") for number, each in enumerate(sittings, 1)]
    return numbered, [*notes, note("unnamed sessions")]


def _decided(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.value is not None]


def _tell_stimuli_apart(sittings: list[Sitting], *, by_pattern: bool) -> list[Note]:
    """One webMUSHRA page can compare several stimuli with its reference, all under one trial id."""
    stimuli = {(entry.topic.label, entry.topic.clip) for sitting in sittings for entry in sitting.entries}
    if len(stimuli) == len(dict(stimuli)):
        return []
    if by_pattern:
        return [note("several stimuli")]
    for sitting in sittings:
        sitting.entries[:] = [
            entry._replace(
                topic=entry.topic._replace(condition=f"{entry.topic.condition} / {entry.topic.clip}")
            )
            for entry in sitting.entries
        ]
    return []
