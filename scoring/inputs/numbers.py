"""Numbers as spreadsheets write them, in any country.

Only a lone mark before three digits is in doubt: 1,234 may be about one or about a thousand. The rest of
its column settles that, or else the file's separator does, or it is refused.
"""

import math
import re
from collections.abc import Iterable

DOUBTFUL = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d*)?")
PLAIN = re.compile(r"[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][+-]?\d+)?")
SPACED_GROUP = re.compile(r"(?<=\d)[\s'\u2019](?=\d{3}(?!\d))")
OTHER_MARK = {".": ",", ",": "."}
LONGEST = 400
# How spreadsheets, R and pandas write a value that is missing, in lower case.
NO_VALUE = {"", "-", "na", "n/a", "<na>", "nan", "none", "null", "#n/a", "#num!", "#div/0!", "#value!"}


def column_mark(cells: Iterable[str], separator: str) -> str | None:
    """The decimal mark that a column uses, or None where that cannot be told."""
    texts = [_tidy(cell).removesuffix("%").rstrip() for cell in cells]
    marks = {mark for text in texts if (mark := _evident_mark(text))}
    if marks:
        return marks.pop() if len(marks) == 1 else None
    # Spreadsheets separate with semicolons where the comma is the decimal mark.
    usual = "," if separator == ";" else "."
    return None if any(OTHER_MARK[usual] in text and DOUBTFUL.fullmatch(text) for text in texts) else usual


def parse_number(cell: str, mark: str | None) -> float:
    """Raises ValueError, with words that can follow the cell in a message."""
    text = _tidy(cell)
    divisor = 100 if text.endswith("%") else 1
    text = text.removesuffix("%").rstrip()
    if len(text) > LONGEST or not (PLAIN.fullmatch(text) or GROUPED.fullmatch(text)):
        raise ValueError("is not a number")
    if not DOUBTFUL.fullmatch(text):
        mark = _evident_mark(text) or "."
    elif mark is None:
        raise ValueError(
            "could be a decimal or a thousand. Write it with another digit, or with no separator"
        )
    number = float(text.replace(OTHER_MARK[mark], "").replace(mark, ".")) / divisor
    if not math.isfinite(number):
        raise ValueError("is too large")
    return number


def _tidy(cell: str) -> str:
    # A leading apostrophe is how a spreadsheet, and our own exports, keep a cell as text.
    return SPACED_GROUP.sub("", cell.replace("\u2212", "-").removeprefix("'"))


def _evident_mark(text: str) -> str | None:
    if len(text) > LONGEST or DOUBTFUL.fullmatch(text):
        return None
    if grouped := GROUPED.fullmatch(text):
        return OTHER_MARK[grouped[1]]
    return next((mark for mark in ".," if mark in text), None) if PLAIN.fullmatch(text) else None
