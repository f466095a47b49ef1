"""The paths and sizes that an upload may hold. No Django here: `push` checks them too."""

import unicodedata
from collections.abc import Iterable
from pathlib import PureWindowsPath

from scoring.audio.decoding.formats import MAX_BYTES
from scoring.inputs.errors import InputError

GIGABYTE = 10**9
MAX_FILES = 250_000
MAX_PARCEL_FILES = 200  # in one request
MAX_PATH_BYTES = 1000
MAX_NAME_BYTES = 255
MAX_DEPTH = 30


def clean_path(path: str) -> str:
    """One spelling, whichever system wrote it: forward slashes, and composed accents."""
    text = unicodedata.normalize("NFC", path).replace("\\", "/")
    parts = [part for part in text.split("/") if part not in ("", ".")]
    if not parts or ".." in parts or text[0] == "/" or PureWindowsPath(parts[0]).drive:
        raise InputError(f"{path[:200]!r} is not a path inside the upload. Make it relative, with no `..`.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise InputError(f"{path[:200]!r} holds a control character, or bytes that are not text. Rename it.")
    longest = max(len(part.encode()) for part in parts)
    if len(text.encode()) > MAX_PATH_BYTES or longest > MAX_NAME_BYTES or len(parts) > MAX_DEPTH:
        raise InputError(
            f"{path[:200]!r} is too long. A path may have {MAX_PATH_BYTES:,} bytes in {MAX_DEPTH} names, "
            f"and a name {MAX_NAME_BYTES}."
        )
    return "/".join(parts)


def clean_paths(paths: Iterable[str]) -> list[str]:
    cleaned: dict[str, None] = {}
    for path in map(clean_path, paths):
        if path in cleaned:
            raise InputError(f"{path} stands twice in the upload. Keep one.")
        cleaned[path] = None
    return list(cleaned)


def check_size(name: str, size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"{name} is larger than the limit of {MAX_BYTES // GIGABYTE} GB for one file.")
