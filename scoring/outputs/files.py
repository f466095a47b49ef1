"""Writing a file that a user named, without risking the one that is there."""

import os
import secrets
import shutil
from collections.abc import Iterable
from pathlib import Path

from scoring.inputs.errors import InputError


def write_whole(path: Path, content: str | Iterable[str]) -> None:
    """Write UTF-8 text. If that fails, as on a full disk, an earlier file of that name is as it was."""
    pieces = [content] if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file():  # a pipe or a device, which must not be replaced
            with path.open("w", encoding="utf-8", newline="") as stream:
                stream.writelines(pieces)
        else:
            _replace(path.resolve(), pieces)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Nothing was changed.") from error


def _replace(path: Path, pieces: Iterable[str]) -> None:
    draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}.part")
    try:
        with draft.open("x", encoding="utf-8", newline="") as file:
            if path.exists():
                shutil.copymode(path, draft)
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())  # some disks say only now that they are full
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
