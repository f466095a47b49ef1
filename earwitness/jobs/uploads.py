"""What an upload holds: its sweep file, its unpacked zip, and its place among a batch's earlier uploads."""

import posixpath
from collections.abc import Callable, Mapping
from pathlib import PurePosixPath

from django.db.models import Q

from earwitness.jobs import files
from earwitness.jobs.listing import clean_path, clean_paths
from earwitness.jobs.zips import SWEEP_SUFFIXES, Zip
from earwitness.models import Job, Upload
from scoring.inputs.errors import InputError
from scoring.models import Candidate

NAMES_SHOWN = 8


def find_sweep_file(paths: list[str], named: str) -> str:
    """The YAML file nearest the top, or nothing. Deeper ones are a trainer's own."""
    found = [path for path in paths if PurePosixPath(path).suffix.lower() in SWEEP_SUFFIXES]
    if named:
        ending = f"/{clean_path(named)}"
        if not (found := [path for path in found if f"/{path}".endswith(ending)]):
            raise InputError(f"The zip holds no sweep file named {ending[1:]}. Check the name.")
    depth = min((path.count("/") for path in found), default=0)
    top = [path for path in found if path.count("/") == depth]
    top = [path for path in top if PurePosixPath(path).stem.lower() == "sweep"] or top
    if len(top) > 1:
        raise InputError(
            f"The zip holds several YAML files: {', '.join(top[:NAMES_SHOWN])}. Name the sweep file."
        )
    return top[0] if top else ""


def unpack(upload: Upload, progress: Callable[[int, int], None]) -> None:
    """From here on, a zip is like files that were sent one by one."""
    archive, hashes = upload.archive, {}
    with files.open_file(archive, name="The zip") as file:
        contents = Zip(file)
        files.require_room(contents.size)
        paths = contents.paths
        for done, path in enumerate(paths, 1):
            with contents.open(path) as member:
                hashes[path] = files.receive(member)
            progress(done, len(paths))
    Upload.objects.filter(pk=upload.pk, archive=archive).update(archive="", files=hashes)
    upload.refresh_from_db()
    if not Upload.objects.filter(archive=archive).exists():  # the same zip may have been sent twice
        files.discard(archive)


def for_confirming(candidate: Candidate, upload: Upload | None) -> Upload | None:
    """All the files that an attempt reads. None: they lie beside the batch's sweep file.

    An upload with a sweep file stands alone. Bare folders of renders are added to those sent before.
    """
    if upload and upload.sweep:
        return upload
    earlier = _earlier_upload(candidate)
    if upload is None:
        if earlier and files.missing(earlier.files.values()):
            raise InputError(
                f"The clips uploaded for batch {candidate.batch_id} are no longer on the server. "
                "Send its holdout, long and caption clips again."
            )
        return earlier
    names = clean_paths("/".join(path.split("/")[-2:]) for path in upload.files)
    later = dict(zip(names, upload.files.values(), strict=True))
    if earlier:
        # A folder is replaced whole: a render may come again under another file name.
        replaced = set(map(posixpath.dirname, later))
        older = _render_folders(earlier, candidate)
        later |= {path: older[path] for path in older if posixpath.dirname(path) not in replaced}
    upload.files = later
    upload.save(update_fields=["files"])
    return upload


def without_rivals(upload: Upload, candidate: Candidate) -> dict[str, str]:
    """Most of a sweep is the clips that ranked other candidates, which confirming never reads."""
    batch = candidate.batch
    ranked = batch.renders.filter(seed__in=batch.spec.seeds.compare).exclude(scale=0)
    own = set(candidate.renders.values_list("clip", flat=True))
    unread = set(ranked.values_list("clip", flat=True)) - own
    return {path: sha256 for path, sha256 in upload.files.items() if sha256 not in unread}


def _earlier_upload(candidate: Candidate) -> Upload | None:
    about_it = (
        Q(candidate=candidate) if candidate.batch.source else Q(candidate=candidate) | Q(candidate=None)
    )
    job = Job.objects.filter(about_it, batch=candidate.batch_id, upload__isnull=False).order_by("pk").last()
    return job.upload if job else None


def _render_folders(upload: Upload, candidate: Candidate) -> Mapping[str, str]:
    """Those of its renders that the server still has, by their paths from the folder of clips."""
    clips = candidate.batch.spec.clips.replace("\\", "/") if upload.sweep else "."
    folder = PurePosixPath(posixpath.normpath(posixpath.join(posixpath.dirname(upload.sweep), clips)))
    gone = set(files.missing(upload.files.values()))
    return {
        PurePosixPath(path).relative_to(folder).as_posix(): sha256
        for path, sha256 in upload.files.items()
        if PurePosixPath(path).parent.parent == folder and sha256 not in gone
    }
