"""The folder that a sweep's paths start from, and the only way that scoring reaches the file system."""

import os
import unicodedata
from pathlib import Path, PureWindowsPath

from scoring.inputs.errors import InputError


class Root:
    """With `within`, a path that leaves that folder is refused, however it is written or linked."""

    def __init__(self, folder: Path, within: Path | None = None) -> None:
        self.folder = Path(os.path.realpath(folder))
        self.within = Path(os.path.realpath(within)) if within else None
        self._prefix = os.path.join(self.folder, "")  # noqa: PTH118
        self.confine(self.folder, "The sweep file")

    def locate(self, written: str, *, field: str, start: Path | None = None) -> Path:
        """The path that a sweep file or manifest gives in `field`. Backslashes are Windows' separators."""
        if self.within and PureWindowsPath(written).anchor:
            raise InputError(f"{field} is an absolute path. In an upload, write it relative to the file.")
        path = Path(os.path.normpath((start or self.folder) / written.replace("\\", "/")))
        return self.confine(path if written.isascii() else _as_on_disk(path), field)

    def confine(self, path: Path, what: str) -> Path:
        if self.within and not Path(os.path.realpath(path)).is_relative_to(self.within):
            raise InputError(f"{what} leads outside the upload. Put all that the sweep names inside it.")
        return path

    def name(self, path: Path) -> str:
        """What messages and results call a file: its path from the sweep file's folder."""
        text = str(path)
        if text.startswith(self._prefix):
            text = text.removeprefix(self._prefix)
        elif path.drive == self.folder.drive:
            text = os.path.relpath(text, self.folder)
        # A file's name need not be valid text, and a database takes nothing else.
        return text.replace(os.sep, "/").encode(errors="replace").decode()

    def entries(self, folder: Path) -> list[os.DirEntry[str]]:
        """What a folder holds, in order, less hidden files. A folder that is not there holds nothing."""
        self.confine(folder, self.name(folder))
        if not os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
            return []
        try:
            with os.scandir(folder) as scan:
                return sorted((entry for entry in scan if entry.name[0] != "."), key=lambda entry: entry.name)
        except OSError as error:
            raise InputError(f"{self.name(folder)} cannot be read: {error.strerror}.") from error

    def file(self, entry: os.DirEntry[str]) -> Path:
        path = Path(entry.path)
        return self.confine(path, self.name(path)) if entry.is_symlink() else path


def _as_on_disk(path: Path) -> Path:
    """Text is read with its accents composed, but a file that came from a Mac has them apart in its name."""
    found = Path()
    for part in path.parts:
        apart = found / unicodedata.normalize("NFD", part)
        found = apart if os.path.lexists(apart) and not os.path.lexists(found / part) else found / part
    return found
