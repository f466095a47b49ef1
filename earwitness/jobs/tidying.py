"""Removing what finished and abandoned jobs leave behind."""

import shutil
from contextlib import suppress
from datetime import timedelta

from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from earwitness.jobs import files
from earwitness.models import Heartbeat, Job, Upload

# Long enough to resume a push, to fix a refused sweep, or to confirm on holdout clips sent with it.
FILES_KEPT = timedelta(days=7)
SCRAPS_KEPT = timedelta(days=1)  # what a killed process was writing
JOBS_KEPT = timedelta(days=30)


def tidy() -> None:
    now = timezone.now()
    DBTaskResult.objects.finished().filter(finished_at__lt=now - JOBS_KEPT).delete()
    Upload.objects.filter(jobs=None).only("pk").delete()
    Heartbeat.objects.filter(seen__lt=now - SCRAPS_KEPT).delete()

    needed = set()
    for upload in Upload.objects.filter(jobs__in=Job.objects.unfinished()).iterator(chunk_size=1):
        needed |= {upload.archive, *upload.files.values()}
    for path in files.folder().iterdir():
        kept = SCRAPS_KEPT if path.name.startswith(("draft-", "job-")) else FILES_KEPT
        with suppress(FileNotFoundError, PermissionError):  # tidied by another worker, or open on Windows
            if path.name not in needed and path.stat().st_mtime < (now - kept).timestamp():
                shutil.rmtree(path) if path.is_dir() else path.unlink()
