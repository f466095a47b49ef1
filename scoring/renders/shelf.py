"""Which file fills each slot of a sweep, and where the missing ones belong. Nothing here opens a clip."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from scoring.renders import names
from scoring.renders.folders import Found
from scoring.renders.names import Slot
from scoring.renders.root import Root
from scoring.renders.slider_pattern import SliderPattern


@dataclass
class Shelf:
    root: Root
    folder: Path  # where renders with the usual names go
    ladders: str  # the onboard folder, from there
    labels: dict[str, str] = field(default_factory=dict)  # by side
    manifest: Path | None = None
    pattern: SliderPattern | None = None
    others: list[str] = field(default_factory=list)  # variants in the manifest, but not in the sweep
    files: dict[Slot, list[Path]] = field(default_factory=dict)  # a second one is an error, once it is used
    promised: dict[Slot, Path] = field(default_factory=dict)  # in the manifest, but not on disk

    def add(self, clips: Iterable[Found]) -> None:
        for slot, path, _, exists in clips:
            if not exists:
                self.promised[slot] = path
            elif len(paths := self.files.setdefault(slot, [])) < 2 and path not in paths:
                paths.append(path)

    def path(self, slot: Slot) -> Path:
        """Where the clip is, or else where it should be rendered."""
        if slot in self.files:
            return self.files[slot][0]
        scale = slot.scale or 0
        label = self.labels.get("plus" if scale > 0 else "minus", "") if slot.variant else ""
        usual = Path(os.path.normpath(self.folder / names.usual_folder(slot, self.ladders)))
        patterned = self.pattern.place(slot) if self.pattern else None
        return self.promised.get(slot) or patterned or usual / names.usual_file(scale, label)

    def name(self, slot: Slot) -> str:
        return self.root.name(self.path(slot))

    def is_unlisted(self, slot: Slot) -> bool:
        """Whether rendering the clip is not enough, because the manifest has no row for it."""
        return self.manifest is not None and slot not in self.files and slot not in self.promised

    def absence(self, slot: Slot) -> str:
        if self.manifest and self.is_unlisted(slot):
            seed = "" if slot.seed is None else f"seed {slot.seed}, "
            clip = f"{slot.variant} {slot.kind} clip for {seed}scale {slot.scale:g}".strip()
            absence = f"{self.root.name(self.manifest)} lists no {clip}. Render it, and add its row."
            if slot.variant and self.others:  # a spreadsheet turns the name 1e-4 into 1.00E-04
                shown = ", ".join(repr(name[:60]) for name in self.others[:5])
                absence += f" Or respell a variant that it lists and the sweep does not: {shown}."
            return absence
        return f"{self.name(slot)} is missing. Render it."


def labels_in_names(clips: Iterable[Found]) -> dict[str, str]:
    """Each side's commonest label."""
    counts: dict[str, Counter[str]] = {"plus": Counter(), "minus": Counter()}
    for slot, _, label, _ in clips:
        if slot.kind == "ladder" and slot.scale and label and not names.UNPRINTABLE.search(label):
            counts["plus" if slot.scale > 0 else "minus"][label[: names.MAX_LABEL].strip()] += 1
    labels = {side: max(sorted(count), key=count.__getitem__) for side, count in counts.items() if count}
    # One word on both sides is a file prefix, and not a label.
    return labels if len(set(labels.values())) == 2 else {}


def with_poles(clips: list[Found], found: dict[str, str], labels: dict[str, str]) -> Iterator[Found]:
    """Each REF clip goes to its label's pole, or is left out. The sweep file may reword those `found`."""
    sides = [*labels.items(), *found.items()]
    # The exact spelling comes first, because two labels may differ only in a sign.
    poles = {key(label): side for key in (_label_key, names.name_key) for side, label in sides}
    for clip in clips:
        if clip.slot.kind != "ref":
            yield clip
        elif side := poles.get(names.name_key(clip.label)) or poles.get(_label_key(clip.label)):
            yield clip._replace(slot=clip.slot._replace(kind=names.REF_KINDS[side]))


def _label_key(label: str) -> str:
    return re.sub(r"[\W_]", "", names.name_key(label))
