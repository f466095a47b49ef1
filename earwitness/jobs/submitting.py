"""Queueing a sweep, a survey or a confirmation. The pages and the API both come here."""

import io
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import IO, Any

from django.db import transaction

from earwitness.jobs import files, later, uploads
from earwitness.jobs.listing import clean_path, clean_paths
from earwitness.jobs.running import run_job
from earwitness.jobs.zips import Zip
from earwitness.models import Job, Upload
from listen.models import Study
from scoring.actor import Actor
from scoring.contract.survey.settings import SurveySettings
from scoring.inputs.documents import validate
from scoring.inputs.errors import InputError
from scoring.models import Candidate
from scoring.renders.listing import is_manifest_name
from scoring.renders.names import MAX_NAME
from scoring.renders.pattern import Pattern
from scoring.renders.slider_pattern import FIELDS
lazy from scoring.batches.confirming import require_confirmable

MAX_UNFINISHED = 200


class QueueFull(InputError):
    pass


def listed(hashes: Mapping[str, str], sweep: str) -> Upload:
    """An upload of files that were sent one by one. `hashes` is by path."""
    by_path = dict(zip(clean_paths(hashes), hashes.values(), strict=True))
    sweep = sweep and clean_path(sweep)
    if sweep and sweep not in by_path:
        raise InputError(f"sweep: {sweep} is not among the files. List it too.")
    if lacking := set(files.missing(by_path.values())):
        paths = [path for path, sha256 in by_path.items() if sha256 in lacking]
        raise InputError(
            f"The server lacks {len(paths):,} of the files, such as {paths[0]}. Send those first."
        )
    return Upload(sweep=sweep, files=by_path)


def zipped(archive: IO[bytes], sweep: str = "") -> Upload:
    """An upload of one zip, which the job will unpack. `sweep` names its sweep file, if it has several."""
    contents = Zip(archive)
    if not (sweep := uploads.find_sweep_file(contents, sweep, is_needed=True)):
        raise InputError("The zip holds no sweep file. Put the .yaml file in it, or survey the renders.")
    return _received(archive, contents, sweep)


def zipped_later(archive: IO[bytes], sweep: str = "") -> Upload:
    """For confirming: folders of later renders, or the whole sweep again."""
    contents = Zip(archive)
    return _received(archive, contents, uploads.find_sweep_file(contents, sweep, is_needed=False))


def zipped_renders(archive: IO[bytes]) -> Upload:
    """For a survey, which reads no sweep file."""
    return _received(archive, Zip(archive), "")


def _received(archive: IO[bytes], contents: Zip, sweep: str) -> Upload:
    if not contents.paths:
        raise InputError("The zip holds no audio. Zip the folders of renders.")
    files.require_room(archive.seek(0, io.SEEK_END) + contents.size)
    archive.seek(0)
    return Upload(sweep=sweep, files=dict.fromkeys(contents.paths, ""), archive=files.receive(archive))


def score_later(upload: Upload, *, actor: Actor) -> Job:
    return _queue(upload, actor, title=f"Scoring {upload.sweep}")


def score_again(refused: Job, *, actor: Actor, reason: str = "") -> Job:
    """With a `reason`, the sweep's measurement replaces the revision that the job was refused for."""
    return _queue(refused.upload, actor, title=refused.title, reason=reason, revision=refused.revision)


def survey_settings(given: Mapping[str, Any], zip_name: str = "") -> SurveySettings:
    """Checked at once, so that a slip in them does not wait for the job."""
    name = PurePosixPath(zip_name).stem[:MAX_NAME].strip() or "survey"
    settings = validate({"name": name, **given}, SurveySettings, name="The survey")
    if settings.pattern and not is_manifest_name(settings.pattern):
        Pattern(settings.pattern, FIELDS, ["scale"])
    return settings


def survey_later(upload: Upload, settings: SurveySettings, *, actor: Actor) -> Job:
    given = settings.model_dump(mode="json", exclude_unset=True)
    return _queue(upload, actor, title=f"Surveying {settings.name}", survey=given)


def confirm_later(candidate: Candidate, *, actor: Actor, upload: Upload | None = None) -> Job:
    """Without an upload, on the clips that came with the batch, or that now lie beside its sweep file."""
    require_confirmable(candidate)
    title = f"Confirming {candidate.name} of batch {candidate.batch_id}"
    notes = later.notes_on(upload.files, candidate) if upload and not upload.sweep else []
    return _queue(upload, actor, title=title, candidate=candidate, notes=notes)


def compute_later(study: Study, metrics: list[str], *, actor: Actor) -> Job:
    title = f"Computing {', '.join(metrics)} for study {study.pk}"
    waiting = Job.objects.unfinished().filter(study=study, title=title).first()
    return waiting or _queue(None, actor, title=title, study=study, metrics=metrics)


def cancel(job: Job, *, actor: Actor) -> None:
    """A job that is running stops at its next step. One that has finished stays as it is."""
    Job.objects.unfinished().filter(pk=job.pk).update(
        outcome="cancelled", refusal=[f"The job was cancelled by {actor.name}."]
    )
    job.refresh_from_db()


@transaction.atomic
def _queue(upload: Upload | None, actor: Actor, **fields: Any) -> Job:
    if Job.objects.unfinished().count() >= MAX_UNFINISHED:
        raise QueueFull(f"{MAX_UNFINISHED} jobs are waiting already. Try again when some have finished.")
    if upload and not upload.pk:
        upload.save()
    job = Job.objects.create(upload=upload, asked_by=actor.name, by_token=actor.is_token, **fields)
    Job.objects.filter(pk=job.pk).update(task=run_job.enqueue(job.pk).id)
    job.refresh_from_db()
    return job
