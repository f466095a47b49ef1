"""Clips that were uploaded with a CSV of pairs. The CSV's names are matched to them, and never opened."""

import shutil
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple

from django.core.files.uploadedfile import UploadedFile

from earwitness.jobs.zips import Zip
from listen.studies.pairs import PairSource
from scoring.inputs.errors import InputError

Parts = tuple[str, ...]


class _Upload(NamedTuple):
    parts: Parts
    open: Callable[[], AbstractContextManager[IO[bytes]]]


@contextmanager
def uploaded_source(
    table: UploadedFile, files: Sequence[UploadedFile], paths: object
) -> Iterator[PairSource]:
    """`paths` lists each file's path from the folder that was chosen, where the page could tell."""
    if not files:
        raise InputError("Choose the clips that the CSV names: their folder, a zip, or the files themselves.")
    with TemporaryDirectory(prefix="earwitness-pairs-") as folder:
        yield PairSource(str(table.name), table, _Finder(Path(folder), _uploads(files, paths)).locate)


def _uploads(files: Sequence[UploadedFile], paths: object) -> list[_Upload]:
    if len(files) == 1 and str(files[0].name).lower().endswith(".zip"):
        archive = Zip(files[0])
        return [_Upload(_parts(path), partial(archive.open, path)) for path in archive.paths]
    names = paths if isinstance(paths, list) and len(paths) == len(files) else [file.name for file in files]
    return [_Upload(_parts(str(name)), file.open) for name, file in zip(names, files, strict=True)]


class _Finder:
    def __init__(self, folder: Path, uploads: list[_Upload]) -> None:
        self._folder, self._uploads = folder, uploads
        self._by_file_name: dict[Parts, list[tuple[int, Parts]]] = {}
        for number, (parts, _) in enumerate(uploads):
            self._by_file_name.setdefault(parts[-1:], []).append((number, parts))
        self._claims: dict[int, str] = {}

    def locate(self, written: str) -> Path:
        number = self._number(_parts(written))
        # Or `old/x.wav` and `new/x.wav` would both be the one x.wav, and the study compare it with itself.
        if _parts(claimant := self._claims.setdefault(number, written)) != _parts(written):
            raise LookupError(f"and {claimant} match one uploaded clip. Choose the folder that holds both.")
        path = self._folder / str(number)
        if not path.exists():
            self._unpack(self._uploads[number], path)
        return path

    def _unpack(self, upload: _Upload, path: Path) -> None:
        try:
            with path.open("wb") as target, upload.open() as source:
                shutil.copyfileobj(source, target)
        except OSError as error:
            raise InputError(f"The server could not take in the clips: {error.strerror}.") from error

    def _number(self, wanted: Parts) -> int:
        """The clip whose path ends as `wanted` does. Of several: the longest match, then the least deep."""
        matches = sorted(
            ((-min(len(parts), len(wanted)), len(parts)), number)
            for number, parts in self._by_file_name.get(wanted[-1:], [])
            if all(mine == theirs for mine, theirs in zip(parts[::-1], wanted[::-1], strict=False))
        )
        if not matches:
            raise LookupError("is not among the uploaded clips. Add it, or correct its name.")
        if len(matches) > 1 and matches[0][0] == matches[1][0]:
            raise LookupError("matches several uploaded clips. Choose their folder, and give its path there.")
        return matches[0][1]


def _parts(path: str) -> Parts:
    """Either slash separates, and accents compare equal however a system spells them."""
    return PureWindowsPath(unicodedata.normalize("NFC", path)).parts
