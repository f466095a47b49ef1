"""A job's work, which may be run twice and still stores one result.

The same sweep and clips give the same batch, and a confirmation is recorded together with its job's outcome.
"""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from django.tasks import task

from earwitness.jobs import files, later, uploads
from earwitness.models import Job, Upload
from scoring.inputs.errors import InputError
from scoring.models import Batch, Candidate, Confirmation
lazy from listen.comparison.adding import add_metrics
lazy from scoring.batches.confirming import confirm
lazy from scoring.batches.storing import score_and_store
lazy from scoring.batches.surveys import survey_and_store
lazy from scoring.concepts.freezing import MeasurementChanged
lazy from scoring.contract.survey.settings import SurveySettings

PROGRESS_SECONDS = 0.5  # each report is a write, which listeners' answers queue behind


@task()
def run_job(job_id: int) -> None:
    if not (job := Job.objects.filter(pk=job_id, outcome="").first()):
        return
    try:
        if job.is_revoked:
            raise InputError(f"The {job.asked_by} was revoked before this job ran.")
        if job.upload and job.upload.archive:
            uploads.unpack(job.upload, _progress(job, "unpacking"))
        if job.study:
            add_metrics(job.study, actor=job.actor, compute=job.metrics, progress=_progress(job, "computing"))
            _finish(job)
        elif job.candidate:
            _confirm(job, job.candidate)
        elif job.upload:
            _finish(job, batch=(_score if job.survey is None else _survey)(job, job.upload))
    except MeasurementChanged as error:
        # Less its advice, which is for a terminal on the server.
        refusal = [error.problems[0], *error.changes]
        _update(job, outcome="refused", refusal=refusal, needs_revision=True, revision=error.revision)
    except InputError as error:
        _update(job, outcome="refused", refusal=error.problems)
    if job.upload and not job.upload.archive:
        files.drop_stored(job.upload.files.values())


def _score(job: Job, upload: Upload) -> Batch:
    with files.laid_out(upload.files, _progress(job, "checking")) as folder:
        return score_and_store(
            folder / upload.sweep,
            actor=job.actor,
            progress=_progress(job, "measuring"),
            within=folder,
            # The researcher agreed to replace one revision, and not whichever has come since.
            revision_reason=None if job.is_overtaken else job.reason or None,
            sent_by_token=upload.jobs.filter(by_token=True).exists(),
        )


def _survey(job: Job, upload: Upload) -> Batch:
    settings, progress = SurveySettings.model_validate(job.survey), _progress(job, "measuring")
    with files.laid_out(upload.files, _progress(job, "checking")) as folder:
        return survey_and_store(folder, settings, actor=job.actor, progress=progress, is_upload=True)


def _confirm(job: Job, candidate: Candidate) -> None:
    def finish(confirmation: Confirmation) -> None:
        """Raising takes this attempt back."""
        if not _update(job, outcome="done", batch=candidate.batch, confirmation=confirmation):
            raise InputError("The job was cancelled, or another worker has finished it.")

    attempt = partial(
        confirm, candidate, actor=job.actor, progress=_progress(job, "measuring"), on_record=finish
    )
    if upload := later.gather(candidate, job.upload):
        with files.laid_out(upload.files, _progress(job, "checking")) as folder:
            attempt(path=folder / upload.sweep, within=folder)
    else:
        attempt()


def _progress(job: Job, step: str) -> Callable[[int, int], None]:
    due = 0.0

    def report(done: int, total: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            if not _update(job, step=step, done=done, total=total):
                raise InputError("The job was cancelled.")
            due = time.monotonic() + PROGRESS_SECONDS

    return report


def _finish(job: Job, **fields: Any) -> None:
    """Its result is stored, so it is too late to cancel it."""
    Job.objects.filter(pk=job.pk, outcome__in=["", "cancelled"]).update(outcome="done", refusal=[], **fields)


def _update(job: Job, **fields: Any) -> bool:
    """The first outcome stands, should a worker that was taken for dead finish after all."""
    return bool(Job.objects.filter(pk=job.pk, outcome="").update(**fields))
