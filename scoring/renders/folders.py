"""Finding renders by the usual names of their folders and files."""

import os
import re
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from scoring.audio.decoding.formats import AUDIO_SUFFIXES
from scoring.renders import names
from scoring.renders.names import Slot
from scoring.renders.root import Root

LONG_FOLDER = re.compile(r"confirm-(?P<variant>.+)-long")


class Found(NamedTuple):
    slot: Slot  # a REF clip's kind is `ref`, until the labels say which pole it is
    path: Path
    label: str = ""
    exists: bool = True  # a manifest may list what is still to be rendered


def find_renders(root: Root, folder: Path, variants: Collection[str]) -> Iterator[Found]:
    """Every clip of the variants and the null seeds."""
    spellings = {names.name_key(name): name for name in variants}
    for entry in root.entries(folder):
        if slot := folder_slot(entry.name, spellings):
            yield from _clips(root, Path(entry.path), slot)


def variant_names(root: Root, folder: Path) -> list[str]:
    """Of the variants that have folders there."""
    owners = set()
    for entry in root.entries(folder):
        owner, _ = names.read_seed_folder(entry.name) or ("", 0)
        with suppress(ValueError):
            owners.add(names.check_folder_name(owner))
    return [owner for owner in sorted(owners) if not names.caption_owner(owner, owners)]


def find_onboard(root: Root, folder: Path) -> Iterator[Found]:
    for entry in root.entries(folder):
        owner, seed = names.read_seed_folder(entry.name) or ("", 0)
        if kind := names.ONBOARD_KINDS.get(owner.lower()):
            yield from _clips(root, Path(entry.path), Slot(kind, "", seed, None))


def folder_slot(name: str, variants: dict[str, str]) -> Slot | None:
    if (long := LONG_FOLDER.fullmatch(names.name_key(name))) and long["variant"] in variants:
        return Slot("long", variants[long["variant"]], None, None)
    owner, seed = names.read_seed_folder(name) or ("", 0)
    owner = names.name_key(owner)
    if owner == "null":
        return Slot("null", "", seed, None)
    if owner in variants:
        return Slot("ladder", variants[owner], seed, None)
    if captioned := names.caption_owner(owner, variants):
        return Slot(names.CAPTION + captioned[1], variants[captioned[0]], seed, None)
    return None


def _clips(root: Root, folder: Path, slot: Slot) -> Iterator[Found]:
    for entry in root.entries(folder):
        stem, suffix = os.path.splitext(unicodedata.normalize("NFC", entry.name))  # noqa: PTH122
        if suffix.lower() not in AUDIO_SUFFIXES:
            continue
        if reference := names.REF_IN_NAME.fullmatch(stem):
            if slot.kind == "ladder":
                yield Found(slot._replace(kind="ref"), root.file(entry), reference["label"])
        elif scaled := names.read_scale(stem):
            yield Found(slot.at(scaled[0]), root.file(entry), scaled[1])
