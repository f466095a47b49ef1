"""Suggesting a pattern, from what the paths in a folder have in common and where they differ."""

import filecmp
import os
import re
import shlex
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product, takewhile
from pathlib import Path

from scoring.audio.decoding.formats import AUDIO_SUFFIXES
from scoring.renders.pattern import escape
from scoring.renders.root import Root
from scoring.renders.slider_pattern import SIGN, SIZE, read_number

MAX_PATHS, MAX_ENTRIES, MAX_DEPTH = 5_000, 100_000, 8
PATHS_SHOWN = PATTERNS_SHOWN = 4
TOKEN = re.compile(rf"(?:{SIGN})?{SIZE}|[^\W\d_]+|.", re.IGNORECASE)
SCALE_WORD = re.compile(r"(alpha|scale|strength|weight|lambda|gain|coeff?)[\W_]*$", re.IGNORECASE)
SEED_WORD = re.compile(r"(seed|song|sample|prompt|track|example|item|take)[\W_]*$", re.IGNORECASE)


@dataclass(eq=False)
class Column:
    """A stretch of every path."""

    values: list[str]
    before: str = ""  # the fixed text ahead of it in its name
    written: str = "*"  # in the pattern

    @property
    def is_fixed(self) -> bool:
        return len(set(self.values)) == 1

    @property
    def numbers(self) -> set[float] | None:
        numbers = [read_number(value) for value in set(self.values)]
        return None if None in numbers else {number or 0 for number in numbers}

    def follows(self, other: Column) -> bool:
        """Whether it says nothing that the other does not."""
        return len(set(zip(self.values, other.values, strict=True))) == len(set(other.values))


def pattern_advice(root: Root) -> Iterator[str]:
    """Lines that show some of the paths, and suggest a pattern."""
    entries = islice(_walk(root, root.folder, 0), MAX_ENTRIES)
    paths = list(islice((each for each in entries if each.suffix.lower() in AUDIO_SUFFIXES), MAX_PATHS))
    if not paths:
        yield "It holds no audio files at all."
        return
    yield "Its audio files have paths such as:"
    yield from (f"  {root.name(path)}" for path in paths[:: max(1, len(paths) // PATHS_SHOWN + 1)])
    patterns = list(islice(guess_patterns(root, paths), PATTERNS_SHOWN))
    for pattern in patterns:
        yield f"Try the pattern {pattern}" if root.within else f"Try: --pattern {shlex.quote(pattern)}"
    if not patterns:
        yield "Say where the scale is in them, with a pattern such as {seed}/{variant}/alpha_{scale}.wav"
    yield "A pattern needs {scale}. {seed} is the song, {variant} the method, and * is anything else."


def guess_patterns(root: Root, paths: list[Path]) -> Iterator[str]:
    """One for each experiment among the paths of the commonest shape, if any part looks like a scale."""
    shape = Counter(map(_shape, paths)).most_common(1)[0][0]
    paths = [path for path in paths if _shape(path) == shape]
    rows = [os.path.splitext(root.name(path))[0].split("/") for path in paths]  # noqa: PTH122
    levels = [_columns(list(level)) for level in zip(*rows, strict=True)]
    varying = [column for level in levels for column in level if not column.is_fixed]
    if not (numeric := [column for column in varying if column.numbers]):
        return
    scale = max(reversed(numeric), key=_scale_likeness)
    scale.written = "{scale}"
    beside = next(level for level in levels if scale in level)
    # A label or a running number beside the scale only repeats it.
    rest = _independent([c for c in varying if not (c in beside and c.follows(scale))])
    # With more than a song and a variant, the outer ones are separate experiments.
    outer = rest[:-2]
    _name_song_and_variant(rest[-2:], scale, paths)
    suffix = Counter(path.suffix for path in paths).most_common(1)[0][0]
    for row in {tuple(c.values[row] for c in outer): row for row in range(len(paths))}.values():
        names = (
            "".join(escape(c.values[row]) if c.is_fixed or c in outer else c.written for c in level)
            for level in levels
        )
        yield re.sub(r"\*+", "*", "/".join(names)) + suffix


def _shape(path: Path) -> tuple[int, bool]:
    """Strays, such as `original.wav` among `alpha_2.wav`, have another."""
    tokens = TOKEN.findall(path.stem)
    return len(path.parts), len(tokens) > 1 and read_number(tokens[-1]) is not None


def _walk(root: Root, folder: Path, depth: int) -> Iterator[Path]:
    for entry in root.entries(folder):
        yield Path(entry.path)
        if depth < MAX_DEPTH and entry.is_dir():
            yield from _walk(root, Path(entry.path), depth + 1)


def _columns(names: list[str]) -> list[Column]:
    """Tokens that line up from the start, then those that line up from the end, and the rest between."""
    rows = [TOKEN.findall(name) for name in names]
    head = _aligned(rows)
    tail = _aligned([row[head:][::-1] for row in rows])
    if len({bool(row[head : len(row) - tail]) for row in rows}) > 1:  # a field cannot be empty
        head, tail = (head - 1, tail) if head else (head, tail - 1)
    cells = [[*row[:head], "".join(row[head : len(row) - tail]), *row[len(row) - tail :]] for row in rows]
    columns, before = [], ""
    for values in (part for cell in zip(*cells, strict=True) for part in _split(list(cell))):
        # A hyphen that every name has is no minus sign.
        if all(value.startswith("-") for value in values) and set(values) != {"-"}:
            columns.append(Column(["-"] * len(values)))
            values = [value[1:] for value in values]
        columns.append(Column(values, before))
        before = before + values[0] if columns[-1].is_fixed else ""
    return columns


def _split(values: list[str]) -> list[list[str]]:
    """Text that differs, such as `jazz_CAA_all`, is two fields if it is laid out as a grid of them."""
    for separator, part in product("_-", (str.partition, str.rpartition)):
        first, marks, second = map(list, zip(*(part(value, separator) for value in values), strict=True))
        is_grid = len(set(values)) == len(set(first)) * len(set(second)) > 2
        if is_grid and all(first) and all(second) and len(set(first)) > 1 and len(set(second)) > 1:
            return [first, marks, second]
    return [values]


def _aligned(rows: list[list[str]]) -> int:
    def lines_up(tokens: tuple[str, ...]) -> bool:
        return len(set(tokens)) == 1 or all(read_number(token) is not None for token in set(tokens))

    return len(list(takewhile(lines_up, zip(*rows, strict=False))))


def _scale_likeness(column: Column) -> tuple[bool, ...]:
    numbers = column.numbers or set()
    return (
        bool(SCALE_WORD.search(column.before)),
        min(numbers) < 0,
        not SEED_WORD.search(column.before),
        any(number % 1 for number in numbers),
        0 in numbers,
    )


def _independent(columns: list[Column]) -> list[Column]:
    kept: list[Column] = []
    for column in columns:
        if not any(column.follows(other) for other in kept):
            kept.append(column)
    return kept


def _name_song_and_variant(rest: list[Column], scale: Column, paths: list[Path]) -> None:
    likeness = [
        (
            bool(SEED_WORD.search(each.before)),
            not _shares_zeros(each, rest, scale, paths),
            not each.follows(scale),  # variants may each have their own scales
            bool(each.numbers),
        )
        for each in rest
    ]
    seed = (
        rest[likeness.index(max(likeness))] if rest and (len(rest) == 2 or any(max(likeness)[:2])) else None
    )
    for column in rest:
        column.written = "{seed}" if column is seed else "{variant}"


def _shares_zeros(column: Column, columns: list[Column], scale: Column, paths: list[Path]) -> bool:
    """Whether two zero clips that differ only in this column are one file, as two variants' are."""
    others = [each for each in columns if each is not column]
    zeros = [row for row, value in enumerate(scale.values) if read_number(value) == 0]
    alike = [row for row in zeros if all(each.values[row] == each.values[zeros[0]] for each in others)]
    second = next((row for row in alike if column.values[row] != column.values[zeros[0]]), None)
    try:
        return second is None or filecmp.cmp(paths[zeros[0]], paths[second], shallow=False)
    except OSError:
        return False
