"""Reading an uploaded zip. Its limits are checked on its table of contents, before anything is unpacked."""

import io
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import IO, cast

from earwitness.jobs.listing import GIGABYTE, check_size, clean_paths
from scoring.audio.decoding.formats import AUDIO_SUFFIXES
from scoring.inputs.errors import InputError
from scoring.inputs.files import MEGABYTE

MAX_ZIP_BYTES = 4 * GIGABYTE
MAX_UNPACKED_BYTES = 16 * GIGABYTE
MAX_ENTRIES = 100_000
MAX_CONTENTS_BYTES = 16 * MEGABYTE
SWEEP_SUFFIXES = {".yaml", ".yml"}
WANTED_SUFFIXES = {*AUDIO_SUFFIXES, *SWEEP_SUFFIXES, ".csv", ".tsv", ".txt", ".json"}
TOO_MANY = f"The zip holds more than the limit of {MAX_ENTRIES:,} files. Send it with `earwitness push`."
ENCRYPTED = 0x1
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, OverflowError, ValueError)


class Zip:
    """The files of a zip that a sweep can use, by clean path. Hidden files and weights are left out."""

    def __init__(self, file: IO[bytes]) -> None:
        if file.seek(0, io.SEEK_END) > MAX_ZIP_BYTES:
            raise _too_large(MAX_ZIP_BYTES, "")
        with _damage_refused("The file"):
            self._archive = _open(cast(IO[bytes], _ShortReads(file)))
        self._members = _members(self._archive.infolist())

    @property
    def paths(self) -> list[str]:
        return list(self._members)

    @property
    def size(self) -> int:
        return sum(member.file_size for member in self._members.values())

    @contextmanager
    def open(self, path: str) -> Iterator[IO[bytes]]:
        """zipfile gives no more bytes than the table of contents states, and checks their CRC."""
        with _damage_refused(path), self._archive.open(self._members[path]) as member:
            yield member


class _ShortReads:
    """zipfile reads the whole table of contents at once, and makes an object of each entry in it."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable

    def read(self, size: int = -1) -> bytes:
        if size > MAX_CONTENTS_BYTES:
            raise InputError(TOO_MANY)
        return self._file.read(size)


def _open(file: IO[bytes]) -> zipfile.ZipFile:
    # Where a zip does not state its names' encoding, macOS and Linux wrote UTF-8, and Windows its code page.
    try:
        return zipfile.ZipFile(file, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return zipfile.ZipFile(file, metadata_encoding="cp850")


def _members(entries: list[zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    if len(entries) > MAX_ENTRIES:
        raise InputError(TOO_MANY)
    wanted = [entry for entry in entries if _is_wanted(entry.filename.replace("\\", "/"))]
    members = dict(zip(clean_paths(entry.filename for entry in wanted), wanted, strict=True))
    for path, entry in members.items():
        _check(path, entry)
    if sum(entry.file_size for entry in wanted) > MAX_UNPACKED_BYTES:
        raise _too_large(MAX_UNPACKED_BYTES, " unpacked")
    return members


def _is_wanted(name: str) -> bool:
    path = PurePosixPath(name)
    is_hidden = any(part == "__MACOSX" or (part.startswith(".") and part != "..") for part in path.parts)
    return path.suffix.lower() in WANTED_SUFFIXES and not name.endswith("/") and not is_hidden


def _check(path: str, entry: zipfile.ZipInfo) -> None:
    check_size(path, entry.file_size)
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise InputError(
            f"{path} is a link. Zip the file itself, or use `earwitness push`, which follows links."
        )
    if entry.flag_bits & ENCRYPTED:
        raise InputError(f"{path} is encrypted. Make the zip again, with no password.")
    # zipfile unpacks bzip2 and LZMA with no bound on memory, and Deflate64 not at all.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError(
            f"{path} is not compressed with Deflate, as happens in Windows Explorer past 2 GB. "
            "Make the zip with `tar -a -cf sweep.zip FOLDER`, or send the sweep with `earwitness push`."
        )


def _too_large(limit: int, state: str) -> InputError:
    return InputError(
        f"The zip is larger{state} than the limit of {limit // GIGABYTE} GB. Send it with `earwitness push`."
    )


@contextmanager
def _damage_refused(what: str) -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        raise InputError(
            f"{what} cannot be read as a zip, or is cut short ({error}). Make the zip again."
        ) from error
