"""A study's answers and results as files. The tables are tidy, and safe in a spreadsheet."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields
from functools import partial
from itertools import islice
from typing import Any

from listen.methods.direction import SIDES
from listen.models import Study
from listen.results.analysis import analyse, describe
from listen.results.answer_rows import COLUMNS, answer_rows
from listen.results.methods_text import caption
from listen.results.participants import participants_csv
from listen.results.tables import legend, main_table
from listen.stats.ratings import Difference, Score
from scoring.inputs.errors import InputError
from scoring.outputs.grids import Grid, latex, markdown
from scoring.outputs.spreadsheets import ROWS_A_PIECE, csv_pieces, csv_text

ABOUT = ("study", "simulated", "provisional")
RANGES = ("interval", "quartiles", "ranks")
# The columns of what a condition may lack.
GROUPS = {
    **dict.fromkeys(SIDES, ("effect", "correct", "trials", "damage")),
    "pairs": ("distinct", "mostly_correct"),
    "pooled": ("correct", "trials", "studies"),
}


def answers_csv(study: Study) -> Iterator[str]:
    return csv_pieces(COLUMNS, answer_rows(study))


def answers_json(study: Study) -> Iterator[str]:
    """A list of the same rows, one to a line."""
    yield "["
    rows = (json.dumps(dict(zip(COLUMNS, row, strict=True))) for row in answer_rows(study))
    separator = "\n"
    while piece := ",\n".join(islice(rows, ROWS_A_PIECE)):
        yield separator + piece
        separator = ",\n"
    yield "\n]\n"


def verdicts_csv(study: Study) -> str:
    """One row a condition, or a system."""
    results = describe(study)
    if "systems" in results:
        return _csv(results, [each.name for each in fields(Score)], results["systems"])
    rows = results["candidates"]
    keys = rows[0] if rows else ()
    names = [part for key in keys for part in (SIDES if key == "sides" else [key])]
    return _csv(results, names, [row | row["sides"] for row in rows])


def differences_csv(study: Study) -> str:
    results = describe(study)
    if "systems" not in results:
        raise InputError(
            f"Study {study.pk} does not compare systems, so it has no differences. Export its verdicts."
        )
    return _csv(results, [each.name for each in fields(Difference)], results["differences"])


def _csv(results: dict[str, Any], names: Sequence[str], rows: list[dict[str, Any]]) -> str:
    about = [results[name] for name in ABOUT]
    header = [*ABOUT, *_flat(names, {})]
    return csv_text(header, ([*about, *_flat(names, row).values()] for row in rows))


def _flat(names: Sequence[str], row: dict[str, Any]) -> dict[str, Any]:
    """A cell for each figure: a range gets two, and a list of words shares one."""
    cells: dict[str, Any] = {}
    for name in names:
        value = row.get(name)
        if name in RANGES:
            cells[f"{name}_low"], cells[f"{name}_high"] = value or (None, None)
        elif name in GROUPS:
            cells |= {f"{name}_{part}": (value or {}).get(part) for part in GROUPS[name]}
        else:
            cells[name] = "; ".join(value) if isinstance(value, list) else value
    return cells


def _typeset(write: Callable[[Grid, str], str], study: Study) -> str:
    results = analyse(study)
    return write(main_table(results), " ".join([caption(results), *results.cautions, *legend(results)]))


def json_text(data: object) -> str:
    return json.dumps(data, indent=2, allow_nan=False) + "\n"


EXPORTS: dict[str, Callable[[Study], str | Iterator[str]]] = {
    "answers.csv": answers_csv,
    "answers.json": answers_json,
    "verdicts.csv": verdicts_csv,
    "verdicts.json": lambda study: json_text(describe(study)),
    "verdicts.md": partial(_typeset, markdown),
    "verdicts.tex": partial(_typeset, latex),
    "differences.csv": differences_csv,
    "participants.csv": participants_csv,
}
