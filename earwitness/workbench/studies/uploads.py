"""The files that are uploaded for a study. No name in a CSV or a pattern reaches beyond them."""

import shutil
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from django.core.files.uploadedfile import UploadedFile

from earwitness.jobs.listing import clean_paths
from earwitness.jobs.zips import Zip
from listen.design.system_files import SystemFiles, find_systems
from scoring.inputs.errors import InputError
from scoring.inputs.paths import endings

Opener = Callable[[], AbstractContextManager[IO[bytes]]]


@contextmanager
def unpacked(files: Sequence[UploadedFile[bytes]], paths: object) -> Iterator[Path]:
    """A folder that holds the files, or those of one zip, for as long as the block lasts.

    `paths` lists each file's path from the folder that was chosen, where the page could tell.
    """
    title, sources = _sources(files, paths)
    with TemporaryDirectory(prefix="earwitness-study-") as scratch:
        folder = Path(scratch, title or "upload").resolve()
        try:
            folder.mkdir()
            for name, opened in sources.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                with (folder / name).open("wb") as target, opened() as source:
                    shutil.copyfileobj(source, target)
        except OSError as error:
            raise InputError(f"The server could not take in the clips: {error.strerror}.") from error
        yield folder


def _sources(files: Sequence[UploadedFile[bytes]], paths: object) -> tuple[str, dict[str, Opener]]:
    """A name for the whole, and each file by its path."""
    if not files:
        raise InputError("Choose the clips: their folder, or one zip of them.")
    if len(files) == 1 and (first := Path(str(files[0].name))).suffix.lower() == ".zip":
        archive = Zip(files[0])
        return first.stem.strip(". "), {path: partial(archive.open, path) for path in archive.paths}
    known = paths if isinstance(paths, list) and len(paths) == len(files) else [file.name for file in files]
    if len(set(names := list(map(str, known)))) < len(names):
        raise InputError("Several of these clips have the same name. Choose their folder, or a zip of it.")
    return "", {path: file.open for path, file in zip(clean_paths(names), files, strict=True)}


def uploaded_systems(folder: Path, pattern: str) -> SystemFiles:
    """The systems may lie inside the folder that was chosen or zipped, or deeper down a lone path."""
    levels = [folder]
    while len(inside := [path for path in levels[-1].iterdir() if path.is_dir()]) == 1:
        levels.append(inside[0])
    tries = [find_systems([level], pattern, within=folder) for level in reversed(levels)]
    return max(tries, key=lambda found: len(found.files))


def clip_finder(folder: Path) -> Callable[[str], Path]:
    """From a name in a CSV of pairs to the clip whose path ends as it does, or with which it ends."""
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    by_ending = defaultdict(list)
    for name in sorted(files, key=lambda name: name.count("/")):
        for ending in endings(name):
            by_ending[ending].append(name)
    claims: dict[str, str] = {}

    def locate(written: str) -> Path:
        whole, *shorter = endings(written)
        name, *rivals = by_ending.get(whole) or [each for each in shorter if each in files][:1] or [""]
        if not name:
            raise LookupError("is not among the uploaded clips. Add it, or correct its name.")
        if rivals and rivals[0].count("/") == name.count("/"):
            raise LookupError("matches several uploaded clips. Give its path in the folder.")
        # Or `old/x.wav` and `new/x.wav` would both be the one x.wav, and the study compare it with itself.
        if (claimant := claims.setdefault(name, whole)) != whole:
            raise LookupError(f"and {claimant} match one uploaded clip. Choose the folder that holds both.")
        return files[name]

    return locate
