"""The manifest CSV, for renders that are named some other way: `path,variant,seed,scale` and maybe `kind`."""

import os
from collections.abc import Collection
from pathlib import Path

from scoring.contract import constants
from scoring.inputs.errors import InputError, suggestion
from scoring.inputs.tables import Row, read_table
from scoring.renders import names
from scoring.renders.folders import Found
from scoring.renders.names import Slot
from scoring.renders.root import Root

COLUMNS = ("path", "variant", "seed", "scale")
SHARED_KINDS = ("null", *names.ONBOARD_KINDS.values())
KINDS = ("ladder", "long", *SHARED_KINDS, *names.REF_KINDS.values())
MAX_PROBLEMS = 20


def read_manifest(root: Root, path: Path, variants: Collection[str]) -> tuple[list[Found], list[str]]:
    """The clips, and the names of other variants, whose rows are left out as their folders are.

    Paths start at the manifest's folder.
    """
    table = read_table(path, COLUMNS, name=root.name(path))
    if len(table.rows) > constants.MAX_CLIPS:  # known before any path is looked up
        raise InputError(f"{table.name} lists more than the limit of {constants.MAX_CLIPS:,} clips.")
    spellings = {names.name_key(name): name for name in variants}
    found, others, problems = [], set(), []
    for row in table.rows:
        try:
            if slot := _slot(row, spellings):
                found.append(_found(root, path.parent, row, slot))
            else:
                others.add(row.text("variant"))
        except InputError as error:
            problems += error.problems
            if len(problems) >= MAX_PROBLEMS:
                break
    if problems:
        raise InputError(*problems)
    return found, sorted(others)


def _slot(row: Row, variants: dict[str, str]) -> Slot | None:
    kind = _kind(row)
    variant = "" if kind in SHARED_KINDS else variants.get(names.name_key(row.text("variant")))
    if variant is None:
        return None
    if kind in names.REF_KINDS.values():
        return Slot(kind, variant, _seed(row), None)
    scale = 0.0 if kind == "null" and not row.get("scale") else names.tidy_scale(row.number("scale"))
    return Slot(kind, variant, None if kind == "long" else _seed(row), scale)


def _kind(row: Row) -> str:
    kind = names.name_key(row.get("kind")) or ("null" if row.get("variant").lower() == "null" else "ladder")
    if kind in KINDS or (kind.startswith(names.CAPTION) and kind != names.CAPTION):
        return kind
    advice = suggestion(kind, KINDS) or f" Use one of: {', '.join(KINDS)}, caption:NAME."
    raise row.error(f"the kind {kind[:60]!r} is not known.{advice}")


def _seed(row: Row) -> int:
    if abs(seed := row.integer("seed")) >= names.SEED_LIMIT:
        raise row.error(f"seed {seed} is too large.")
    return seed


def _found(root: Root, start: Path, row: Row, slot: Slot) -> Found:
    path = root.locate(row.text("path"), field=f"{row.table.name}, line {row.line}: the path", start=start)
    scale, label = names.read_scale(path.stem) or (None, "")
    return Found(slot, path, label if scale == slot.scale else "", os.path.isfile(path))  # noqa: PTH113
