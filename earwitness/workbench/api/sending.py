"""API calls that send files, start jobs and follow them."""

from typing import IO, Annotated, cast

from django.shortcuts import get_object_or_404
from ninja import File, Form, Path, Query, Router, Status, UploadedFile
from pydantic import NonNegativeInt

from earwitness.jobs import files, submitting
from earwitness.jobs.listing import MAX_PARCEL_FILES, check_size
from earwitness.models import Job, Token
from earwitness.workbench.api import schemas
from earwitness.workbench.api.calls import Call, replies
from scoring.batches.confirming import find_candidate
from scoring.inputs.errors import InputError
from scoring.models import Batch, Candidate

router = Router()
QUEUED = replies(schemas.JobJson, 202)
RAW_BODY = {
    "requestBody": {
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    }
}


@router.get("/token", response=replies(schemas.TokenName))
def check_token(request: Call) -> Token:
    return request.auth


@router.post("/files/missing", response=replies(schemas.Hashes))
def find_missing_files(request: Call, payload: schemas.Hashes) -> dict[str, list[str]]:
    """Which of these SHA-256 hashes the server lacks. Only those files need sending."""
    return {"hashes": files.missing(payload.hashes)}


@router.put("/files/by-hash/{sha256}", response=replies(None, 204), openapi_extra=RAW_BODY)
def send_file(request: Call, sha256: Annotated[str, Path(pattern=schemas.SHA256_PATTERN)]) -> Status[None]:
    """The body is the file's bytes, which must have this SHA-256."""
    size = int(request.headers.get("Content-Length") or 0)
    check_size("The file", size)
    files.require_room(size)
    files.receive(request, claimed=sha256)
    return Status(204, None)


@router.put("/files/many", response=replies(schemas.Hashes), openapi_extra=RAW_BODY)
def send_files(
    request: Call, size: Annotated[list[NonNegativeInt], Query(max_length=MAX_PARCEL_FILES)]
) -> dict[str, list[str]]:
    """The body is several files' bytes, one after another. Give each one's `size`. Returns their hashes."""
    if sum(size) != int(request.headers.get("Content-Length") or 0):
        raise InputError("The sizes do not add up to the length of the body.")
    check_size("A file", max(size))
    files.require_room(sum(size))
    with files.receiving() as receive:
        return {"hashes": [receive(request, size=each) for each in size]}


@router.post("/sweeps", response=QUEUED)
def score_sweep(request: Call, payload: schemas.SweepFiles) -> Status[Job]:
    """Score files that the server already has. The same sweep and clips give the same batch."""
    upload = submitting.listed(payload.files, payload.sweep)
    return Status(202, submitting.score_later(upload, actor=request.auth.actor))


@router.post("/sweeps/zip", response=QUEUED)
def score_zip(request: Call, zip: File[UploadedFile], sweep: Form[str] = "") -> Status[Job]:
    """Score a zip of the sweep file and its renders. `sweep` names that file, if there are several."""
    upload = submitting.zipped(cast(IO[bytes], zip), sweep)
    return Status(202, submitting.score_later(upload, actor=request.auth.actor))


@router.post("/surveys/zip", response=QUEUED)
def survey_zip(request: Call, zip: File[UploadedFile], options: Form[schemas.Surveying]) -> Status[Job]:
    """Survey a zip of renders, with no sweep file. The fields are the options of `earwitness survey`."""
    settings = submitting.survey_settings(options.model_dump(exclude_defaults=True), zip.name or "")
    upload = submitting.zipped_renders(cast(IO[bytes], zip))
    return Status(202, submitting.survey_later(upload, settings, actor=request.auth.actor))


@router.post("/batches/{batch}/confirm", response=QUEUED)
def confirm(request: Call, batch: int, payload: schemas.Confirming) -> Status[Job]:
    """Check a passed candidate on its holdout seeds, a long render and the neutral captions."""
    candidate = _candidate(batch, payload.name)
    upload = submitting.listed(payload.files, payload.sweep) if payload.files or payload.sweep else None
    return Status(202, submitting.confirm_later(candidate, actor=request.auth.actor, upload=upload))


@router.post("/batches/{batch}/confirm/zip", response=QUEUED)
def confirm_zip(
    request: Call, batch: int, name: Form[str], zip: File[UploadedFile], sweep: Form[str] = ""
) -> Status[Job]:
    """Confirm on a zip of later renders: their folders alone, or the whole sweep again."""
    candidate = _candidate(batch, name)
    upload = submitting.zipped_later(cast(IO[bytes], zip), sweep)
    return Status(202, submitting.confirm_later(candidate, actor=request.auth.actor, upload=upload))


@router.get("/jobs/{job}", response=replies(schemas.JobJson))
def poll_job(request: Call, job: int) -> Job:
    """Poll until the state is neither `waiting` nor `running`."""
    return get_object_or_404(Job.objects.select_related("task"), pk=job, by_token=True)


@router.post("/jobs/{job}/cancel", response=replies(schemas.JobJson))
def cancel_job(request: Call, job: int) -> Job:
    """It ends as `refused`, having stored nothing. A job that has finished stays as it is."""
    submitting.cancel(found := poll_job(request, job), actor=request.auth.actor)
    return found


def _candidate(batch: int, name: str) -> Candidate:
    return find_candidate(get_object_or_404(Batch, pk=batch), name)
