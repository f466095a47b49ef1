"""The clips that confirm a candidate, which may come with its sweep or in any later upload for its batch."""

import posixpath
from collections.abc import Collection, Iterable
from pathlib import PurePosixPath

from earwitness.jobs import files, uploads
from earwitness.jobs.listing import clean_paths
from earwitness.models import Job, Upload
from scoring.audio.decoding.formats import AUDIO_SUFFIXES
from scoring.inputs.errors import InputError
from scoring.models import Batch, Candidate
from scoring.renders import names
from scoring.renders.folders import folder_slot
from scoring.renders.listing import is_manifest_name
from scoring.renders.names import Slot


def notes_on(paths: Collection[str], candidate: Candidate) -> list[str]:
    """What the sender of bare folders should know. Raises InputError if none of them is of any use."""
    slots = _slots(paths, candidate.batch)
    passed_over = [path for path in paths if path not in slots]
    if not slots:
        raise InputError(
            f"No clip is in a folder of later renders, such as confirm-{candidate.name}-long/. "
            f"Send the folders themselves, or the whole sweep. The upload holds: {uploads.some(passed_over)}."
        )
    notes = []
    if passed_over:
        notes.append(f"Passed over, as not being clips in a folder of renders: {uploads.some(passed_over)}.")
    owners = {slot.variant for slot in slots.values() if _is_later(slot, candidate.batch)}
    if others := owners - {candidate.name}:
        notes.append(f"The clips for {uploads.some(sorted(others))} are kept. Confirm each to use them.")
    return notes


def gather(candidate: Candidate, upload: Upload | None) -> Upload | None:
    """The files that an attempt reads, beside those that are stored. None: they lie beside the sweep file."""
    if upload and upload.sweep:
        return _without_rivals(upload, candidate)
    batch = candidate.batch
    jobs = Job.objects.filter(batch=batch, upload__isnull=False).select_related("upload").order_by("pk")
    sent = [job.upload for job in jobs if job.upload] + ([upload] if upload else [])
    folders: dict[str, dict[str, str]] = {}
    listed: list[Upload] = []
    for each in sent:
        if (found := _folders(each, candidate)) is None:
            listed.append(each)
        folders |= found or {}  # whole: a render may come again under another file name
    own = {f"{folder}/{name}": sha256 for folder, held in folders.items() for name, sha256 in held.items()}
    gone = set(files.missing(own.values()))
    own = {path: sha256 for path, sha256 in own.items() if sha256 not in gone}
    if upload or any(_is_later(slot, batch) for slot in _slots(own, batch).values()):
        return Upload(files=own)
    if whole := [each for each in listed if not files.missing(each.files.values())]:
        return _without_rivals(max(reversed(whole), key=lambda each: len(each.files)), candidate)
    if batch.source:
        return None
    if (gone or listed) and not candidate.confirmations.exists():
        raise InputError(
            f"The clips uploaded for batch {batch.pk} are no longer on the server. "
            "Send its holdout, long and caption clips again."
        )
    return Upload(files=own)


def _folders(upload: Upload, candidate: Candidate) -> dict[str, dict[str, str]] | None:
    """The candidate's files, by folder and name. None if their folders do not tell which they are."""
    slots = _slots(upload.files, candidate.batch)
    paths = [path for path, slot in slots.items() if slot.variant == candidate.name]
    if upload.sweep:
        clips = uploads.clips_setting(upload)
        if clips is None or "{" in clips or is_manifest_name(clips):
            return None
        top = PurePosixPath(posixpath.normpath(posixpath.join(posixpath.dirname(upload.sweep), clips)))
        paths = [path for path in paths if PurePosixPath(path).parent.parent == top]
    folders: dict[str, dict[str, str]] = {}
    for path, short in zip(paths, clean_paths("/".join(path.split("/")[-2:]) for path in paths), strict=True):
        folder, name = short.split("/")
        folders.setdefault(folder, {})[name] = upload.files[path]
    return folders


def _slots(paths: Iterable[str], batch: Batch) -> dict[str, Slot]:
    """Of those that are renders, by the usual names of folders and files."""
    variants, slots = {names.name_key(name): name for name in batch.spec.names}, {}
    for path in paths:
        file = PurePosixPath(path)
        is_render = file.suffix.lower() in AUDIO_SUFFIXES and names.read_scale(file.stem)
        if is_render and (slot := folder_slot(file.parent.name, variants)):
            slots[path] = slot
    return slots


def _is_later(slot: Slot, batch: Batch) -> bool:
    return slot.seed in batch.spec.seeds.holdout if slot.kind == "ladder" else slot.kind != "null"


def _without_rivals(upload: Upload, candidate: Candidate) -> Upload:
    """Most of a sweep is the clips that ranked other candidates, which confirming never reads."""
    batch = candidate.batch
    ranked = batch.renders.filter(seed__in=batch.spec.seeds.compare).exclude(scale=0)
    own = set(candidate.renders.values_list("clip", flat=True))
    unread = set(ranked.values_list("clip", flat=True)) - own
    kept = {path: sha256 for path, sha256 in upload.files.items() if sha256 not in unread}
    return Upload(sweep=upload.sweep, files=kept)
