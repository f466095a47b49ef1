"""A table of worded cells, for the terminal, Markdown or LaTeX. In each, a user's text stays text."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table

from scoring.outputs.text import printable

FIGURE = re.compile(r"[-+±]?[\d.,/%e\N{EN DASH}-]*")
MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>|~&$]")
LATEX_SIGNS = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_{}"}
    | {sign: f"{{{sign}}}" for sign in "[]*"}  # at the start of a row, the last row's \\ would take them
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "±": r"$\pm$", "\N{EN DASH}": "--"}
    | {"\N{LESS-THAN OR EQUAL TO}": r"$\leq$", "\N{GREATER-THAN OR EQUAL TO}": r"$\geq$"}
)


class Column(NamedTuple):
    title: str
    cells: list[str]
    is_figures: bool


class Grid(NamedTuple):
    columns: list[Column]

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return list(zip(*(column.cells for column in self.columns), strict=True))

    @property
    def labelled_rows(self) -> list[tuple[str, list[tuple[str, bool]]]]:
        """For a template: each row's first cell, and its others with whether they are figures."""
        kinds = [column.is_figures for column in self.columns[1:]]
        return [(name, list(zip(cells, kinds, strict=True))) for name, *cells in self.rows]

    @property
    def titles(self) -> tuple[str, ...]:
        return tuple(column.title for column in self.columns)


def grid_of(cells: Iterable[Mapping[str, object]]) -> Grid:
    """From each row's cells by title. A column that is empty throughout is left out."""
    rows = [
        {
            title: " ".join(printable(str(cell)).split())
            for title, cell in row.items()
            if cell not in (None, "")
        }
        for row in cells
    ]
    titles = dict.fromkeys(title for row in sorted(rows, key=len, reverse=True) for title in row)
    columns = [(title, [row.get(title, "") for row in rows]) for title in titles]
    return Grid(
        [
            Column(title, column, place > 0 and all(map(FIGURE.fullmatch, column)))
            for place, (title, column) in enumerate(columns)
        ]
    )


def print_grid(console: Console, grid: Grid) -> None:
    if not grid.columns:
        return
    # In a narrow terminal, cells wrap at their spaces, and never inside a name or a figure.
    fits = sum(max(map(cell_len, [title, *cells])) + 2 for title, cells, _ in grid.columns) <= console.width
    table = Table(box=None, padding=(0, 2 if fits else 1, 0, 0), pad_edge=False, header_style="dim")
    for title, cells, is_figures in grid.columns:
        width = None if fits else max(map(cell_len, " ".join([title, *cells]).split()))
        table.add_column(title, overflow="fold", width=width, justify="right" if is_figures else "left")
    for row in grid.rows:
        table.add_row(*row)
    console.print("", table, "")


def markdown(grid: Grid, caption: str) -> str:
    def escaped(text: str) -> str:
        return MARKDOWN_SIGNS.sub(r"\\\g<0>", text)

    rule = ["--:" if column.is_figures else "---" for column in grid.columns]
    rows = [map(escaped, grid.titles), rule, *(map(escaped, row) for row in grid.rows)] if rule else []
    return "".join(f"| {' | '.join(row)} |\n" for row in rows) + f"\n{escaped(caption)}\n"


def latex(grid: Grid, caption: str) -> str:
    def line(cells: Iterable[str]) -> str:
        return "    " + " & ".join(map(_latex_cell, cells)) + r" \\"

    alignment = "".join("r" if column.is_figures else "l" for column in grid.columns)
    lines = [
        r"% Needs \usepackage{booktabs}",
        r"\begin{table}",
        r"  \centering",
        rf"  \caption{{{_latex_cell(caption)}}}",
        rf"  \begin{{tabular}}{{{alignment or 'l'}}}",
        r"    \toprule",
        line(grid.titles),
        r"    \midrule",
        *map(line, grid.rows),
        r"    \bottomrule",
        r"  \end{tabular}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def _latex_cell(text: str) -> str:
    quoted = re.sub(r'"([^"]*)"', r"``\1''", text.translate(LATEX_SIGNS))
    return re.sub(r"^-(?=\d)", "$-$", quoted)
