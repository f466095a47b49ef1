"""Audacity label files, which say where a seed's zero clip is critical.

Each line is a start and an end in seconds, and perhaps a text, with tabs between. A line that starts with a
backslash gives the frequencies of the label above it.
"""

import csv
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import IO

from scoring.audio.constants import MAX_SECONDS
from scoring.inputs.errors import InputError
from scoring.inputs.files import MEGABYTE, decode, read_bytes
from scoring.inputs.numbers import parse_number
from scoring.renders.names import Seed

MAX_BYTES = 2 * MEGABYTE
SEED = re.compile(r"seed[-_ ]?(\d{1,18})(?!\d)", re.IGNORECASE)
# In its first or second cell.
HAS_A_TIME = re.compile(r"""[-+\u2212]?[.,]?\d|[^\t;|,]*[\t;|,]["' ]*\d+[.,]\d""")
FARTHEST = 2 * MAX_SECONDS
NONE = "none"
SEPARATORS = "\t;|, "  # Audacity's, and those of a file that went through a spreadsheet or an editor
LONGEST_LINE = 1000  # the rest can only be the label's text

Span = tuple[float, float]
Labels = dict[Seed, list[Span]]  # by seed


def read_labels(files: Iterable[Path | IO[bytes]]) -> Labels:
    """A file's name, or else its folder's, says which seed it is for, as in `seed7.txt`."""
    labels: Labels = {}
    for file in files:
        name = str(file if isinstance(file, Path) else file.name)
        text = decode(read_bytes(file, name=name, limit=MAX_BYTES), name=name)
        labels.setdefault(_seed(name), []).extend(parse_labels(text, name=name))
    return {seed: sorted(set(spans)) for seed, spans in sorted(labels.items())}


def parse_labels(text: str, *, name: str) -> list[Span]:
    spans: list[Span] = []
    for number, line in enumerate(re.split(r"\r\n?|\n", text), start=1):
        bare = line.strip().strip(SEPARATORS + "\"'")
        if not bare or bare.startswith(("\\", "# ")):
            continue
        span = _span(line.strip()[:LONGEST_LINE])
        if span and -FARTHEST <= span[0] <= span[1] <= FARTHEST:
            spans.append(span)
        elif spans or HAS_A_TIME.match(bare):  # otherwise a title, or column names
            raise InputError(
                f"{name}, line {number}: {line[:60]!r} is not a label. Give a start and then an end, "
                "in seconds, with a tab between."
            )
    if not spans and text.strip() != NONE:
        raise InputError(
            f"{name} holds no labels. Export them from Audacity as a text file or, if this seed has no "
            f"critical moment, write just `{NONE}`."
        )
    return spans


def _seed(name: str) -> int:
    path = Path(name)
    if found := SEED.search(path.name) or SEED.search(path.parent.name):
        return int(found[1])
    raise InputError(f"{name} does not say which seed's zero clip it labels. Name it like seed7.txt.")


def _span(line: str) -> Span | None:
    """The first two cells, under the first separator that makes both numbers."""
    for separator in SEPARATORS:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        with suppress(ValueError):
            # No clip is a thousand seconds long, so a lone comma is a decimal mark.
            start, end = (parse_number(cell.strip(), "," if "," in cell else ".") for cell in cells[:2])
            return start, end
    return None
