"""Tables, colours and progress for a terminal."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

lazy from rich import box, progress
lazy from rich.console import Console
lazy from rich.table import Column, Table
lazy from rich.text import Text

from scoring.audio.measures import Progress

COLOURS = {
    **dict.fromkeys(("pass", "passed", "confirmed", "better"), "green"),
    **dict.fromkeys(("fail", "vetoed", "refuted", "worse"), "red"),
    **dict.fromkeys(("missing", "incomplete"), "yellow"),
}


@contextmanager
def progress_bar(title: str = "Measuring") -> Iterator[Progress | None]:
    """On standard error, and only if someone is watching it."""
    if not sys.stderr.isatty():
        yield None
        return
    columns = (*progress.Progress.get_default_columns(), progress.MofNCompleteColumn())
    with progress.Progress(
        *columns, console=Console(stderr=True), transient=True, refresh_per_second=4
    ) as bar:
        task = bar.add_task(title, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def table(columns: Sequence[str], rows: Iterable[Sequence[str | Text]], right: Sequence[str] = ()) -> Table:
    headers = (
        Column(name, justify="right" if name in right else "left", overflow="fold") for name in columns
    )
    made = Table(*headers, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for row in rows:
        made.add_row(*row)
    return made


def filled_table(rows: Sequence[Mapping[str, str | Text]], right: Sequence[str] = ()) -> Table:
    """Without the columns that are empty in every row."""
    columns = [column for column in rows[0] if any(row[column] for row in rows)]
    return table(columns, ([row[column] for column in columns] for row in rows), right)


def coloured(word: str | None, rest: str = "") -> Text:
    return Text(f"{word or ''} {rest}".strip(), style=COLOURS.get(word or "", ""))


def number(value: float | None, digits: int = 2) -> str:
    return "" if value is None else f"{value:.{digits}f}"
