"""The one CSV writer. A spreadsheet reads its files in any script, and takes no cell for a formula."""

import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from defusedcsv import csv

from scoring.outputs.text import printable

UTF8_MARK = "\ufeff"  # without it, Excel reads the file in the computer's old code page
ROWS_A_PIECE = 500


def csv_pieces(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """The file, a piece at a time, so that a long one starts at once and is never held whole."""
    yield UTF8_MARK + _lines([header])
    remaining = iter(rows)
    while piece := _lines(islice(remaining, ROWS_A_PIECE)):
        yield piece


def csv_text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "".join(csv_pieces(header, rows))


def _lines(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return printable(text.getvalue())
