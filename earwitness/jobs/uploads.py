"""What an upload holds: its sweep file, and its unpacked zip."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import PurePosixPath
from typing import IO

from earwitness.jobs import files
from earwitness.jobs.listing import clean_path
from earwitness.jobs.zips import SWEEP_SUFFIXES, Zip
from earwitness.models import Upload
from scoring.inputs.documents import MAX_BYTES, parse_yaml
from scoring.inputs.errors import InputError
from scoring.inputs.files import read_bytes

NAMES_SHOWN = 8
YAML_FILES_READ = 20


def find_sweep_file(contents: Zip, named: str, *, is_needed: bool) -> str:
    """The one nearest the top, or nothing. A trainer's own YAML files are passed over."""
    found = [path for path in contents.paths if PurePosixPath(path).suffix.lower() in SWEEP_SUFFIXES]
    found.sort(key=lambda path: path.count("/"))
    if named:
        ending = f"/{clean_path(named)}"
        if not (found := [path for path in found if f"/{path}".endswith(ending)]):
            raise InputError(f"The zip holds no sweep file named {ending[1:]}. Check the name.")
    likely = [path for path in found[:YAML_FILES_READ] if _is_sweep_file(contents, path)]
    # One with a slip in it is still chosen where there must be one, so that the slip gets its message.
    found = likely or (found if is_needed or named else [])
    top = [path for path in found if path.count("/") == found[0].count("/")]
    top = [path for path in top if _has_usual_name(path)] or top
    if len(top) > 1:
        raise InputError(f"The zip holds several YAML files: {some(top)}. Name the sweep file.")
    return top[0] if top else ""


def _has_usual_name(path: str) -> bool:
    return PurePosixPath(path).stem.lower() == "sweep"


def _is_sweep_file(contents: Zip, path: str) -> bool:
    with contents.open(path) as file:
        return {"variants", "scales"} <= _keys_of(file).keys()


def unpack(upload: Upload, progress: Callable[[int, int], None]) -> None:
    """From here on, a zip is like files that were sent one by one."""
    archive, hashes = upload.archive, {}
    with files.open_file(archive, name="The zip") as file, files.receiving() as receive:
        contents = Zip(file)
        files.require_room(contents.size)
        paths = contents.paths
        for done, path in enumerate(paths, 1):
            with contents.open(path) as member:
                hashes[path] = receive(member)
            progress(done, len(paths))
    Upload.objects.filter(pk=upload.pk, archive=archive).update(archive="", files=hashes)
    upload.refresh_from_db()
    if not Upload.objects.filter(archive=archive).exists():  # the same zip may have been sent twice
        files.discard(archive)


def clips_setting(upload: Upload) -> str | None:
    """Where its sweep file says that the clips are. None if that file is no longer on the server."""
    with suppress(InputError), files.open_file(upload.files[upload.sweep], name=upload.sweep) as file:
        return str(_keys_of(file).get("clips") or ".").replace("\\", "/")
    return None


def some(names: Sequence[str]) -> str:
    more = len(names) - NAMES_SHOWN
    return ", ".join(names[:NAMES_SHOWN]) + (f" and {more:,} more" if more > 0 else "")


def _keys_of(file: IO[bytes]) -> dict[str, object]:
    """Nothing, if it is not YAML of a kind that a sweep file is."""
    with suppress(InputError):
        if isinstance(data := parse_yaml(read_bytes(file, name="", limit=MAX_BYTES), name=""), dict):
            return {key.lower(): value for key, value in data.items()}
    return {}
