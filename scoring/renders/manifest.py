"""The manifest CSV, for renders that are named some other way: `path,variant,seed,scale` and maybe `kind`."""

import os
from collections.abc import Collection
from pathlib import Path

from scoring.inputs.errors import InputError
from scoring.inputs.numbers import PLAIN
from scoring.inputs.tables import Row, read_table
from scoring.renders import names
from scoring.renders.folders import Found
from scoring.renders.names import Seed, Slot
from scoring.renders.root import Root

COLUMNS = ("path", "variant", "seed", "scale")
LEAST_COLUMNS = ("path", "scale")  # enough for one variant, on one song
MAX_PROBLEMS = 20


def read_manifest(root: Root, path: Path, variants: Collection[str] | None) -> tuple[list[Found], list[str]]:
    """The clips, and the names of any but `variants`, whose rows are left out as their folders are.

    Paths start at the manifest's folder. A zero clip with no variant is shared by them all.
    """
    is_one = variants is None or len(variants) == 1
    table = read_table(path, COLUMNS, *([LEAST_COLUMNS] if is_one else []), name=root.name(path))
    if len(table.rows) > names.MAX_CLIPS:  # known before any path is looked up
        raise InputError(f"{table.name} lists more than the limit of {names.MAX_CLIPS:,} clips.")
    wanted = {names.name_key(name) for name in ("", *(variants or ()))}
    found, others, problems = [], set(), []
    for row in table.rows:
        try:
            kind = names.read_kind(row.get("kind"), variant := row.get("variant"))
            if variants is None or kind in names.SHARED_KINDS or names.name_key(variant) in wanted:
                found.append(_found(root, path.parent, row, _slot(row, kind)))
            else:
                others.add(variant)
        except ValueError as error:
            problems += row.error(str(error)).problems
        except InputError as error:
            problems += error.problems
        if len(problems) >= MAX_PROBLEMS:
            break
    if problems:
        raise InputError(*problems)
    return found, sorted(others)


def _slot(row: Row, kind: str) -> Slot:
    if kind in names.REF_KINDS.values():
        return Slot(kind, _variant(row), _seed(row), None)
    scale = 0.0 if kind == "null" and not row.get("scale") else names.tidy_scale(row.number("scale"))
    if abs(scale) > names.MAX_SCALE:
        raise ValueError(f"scale {scale:g} is too large.")
    is_shared = kind == "ladder" and not scale and row.table.has("variant") and not row.get("variant")
    variant = "" if is_shared or kind in names.SHARED_KINDS else _variant(row)
    return Slot(kind, variant, None if kind == "long" else _seed(row), scale)


def _variant(row: Row) -> str:
    return names.check_folder_name(row.text("variant")) if row.table.has("variant") else names.ONLY_VARIANT


def _seed(row: Row) -> Seed:
    if not row.table.has("seed"):
        return names.ONLY_SEED
    text = row.text("seed")
    # A spreadsheet may have written 7 as 7.0, or lost a long seed's digits.
    return names.read_seed(row.integer("seed") if PLAIN.fullmatch(text) and not text.isdigit() else text)


def _found(root: Root, start: Path, row: Row, slot: Slot) -> Found:
    path = root.locate(row.text("path"), field=f"{row.table.name}, line {row.line}: the path", start=start)
    scale, label = names.read_scale(path.stem) or (None, "")
    return Found(slot, path, label if scale == slot.scale else "", os.path.isfile(path))  # noqa: PTH113
