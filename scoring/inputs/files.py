"""The bytes of a small file that a user named or uploaded."""

from contextlib import suppress
from pathlib import Path
from typing import IO

lazy from ftfy import guess_bytes

from scoring.inputs.errors import InputError

MEGABYTE = 1_000_000


def read_bytes(source: Path | IO[bytes], *, name: str, limit: int) -> bytes:
    try:
        if isinstance(source, Path):
            with source.open("rb") as file:
                data = file.read(limit + 1)
        else:
            data = source.read(limit + 1)
    except (OSError, ValueError) as error:  # ValueError: a NUL in the path
        reason = getattr(error, "strerror", error)
        raise InputError(f"{name}: {reason}. Check the path.") from error
    if len(data) > limit:
        raise InputError(f"{name} is larger than the limit of {limit / MEGABYTE:g} MB. Is it the right file?")
    return data


def decode(data: bytes, *, name: str) -> str:
    """Text as editors and spreadsheets save it: UTF-8, UTF-16 with its mark, Windows-1252 or Mac Roman."""
    with suppress(UnicodeError):
        if "\0" not in (text := guess_bytes(data)[0]):
            return text.removeprefix("\ufeff")
    raise InputError(f"{name} is not a text file. Save it as UTF-8 text (in a spreadsheet: CSV UTF-8).")
