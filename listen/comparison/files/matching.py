"""Finding what the rows of a metric file are for, by names and paths as people really write them.

A slot is a place in a study that takes one value of a metric.
"""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import NamedTuple

from listen.comparison.files.sheet import Sheet, Subject
from listen.comparison.values import Entry
from scoring.audio.decoding.formats import AUDIO_SUFFIXES
from scoring.inputs.errors import InputError, suggestion
from scoring.inputs.names import loosely
from scoring.inputs.paths import endings

SUGGESTIONS = 20  # each one searches every name
ABSOLUTE = re.compile(r"[/\\]|[A-Za-z]:")


class UnmatchedError(Exception):
    """Why a row is not used."""


class Names[Slot: Hashable]:
    """Finds what a name stands for: exactly if it can, and else loosely."""

    def __init__(self, advice: str = "") -> None:
        self._advice = advice  # for a name that fits several things
        self._exact: dict[str, dict[object, list[Slot]]] = defaultdict(lambda: defaultdict(list))
        self._loose: dict[str, dict[object, list[Slot]]] = defaultdict(lambda: defaultdict(list))
        self._suggestions = SUGGESTIONS

    def add(self, name: str, thing: object, slot: Slot) -> None:
        self._exact[name][thing].append(slot)
        self._loose[loosely(name)][thing].append(slot)

    def __contains__(self, name: str) -> bool:
        return loosely(name) in self._loose

    def find(self, name: str) -> list[Slot]:
        things = self._exact.get(name) or self._loose.get(loosely(name)) or {}
        if len(things) > 1:
            raise UnmatchedError(f"{name!r} fits {len(things)} in this study. {self._advice}".strip())
        return next(iter(things.values()), [])

    def require(self, name: str) -> list[Slot]:
        if slots := self.find(name):
            return slots
        self._suggestions -= 1
        nearest = suggestion(name[:100], self._exact) if self._suggestions >= 0 else ""
        raise UnmatchedError(f"{name!r} is not in this study.{nearest}")


class KnownClip[Slot: Hashable](NamedTuple):
    identity: Hashable  # a path that fits two of these is ambiguous
    hash: str | None
    path: str
    slot: Slot


class ClipNames[Slot: Hashable]:
    """Finds a clip by its hash, or by a path that may start in another folder than the study's own."""

    def __init__(self, clips: Iterable[KnownClip[Slot]], asked: Iterable[str]) -> None:
        """`asked` has all the paths that will be looked up."""
        self._hashes = Names[Slot]()
        self._paths = Names[Slot]("Their paths are alike, so give its SHA-256, from answers.csv.")
        self._endings = Names[Slot]("Give its full name, with its folders.")
        for identity, digest, path, slot in clips:
            if digest:
                self._hashes.add(digest, digest, slot)
            for whole, *shorter in map(endings, {path, without_suffix(path)}):
                self._paths.add(whole, identity, slot)
                for ending in shorter:
                    self._endings.add(ending, identity, slot)
        self._roots = {root for root, path in map(self._split, asked) if path}

    def find(self, name: str) -> list[Slot]:
        root, path = self._split(name)
        # Where other rows put the study's clips in /x, /x/noisy/1.wav is not its 1.wav.
        if any(root[:depth] in self._roots for depth in range(1, len(root))):
            path = ""
        whole, file_name = endings(name)[0], endings(name)[-1]
        return self._hashes.find(file_name) or (self._paths.find(path) if path else self._endings.find(whole))

    def _split(self, name: str) -> tuple[tuple[str, ...], str]:
        """The folders that lead to the longest of the study's paths that ends this one, and that path."""
        ends = endings(name)
        start = "/" if ABSOLUTE.match(name) else "."
        for depth, ending in enumerate(ends):
            if ending in self._paths:
                return (start, *ends[0].casefold().split("/")[:depth]), ending
        return (), ""


def without_suffix(path: str) -> str:
    """Other tools often name a clip without its .wav, and an item's own name may hold a dot."""
    suffix = PurePosixPath(path).suffix
    return path.removesuffix(suffix) if suffix.lower() in AUDIO_SUFFIXES else path


class SheetRow(NamedTuple):
    sheet: Sheet
    subject: Subject


@dataclass
class Matched[Slot: Hashable]:
    """One metric's values, from all the files that have it."""

    values: dict[Slot, float] = field(default_factory=dict)
    lines: dict[Slot, SheetRow] = field(default_factory=dict)  # where each came from
    unused: list[tuple[SheetRow, str]] = field(default_factory=list)  # each with its reason
    entries: list[Entry] = field(default_factory=list)  # the values, as the study keeps them
    _gaps: list[tuple[Slot, SheetRow, float]] = field(default_factory=list)

    def take(self, places: Iterable[tuple[int, SheetRow, Slot]], column: Sequence[float]) -> None:
        for place, line, slot in places:
            if not math.isfinite(value := column[place]):
                self._gaps.append((slot, line, value))
            elif self.values.setdefault(slot, value) == value:
                self.lines.setdefault(slot, line)
            else:
                raise _conflict(line, self.lines[slot])

    def list_gaps(self) -> None:
        """Another row may have filled one, as when results for different metrics are joined end to end."""
        gaps = {line: value for slot, line, value in self._gaps if slot not in self.values}
        for line, value in gaps.items():
            lack = "no value" if math.isnan(value) else "an infinite value"
            self.unused.append((line, f"{line.subject} has {lack}."))


def match_sheets[Slot: Hashable](
    sheets: Sequence[Sheet], find: Callable[[Sheet, Subject], Sequence[Slot]]
) -> dict[str, Matched[Slot]]:
    """By metric. `find` raises UnmatchedError for a row to list, and gives no slot for one to pass over."""
    matched: dict[str, Matched[Slot]] = defaultdict(Matched)
    for sheet in sheets:
        places, unused = [], []
        for place, subject in enumerate(sheet.subjects):
            line = SheetRow(sheet, subject)
            try:
                places += [(place, line, slot) for slot in find(sheet, subject)]
            except UnmatchedError as reason:
                unused.append((line, str(reason)))
        for name, column in sheet.columns.items():
            matched[name].take(places, column.tolist())
            matched[name].unused += unused
    for metric in matched.values():
        metric.list_gaps()
    return matched


def _conflict(line: SheetRow, first: SheetRow) -> InputError:
    sheet, subject = line
    where = f"line {first.subject.line}" + ("" if first.sheet is sheet else f" of {first.sheet.name}")
    if subject.clip != first.subject.clip:
        advice = "Both names fit one clip of this study. Keep one row for each."
    elif subject.system and not sheet.names_clips:
        advice = "Keep one row for each system, or name each row's clip in a column called item."
    else:
        advice = "Keep one row for each."
    return sheet.error(subject, f"{where} gives it another value. {advice}")
