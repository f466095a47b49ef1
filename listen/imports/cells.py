"""Names in the cells of a file of answers, and the patterns that pick them out."""

import re
import unicodedata

lazy import regex

from listen.imports.entries import ImportOptions
from scoring.inputs.errors import InputError
from scoring.inputs.tables import Row

CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
# What a program writes where it has lost a cell. `Nan`, `NA` and `none` may well be names.
LOST = re.compile(r"NaN|nan|[Nn]/[Aa]|<NA>|#(N/A|[A-Z/0]+[!?])")
LONGEST_NAME = 200
PATTERN_SECONDS = 1  # the standard `re` cannot be stopped, and would stall every listener


class Cells:
    """A large file has few distinct cells, so each is checked once."""

    def __init__(self, options: ImportOptions) -> None:
        given = {"condition": options.condition, "item": options.item, "skip": options.skip}
        self.patterns = {noun: _compile(noun, text) for noun, text in given.items() if text}
        self._names: dict[tuple[str, str], str] = {}
        self._spellings: dict[tuple[str, str], str] = {}
        self._skipped: dict[str, bool] = {}

    def name(self, row: Row, column: str, noun: str) -> str:
        """The listener, condition, system or item in a cell, or the part of it that a pattern picks."""
        key = noun, row.text(column)
        if key not in self._names:
            name = plain_text(row, column)
            if LOST.fullmatch(name):  # or all such rows would count as one listener, or one system
                raise row.error(
                    f"{column} {name!r} stands for a missing value. Fill it in, or remove the row."
                )
            if noun in self.patterns:
                name = self._pick(row, column, noun, name)
            plainest = unicodedata.normalize("NFKC", name).casefold()
            if (first := self._spellings.setdefault((noun, plainest), name)) != name:
                raise row.error(f"{noun} {name!r} is spelled {first!r} above. Keep one spelling.")
            self._names[key] = name
        return self._names[key]

    def seen(self, noun: str) -> list[str]:
        """Every such name so far, including those in rows that went on to be refused."""
        return [name for (own, _), name in self._spellings.items() if own == noun]

    def skips(self, row: Row, column: str) -> bool:
        if "skip" not in self.patterns:
            return False
        if (cell := row.get(column)) not in self._skipped:
            self._skipped[cell] = bool(self._search(row, "skip", cell))
        return self._skipped[cell]

    def _pick(self, row: Row, column: str, noun: str, cell: str) -> str:
        found = self._search(row, noun, cell)
        if not found or not found[1]:
            pattern = self.patterns[noun].pattern
            raise row.error(f"{pattern} finds no {noun} in {column} {cell!r}. Change it, or remove the row.")
        return found[1]

    def _search(self, row: Row, noun: str, cell: str) -> regex.Match[str] | None:
        pattern = self.patterns[noun]
        try:
            return pattern.search(cell, timeout=PATTERN_SECONDS)
        except TimeoutError as error:
            problem = row.error(f"{pattern.pattern} takes too long on {cell!r}. Simplify it.")
            raise HopelessError(*problem.problems) from error


class HopelessError(InputError):
    """A problem after which no more rows are worth reading."""


def plain_text(row: Row, column: str) -> str:
    """The cell, which may be empty. Names that differ only in their kind of space are the same."""
    text = " ".join(row.get(column).split())
    if len(text) > LONGEST_NAME or CONTROL.search(text):
        raise row.error(f"{column} should be plain text, of up to {LONGEST_NAME} characters.")
    return text


def _compile(noun: str, text: str) -> regex.Pattern[str]:
    try:
        pattern = regex.compile(text)
    except (regex.error, OverflowError, RecursionError) as error:
        raise InputError(f"{noun}: {text!r} is not a regular expression ({error}).") from error
    if noun != "skip" and not pattern.groups:
        raise InputError(rf"{noun}: put brackets round the part that names it, as in ^(.*)_\d+$.")
    return pattern
