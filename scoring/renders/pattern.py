"""Filename patterns, such as `tempo_{seed}/{variant}/alpha_{scale}.mp3`, with any set of fields.

A field or a `*` stands for part of one name. Letter case is ignored, and any audio extension fits, because a
set of clips often mixes them.
"""

import os
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

lazy import regex

from scoring.audio.decoding.formats import AUDIO_SUFFIXES
from scoring.inputs.errors import InputError, suggestion
from scoring.renders.root import Root

MAX_LENGTH = 1000
MAX_ENTRIES = 1_000_000  # files and folders looked at
MATCH_SECONDS = 2  # for one path. Many wildcards in one name can take exponential time.
TOKEN = re.compile(r"\{\{|\}\}|\{[^{}/]*\}|\*+|[{}/]|[^{}*/]+")
ANY = "[^/]+?"


class Part(NamedTuple):
    text: str  # as it stands in a path, unless the part is a field
    field: str = ""  # each `*` is a field too: _1, _2 and so on


class Match(NamedTuple):
    path: Path
    fields: dict[str, str]  # as the path spells them


class Pattern:
    """Raises InputError for a field that is not `known`, and for a `required` one that is left out.

    Where a name can be split in several ways, each field is as short as it can be. `shapes` settles that
    better: it is a list of attempts, each with a regular expression for some of the fields.
    """

    def __init__(
        self,
        text: str,
        known: Sequence[str],
        required: Collection[str] = (),
        shapes: Sequence[Mapping[str, str]] = (),
    ) -> None:
        self.text = text
        if len(text) > MAX_LENGTH or "\0" in text:
            raise InputError(f"A pattern is plain text, of up to {MAX_LENGTH:,} characters.")
        tidy = unicodedata.normalize("NFC", text.strip()).replace("\\", "/")
        stem, self.suffix = _split_suffix(tidy)
        levels = _levels(stem, known)
        self.fields = {part.field for level in levels for part in level if part.field in known}
        if lacking := [f"{{{field}}}" for field in required if field not in self.fields]:
            raise InputError(f"The pattern {text!r} needs {' and '.join(lacking)}.")
        fixed = next((n for n, level in enumerate(levels) if any(p.field for p in level)), len(levels) - 1)
        # The folder that it starts with, which may be absolute or go up.
        self.start = "".join(_fill(level, {}) + "/" for level in levels[:fixed])
        self.rest = tidy.split("/", fixed)[-1]
        self._levels = levels[fixed:]
        self._names = [_compile([level], {}) for level in self._levels]
        self._attempts = [_compile(self._levels, shape) for shape in (*shapes, {})]

    def folder(self, root: Root) -> Path:
        """The deepest folder that holds all that can fit."""
        return root.locate(self.start, field=f"The pattern {self.text!r}")

    def find(self, root: Root) -> list[Match]:
        """The audio files that fit, in order. Hidden files are passed over."""
        found: dict[str, list[Match]] = {}
        for name, entry in self._walk(root, self.folder(root), "", 0, count()):
            if (fields := self._read(name)) is not None:
                found.setdefault(_split_suffix(name)[0], []).append(Match(root.file(entry), fields))
        # A clip that is there in two formats is taken in the pattern's own.
        return [
            match
            for twins in found.values()
            for match in [each for each in twins if each.path.suffix.lower() == self.suffix.lower()] or twins
        ]

    def fill(self, fields: Mapping[str, str]) -> str:
        """The path that has these fields, from `folder` on and without an extension."""
        return "/".join(_fill(level, fields) for level in self._levels)

    def _read(self, name: str) -> dict[str, str] | None:
        stem, suffix = os.path.splitext(name)  # noqa: PTH122
        if suffix.lower() in AUDIO_SUFFIXES:
            for attempt in self._attempts:
                if match := self._fit(attempt, stem):
                    return match.groupdict()
        return None

    def _walk(
        self, root: Root, folder: Path, above: str, depth: int, seen: Iterator[int]
    ) -> Iterator[tuple[str, os.DirEntry[str]]]:
        for entry in root.entries(folder):
            if next(seen) >= MAX_ENTRIES:
                raise InputError(f"The pattern {self.text!r} leads to over {MAX_ENTRIES:,} files. Narrow it.")
            name = unicodedata.normalize("NFC", entry.name)
            if depth == len(self._levels) - 1:
                yield above + name, entry
            elif self._fit(self._names[depth], name):
                yield from self._walk(root, Path(entry.path), f"{above}{name}/", depth + 1, seen)

    def _fit(self, expression: regex.Pattern[str], name: str) -> regex.Match[str] | None:
        try:
            return expression.fullmatch(name, timeout=MATCH_SECONDS)
        except TimeoutError as error:
            raise InputError(f"The pattern {self.text!r} is too slow to match. Use fewer `*`.") from error


def escape(text: str) -> str:
    """A name as it is written in a pattern."""
    return text.replace("{", "{{").replace("}", "}}")


def _split_suffix(text: str) -> tuple[str, str]:
    stem, suffix = os.path.splitext(text)  # noqa: PTH122
    return (stem, suffix) if suffix.lower() in AUDIO_SUFFIXES or suffix == ".*" else (text, "")


def _levels(stem: str, known: Sequence[str]) -> list[list[Part]]:
    """The parts of each folder's name, and then of the file's."""
    levels: list[list[Part]] = [[]]
    stars = count(1)
    for token in TOKEN.findall(stem):
        if token == "/":
            levels.append([])
        elif token == "*":
            levels[-1].append(Part("", f"_{next(stars)}"))
        else:
            levels[-1].append(_part(token, known))
    return levels


def _part(token: str, known: Sequence[str]) -> Part:
    if token.startswith("**"):
        raise InputError("A pattern cannot hold `**`. Write `*/` for each folder on the way.")
    if token in ("{", "}"):
        raise InputError(f"The pattern has a lone {token}. Write a field as {{{known[0]}}}.")
    if token in ("{{", "}}"):
        return Part(token[0])
    if not token.startswith("{"):
        return Part(token)
    field = token[1:-1].strip().lower()
    if field not in known:
        fields = ", ".join(f"{{{each}}}" for each in known)
        raise InputError(
            f"The pattern's field {token[:60]} is not known.{suggestion(field, known)} "
            f"Its fields can be {fields}, and * stands for anything else."
        )
    return Part("", field)


def _fill(level: list[Part], fields: Mapping[str, str]) -> str:
    return "".join(fields.get(part.field, part.text) for part in level)


def _compile(levels: list[list[Part]], shapes: Mapping[str, str]) -> regex.Pattern[str]:
    named: set[str] = set()

    def expression(part: Part) -> str:
        if not part.field:
            return regex.escape(part.text)
        if part.field in named:
            return f"(?P={part.field})"
        named.add(part.field)
        shape = "[^/]*?" if part.field.startswith("_") else shapes.get(part.field, ANY)
        return f"(?P<{part.field}>{shape})"

    return regex.compile("/".join("".join(map(expression, level)) for level in levels), regex.IGNORECASE)
