"""Finding each system's clip of each item, and reading the items' texts."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import IO, NamedTuple

from listen.notes import Note, examples, first_few, listed
from scoring.audio.decoding.formats import AUDIO_SUFFIXES
from scoring.inputs.errors import InputError
from scoring.inputs.names import loosely
from scoring.inputs.paths import endings
from scoring.inputs.tables import read_table
from scoring.renders.pattern import Pattern
from scoring.renders.root import Root

FIELDS = ("system", "item")
USUAL_PATTERN = "{system}/{item}.wav"
LONGEST_NAME = 200
LONGEST_TEXT = 2000


class File(NamedTuple):
    name: str  # for messages and exports
    path: Path


@dataclass
class SystemFiles:
    """What was found. Names that differ only in letter case are one name, in the spelling that came first."""

    title: str
    files: dict[str, dict[str, File]] = field(default_factory=dict)  # system -> item -> file
    problems: list[str] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    _spellings: dict[tuple[str, str], str] = field(default_factory=dict)

    def add(self, system: str, item: str, file: File) -> None:
        system, item = self._spelled("system", system), self._spelled("item", item)
        if (first := self.files.setdefault(system, {}).setdefault(item, file)) != file:
            self.problems.append(
                f"{first.name} and {file.name} are both {system}'s clip of {item}. Keep one."
            )

    def _spelled(self, noun: str, name: str) -> str:
        # A file's name need not be valid text, and a database takes nothing else.
        name = name.encode(errors="replace").decode()[:LONGEST_NAME]
        return self._spellings.setdefault((noun, name.casefold()), name)

    def named(self, asked: str) -> str:
        """The system of this name or at this path, in any letter case. Empty if there is none."""
        systems = {system.casefold(): system for system in self.files}
        return next((systems[name] for name in endings(asked.casefold()) if name in systems), "")

    @property
    def holders(self) -> Counter[str]:
        """Item -> how many systems have it."""
        return Counter(item for items in self.files.values() for item in items)

    @property
    def shared_items(self) -> list[str]:
        return [item for item, count in self.holders.items() if count == len(self.files)]

    def left_out(self) -> list[Note]:
        def lacking(item: str) -> str:
            having = [system for system, items in self.files.items() if item in items]
            if 2 * len(having) < len(self.files):
                return f"{item} is only in {', '.join(having)}"
            return f"{item} is not in {', '.join(system for system in self.files if system not in having)}"

        # Those that most systems have come first: they are the ones that went missing.
        partial = [item for item, count in self.holders.most_common() if count < len(self.files)]
        return examples("left out", list(map(lacking, partial)))

    def mismatches(self) -> list[str]:
        """Where no item is in every system: the systems that are to blame."""
        if self.shared_items or not self.files:
            return []
        commonest = self.holders.most_common(1)[0][0]
        model = next(items[commonest].name for items in self.files.values() if commonest in items)
        names = {system: [file.name for file in items.values()] for system, items in self.files.items()}
        blamed = [
            f"{system} has no clip named as {model} is. It has {listed(own[:3], len(own))}."
            for system, own in names.items()
            if commonest not in self.files[system]
        ]
        advice = (
            "No item is in every system. Give each system's clips the same names, or give a pattern that "
            "says what differs, such as {system}/{item}_{system}.wav."
        )
        return [*first_few(blamed), advice]


def find_systems(folders: Sequence[Path], pattern: str = "", *, within: Path | None = None) -> SystemFiles:
    """In one folder that holds all the systems, or in a folder for each. `within` confines an upload."""
    if len(folders) == 1:
        return _in_one_folder(folders[0], pattern, within)
    # A shell's `speech/*` also names any licence or table that lies among the folders.
    paths = list(dict.fromkeys(Path(os.path.abspath(each)) for each in folders if not each.is_file()))  # noqa: PTH100
    if not paths:
        raise InputError("Those are all files. Give the systems' folders, or the folder that holds them.")
    above, items = Path(os.path.commonpath(paths)), Pattern(pattern or "{item}.wav", ["item"], ["item"])
    are_distinct = len({path.name.casefold() for path in paths}) == len(paths)
    found = SystemFiles(above.name)
    for folder in paths:
        root, system = (
            Root(folder, within),
            folder.name if are_distinct else folder.relative_to(above).as_posix(),
        )
        if not (matches := items.find(root)):
            found.problems.append(_nothing_in(folder, items))
        for path, fields in matches:
            found.add(system, fields["item"], File(f"{system}/{root.name(path)}", path))
    return found


def _in_one_folder(folder: Path, written: str, within: Path | None) -> SystemFiles:
    root, pattern = Root(folder, within), Pattern(written or USUAL_PATTERN, FIELDS, FIELDS)
    found = SystemFiles(root.folder.name)
    matches = pattern.find(root)
    for path, fields in matches:
        found.add(fields["system"], fields["item"], File(root.name(path), path))
    if not matches:
        found.problems.append(_nothing_in(folder, pattern, name=folder.name if within else str(folder)))
    elif not written:
        used = {path.parent for path, _ in matches}
        others = [
            entry
            for entry in root.entries(root.folder)
            if Path(entry.path) not in used and not entry.is_file()
        ]
        found.notes += examples(
            "passed over", [root.name(Path(entry.path)) for entry in others if entry.is_dir()]
        )
        found.problems += [
            f"{entry.name} is a link to a folder that is missing." for entry in others if not entry.is_dir()
        ]
    return found


def _nothing_in(folder: Path, pattern: Pattern, name: str = "") -> str:
    name = name or str(folder)
    if not folder.is_dir():
        return f"{name} is a file. Give a folder." if folder.exists() else f"There is no folder {name}."
    clip = next((path for path in folder.rglob("*") if path.suffix.lower() in AUDIO_SUFFIXES), None)
    if clip is None:
        return f"{name} holds no audio files."
    return (
        f"No file in {name} fits {pattern.text}. One that it holds is {clip.relative_to(folder)}. "
        "Choose the folder that holds a folder for each system, or give a pattern that fits."
    )


def read_texts(source: Path | IO[bytes], items: Sequence[str]) -> tuple[dict[str, str], list[str]]:
    """Each item's text from a table of `item,text`, and all that is wrong. Other rows are passed over."""
    name, exact, loose = source.name, set(items), {loosely(item): item for item in items}
    texts: dict[str, str] = {}
    problems = []
    for row in read_table(source, ("item", "text"), name=name).rows:
        written, text = row.get("item"), row.get("text")
        path = PurePath(written.replace("\\", "/"))  # people also name an item by one of its files
        spellings = (written, path.stem if path.suffix.lower() in AUDIO_SUFFIXES else path.name)
        found = (each if each in exact else loose.get(loosely(each)) for each in spellings)
        if not (text and (item := next(filter(None, found), None))):
            continue
        if len(text) > LONGEST_TEXT:
            problems.append(f"{name}, line {row.line}: text is longer than {LONGEST_TEXT:,} characters.")
        if texts.setdefault(item, text) != text:
            problems.append(f"{name}, line {row.line}: {item} has another text above. Keep one.")
    if lacking := [item for item in items if item not in texts]:
        problems.insert(
            0, f"{name} has no text for {len(lacking):,} of {len(items):,} items: {listed(lacking)}."
        )
    return texts, first_few(problems)
