"""A sweep's files as an upload, which may hold only relative paths however the sweep names them."""

import csv
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from earwitness.jobs.listing import clean_path, clean_paths
from scoring.contract.files.opening import Layout, open_sweep, sweep_files
from scoring.contract.sweep import read_sweep
from scoring.renders.manifest import COLUMNS
from scoring.renders.pattern import Pattern, escape
from scoring.renders.shelf import Shelf
from scoring.renders.slider_pattern import FIELDS


@dataclass(frozen=True)
class Bundle:
    sweep: str
    files: dict[str, Path]  # by path in the upload


@contextmanager
def bundle(path: Path) -> Iterator[Bundle]:
    """The files keep their places relative to one another. The sweep file and manifest are written afresh."""
    layout = open_sweep(path)
    # A dangling link is left out, so that it costs its own candidate and not the whole sweep.
    files = [file for file in sweep_files(path) if file.is_file()]
    places = _places(layout)
    top = os.path.commonpath([layout.file.parent, *places.values(), *files, *layout.shelf.promised.values()])
    with TemporaryDirectory() as scratch:
        copies = {layout.file: Path(scratch, "sweep")}
        _write_sweep_file(copies[layout.file], layout, places)
        if manifest := layout.shelf.manifest:
            copies[manifest] = Path(scratch, "manifest")
            _write_manifest(copies[manifest], layout.shelf, set(files))
        names = clean_paths(os.path.relpath(file, top) for file in files)
        sources = (copies.get(file, file) for file in files)
        yield Bundle(clean_path(os.path.relpath(layout.file, top)), dict(zip(names, sources, strict=True)))


def _places(layout: Layout) -> dict[str, Path]:
    """Where the sweep file's paths lead."""
    spec, locate = layout.spec, layout.root.locate
    places = {
        "clips": locate(spec.clips, field="clips"),
        **{key: pattern.folder(layout.root) for key, pattern in _patterns(layout).items()},
        "ladders": locate(spec.axis.ladders, field="axis.ladders", start=layout.shelf.folder),
    }
    optional = {"checkpoints": spec.checkpoints, "measure": spec.axis.table}
    return places | {key: locate(place, field=key) for key, place in optional.items() if place}


def _patterns(layout: Layout) -> dict[str, Pattern]:
    found = layout.shelf.pattern
    written = {"clips": found.pattern.text, "zeros": found.zeros} if found else {}
    return {key: Pattern(text, FIELDS) for key, text in written.items() if text}


def _write_sweep_file(target: Path, layout: Layout, places: dict[str, Path]) -> None:
    data = read_sweep(layout.file).model_dump(mode="json", exclude_unset=True)
    axis = data.setdefault("axis", {})
    for key, place in places.items():
        start = layout.shelf.folder if key == "ladders" else layout.file.parent
        (axis if key in ("ladders", "measure") else data)[key] = _relative(place, start)
    for key, pattern in _patterns(layout).items():
        data[key] = f"{escape(data[key])}/{pattern.rest}"
    target.write_text(yaml.safe_dump(data, sort_keys=False))


def _write_manifest(target: Path, shelf: Shelf, sent: set[Path]) -> None:
    """Absent files and other variants keep their rows, so that the server's messages name the same causes."""
    listed = [(slot, path) for slot, paths in shelf.files.items() for path in paths if path in sent]
    with target.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow([*COLUMNS, "kind"])
        for slot, path in [*listed, *shelf.promised.items()]:
            rows.writerow([_relative(path, shelf.folder), slot.variant, slot.seed, slot.scale, slot.kind])
        rows.writerows(["", other] for other in shelf.others)


def _relative(path: Path, start: Path) -> str:
    return os.path.relpath(path, start).replace(os.sep, "/")
