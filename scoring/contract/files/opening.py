"""Opening a sweep: its file, joined to the files that it names. How those are named is in `renders`."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from scoring.contract.sweep import ConceptWording, Sweep, read_sweep
from scoring.inputs.errors import InputError
from scoring.renders import names
from scoring.renders.folders import find_onboard, find_renders
from scoring.renders.listing import Listing, list_folders, list_manifest, list_pattern, zeros_as_null
from scoring.renders.root import Root
from scoring.renders.shelf import Shelf, labels_in_names, with_poles

UNLABELLED = (
    "The file names hold no labels. Set concept.plus.label and concept.minus.label: listeners read them."
)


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
    listing = _listing(spec, root, path.name)
    clips = listing.clips
    ladders = root.locate(spec.axis.ladders, field=f"{path.name}: axis.ladders", start=listing.folder)
    if not any(clip.slot.kind in names.ONBOARD_KINDS.values() for clip in clips):
        clips += find_onboard(root, ladders)
    if len(clips) > names.MAX_CLIPS:
        raise InputError(f"{path.name}: clips holds more than the limit of {names.MAX_CLIPS:,} clips.")

    written, found = _written_labels(spec.concept), labels_in_names(clips)
    onboard, labels = spec.axis.ladders.replace("\\", "/"), found | written
    shelf = Shelf(root, listing.folder, onboard, labels, listing.manifest, listing.pattern, listing.others)
    shelf.add(with_poles(clips, found, labels))
    notes = [*([] if len(labels) == 2 else [UNLABELLED]), *listing.unread_notes]
    spec = spec.model_copy(update={"concept": _filled(spec, labels)})
    return Layout(spec, root.folder / path.name, root, shelf, _echoes(spec, root, path), notes)


def _listing(spec: Sweep, root: Root, name: str) -> Listing:
    source = root.locate(spec.clips, field=f"{name}: clips")
    if os.path.isfile(source):  # noqa: PTH113
        return list_manifest(root, source, spec.names)
    if "{" not in spec.clips or os.path.isdir(source):  # noqa: PTH112
        return list_folders(root, source, spec.names)
    try:
        listing = list_pattern(root, spec.clips, spec.zeros, spec.names)
    except InputError as error:
        raise InputError(f"{name}: clips: {error}") from error
    # What a pattern cannot name has its usual folder: beside the sweep file, or where the pattern starts.
    folders = list(dict.fromkeys([root.folder, listing.folder]))
    usual = [clip for folder in folders for clip in find_renders(root, folder, spec.names)]
    clips = listing.clips + [clip for clip in usual if clip.slot.kind != "ladder"]
    clips += zeros_as_null(clips, spec.seeds.null)
    homes = (each for each in folders if os.path.isdir(each / spec.axis.ladders))  # noqa: PTH112
    return replace(listing, clips=clips, folder=next(homes, root.folder))


def sweep_files(path: Path | str) -> list[Path]:
    """Every file that scoring or confirming this sweep may read, the sweep file first."""
    layout = open_sweep(path)
    files = [layout.file, *([layout.shelf.manifest] if layout.shelf.manifest else [])]
    if table := layout.spec.axis.table:
        files.append(layout.root.locate(table, field="axis.measure"))
    seeds = {None, *(seed for _, members in layout.spec.seeds for seed in members)}
    for slot, paths in layout.shelf.files.items():
        if slot.seed in seeds or slot.kind in names.ONBOARD_KINDS.values():
            files += paths
    files += (echo for echoes in (layout.echoes or {}).values() for echo in echoes)
    return list(dict.fromkeys(files))


def _written_labels(concept: ConceptWording) -> dict[str, str]:
    labels = {"plus": concept.plus.label, "minus": concept.minus.label}
    return {side: label for side, label in labels.items() if label}


def _filled(spec: Sweep, labels: dict[str, str]) -> ConceptWording:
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
