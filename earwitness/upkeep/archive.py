"""The backup file: a zip of a database snapshot, each clip under its hash, and a manifest."""

import hashlib
import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, StringConstraints, ValidationError

from scoring.inputs.errors import InputError

MANIFEST, DATABASE = "manifest.json", "database.sqlite3"
MAX_MANIFEST_BYTES = 1_000_000_000  # some 14 million clips
PIECE_BYTES = 2**20

Hash = Annotated[str, StringConstraints(pattern="^[0-9a-f]{64}$")]


class Manifest(BaseModel):
    format: Literal[1, 2] = 2  # they differ only in the database's tables, which are migrated
    database: Hash
    clips: list[Hash]


def clip_member(digest: str) -> str:
    return f"clips/{digest}"


@contextmanager
def reading(path: Path) -> Iterator[tuple[zipfile.ZipFile, Manifest]]:
    """Open a backup. Damage met at any point while it is open is an InputError."""
    try:
        with zipfile.ZipFile(path) as archive:
            with archive.open(MANIFEST) as member:
                manifest = Manifest.model_validate_json(member.read(MAX_MANIFEST_BYTES))
            yield archive, manifest
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, UnicodeError) as error:
        raise InputError(f"{path} is damaged, or is not an Earwitness backup: {error}") from error
    except ValidationError as error:
        raise InputError(
            f"{path} is not a backup that this Earwitness can read. Is it from a later one?"
        ) from error


def unpack(archive: zipfile.ZipFile, member: str, digest: str, target: Path | None) -> None:
    """Check a member against its hash, and write it durably to `target`, if there is one."""
    found = hashlib.sha256()
    with archive.open(member) as source, (target or Path(os.devnull)).open("wb") as copy:
        while piece := source.read(PIECE_BYTES):
            found.update(piece)
            copy.write(piece)
        if target:
            copy.flush()
            os.fsync(copy.fileno())
    if found.hexdigest() != digest:
        raise zipfile.BadZipFile(f"{member} does not match its hash")


def verify(path: Path) -> Manifest:
    with reading(path) as (archive, manifest):
        unpack(archive, DATABASE, manifest.database, None)
        for digest in manifest.clips:
            unpack(archive, clip_member(digest), digest, None)
    return manifest
