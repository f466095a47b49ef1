"""A sweep file joined to the files that it names. Nothing here opens a clip."""

import os
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from scoring.contract import constants
from scoring.contract.sweep import Concept, Sweep, read_sweep
from scoring.inputs.errors import InputError
from scoring.renders import names
from scoring.renders.folders import Found, find_onboard, find_renders
from scoring.renders.names import Slot
from scoring.renders.root import Root


@dataclass
class Shelf:
    """Which file fills each slot."""

    root: Root
    folder: Path  # where renders with the usual names go
    ladders: str  # the onboard folder, from there
    labels: dict[str, str] = field(default_factory=dict)  # by side
    manifest: Path | None = None
    others: list[str] = field(default_factory=list)  # variants in the manifest, but not in the sweep
    files: dict[Slot, list[Path]] = field(default_factory=dict)  # a second one is an error, once it is used
    promised: dict[Slot, Path] = field(default_factory=dict)  # in the manifest, but not on disk

    def add(self, clips: Iterable[Found]) -> None:
        poles = {_label_key(label): names.REF_KINDS[side] for side, label in self.labels.items()}
        for slot, path, label, exists in clips:
            if slot.kind == "ref":
                if _label_key(label) not in poles:
                    continue
                slot = slot._replace(kind=poles[_label_key(label)])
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
        folder = os.path.normpath(self.folder / names.usual_folder(slot, self.ladders))
        return self.promised.get(slot) or Path(folder, names.usual_file(scale, label))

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


@dataclass(frozen=True)
class Layout:
    spec: Sweep  # with the concept's name and labels filled in
    file: Path
    root: Root
    shelf: Shelf
    echoes: dict[str, list[Path]] | None  # each variant's `*_last.json` files, if there are checkpoints
    notes: list[str]


def open_sweep(path: Path | str, *, within: Path | None = None) -> Layout:
    """`within` is an upload: nothing outside it may be named, and no message shows where it is."""
    path = Path(path)
    Root(path.parent, within).confine(path, path.name)
    return lay_out(read_sweep(path, name=path.name if within else None), path, within=within)


def lay_out(spec: Sweep, path: Path, *, within: Path | None = None) -> Layout:
    """Find the files of `spec`, as if it were written at `path`."""
    root = Root(path.parent, within)
    source = root.locate(spec.clips, field=f"{path.name}: clips")
    manifest = source if os.path.isfile(source) else None  # noqa: PTH113
    if manifest:
        from scoring.renders.manifest import read_manifest

        clips, others = read_manifest(root, manifest, spec.names)
    else:
        clips, others = list(find_renders(root, source, spec.names)), []
    folder = source.parent if manifest else source
    ladders = root.locate(spec.axis.ladders, field=f"{path.name}: axis.ladders", start=folder)
    if not any(clip.slot.kind in names.ONBOARD_KINDS.values() for clip in clips):
        clips += find_onboard(root, ladders)
    if len(clips) > constants.MAX_CLIPS:
        raise InputError(f"{path.name}: clips holds more than the limit of {constants.MAX_CLIPS:,} clips.")

    written, found = _written_labels(spec.concept), labels_in_names(clips)
    shelf = Shelf(root, folder, spec.axis.ladders.replace("\\", "/"), found | written, manifest, others)
    # REF files carry the renderer's labels, which the sweep file may have reworded.
    shelf.add(_relabelled(clips, found, shelf.labels))
    notes = [] if len(shelf.labels) == 2 else [UNLABELLED]
    spec = spec.model_copy(update={"concept": _filled(spec, shelf.labels)})
    return Layout(spec, root.folder / path.name, root, shelf, _echoes(spec, root, path), notes)


UNLABELLED = (
    "The file names hold no labels. Set concept.plus.label and concept.minus.label: listeners read them."
)


def sweep_files(path: Path | str) -> list[Path]:
    """Every file that scoring or confirming this sweep may read, the sweep file first."""
    layout = open_sweep(path)
    files = [layout.file, *([layout.shelf.manifest] if layout.shelf.manifest else [])]
    seeds = {None, *(seed for _, members in layout.spec.seeds for seed in members)}
    for slot, paths in layout.shelf.files.items():
        if slot.seed in seeds or slot.kind in names.ONBOARD_KINDS.values():
            files += paths
    files += (echo for echoes in (layout.echoes or {}).values() for echo in echoes)
    return list(dict.fromkeys(files))


def labels_in_names(clips: Iterable[Found]) -> dict[str, str]:
    """Each side's commonest label."""
    counts: dict[str, Counter[str]] = {"plus": Counter(), "minus": Counter()}
    for slot, _, label, _ in clips:
        if slot.kind == "ladder" and slot.scale and label and not names.UNPRINTABLE.search(label):
            counts["plus" if slot.scale > 0 else "minus"][label[: names.MAX_LABEL].strip()] += 1
    labels = {side: max(sorted(count), key=count.__getitem__) for side, count in counts.items() if count}
    # One word on both sides is a file prefix, and not a label.
    return labels if len(set(labels.values())) == 2 else {}


def _written_labels(concept: Concept) -> dict[str, str]:
    labels = {"plus": concept.plus.label, "minus": concept.minus.label}
    return {side: label for side, label in labels.items() if label}


def _relabelled(clips: list[Found], found: dict[str, str], labels: dict[str, str]) -> Iterable[Found]:
    reworded = {_label_key(label): labels[side] for side, label in found.items()}
    for clip in clips:
        is_reference = clip.slot.kind == "ref"
        yield clip._replace(label=reworded.get(_label_key(clip.label), clip.label)) if is_reference else clip


def _label_key(label: str) -> str:
    return re.sub(r"[\W_]", "", names.name_key(label))


def _filled(spec: Sweep, labels: dict[str, str]) -> Concept:
    plus = spec.concept.plus.model_copy(update={"label": labels.get("plus", "Plus")})
    minus = spec.concept.minus.model_copy(update={"label": labels.get("minus", "Minus")})
    if names.name_key(plus.label) == names.name_key(minus.label):
        raise InputError(f"concept: both poles are labelled {plus.label!r}. Give each its own label.")
    # Without labels, unrelated sweeps would all fall under one concept, and its frozen direction.
    name = spec.concept.name or (f"{minus.label}-{plus.label}" if len(labels) == 2 else spec.sweep)
    return spec.concept.model_copy(update={"name": name, "plus": plus, "minus": minus})


def _echoes(spec: Sweep, root: Root, path: Path) -> dict[str, list[Path]] | None:
    if spec.checkpoints is None:
        return None
    folder = root.locate(spec.checkpoints, field=f"{path.name}: checkpoints")
    return {
        name: [root.file(entry) for entry in root.entries(folder / name) if entry.name.endswith("_last.json")]
        for name in spec.names
    }
