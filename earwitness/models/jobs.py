"""Scoring and confirming in the background."""

from datetime import timedelta
from typing import Literal

from django.db import models
from django.db.models.functions import Now
from django.tasks import TaskResultStatus
from django_tasks_db.models import DBTaskResult

from earwitness.models.tokens import Token
from scoring.actor import Actor
from scoring.models import Batch, Candidate, Confirmation, Revision

type JobState = Literal["waiting", "running", "done", "refused", "failed"]
UNFINISHED = [TaskResultStatus.READY, TaskResultStatus.RUNNING]


class Upload(models.Model):
    """Which files were sent. Apart from its job, whose row is written again at each step of progress."""

    sweep = models.TextField(blank=True)  # the sweep file's path; later clips may come without one
    files = models.JSONField(default=dict)  # path -> SHA-256, which is empty until a zip is unpacked
    archive = models.CharField(max_length=64, blank=True)  # a zip that is still to be unpacked into `files`


class JobQuerySet(models.QuerySet["Job"]):
    def unfinished(self) -> JobQuerySet:
        return self.filter(outcome="", task__status__in=UNFINISHED)


class Job(models.Model):
    """Computes metrics on its study, confirms its candidate, or else surveys or scores its upload."""

    title = models.TextField()
    asked_by = models.CharField(max_length=200)
    by_token = models.BooleanField()
    upload = models.ForeignKey(Upload, models.CASCADE, null=True, related_name="jobs")
    candidate = models.ForeignKey(Candidate, models.CASCADE, null=True, related_name="jobs")
    reason = models.TextField(blank=True)  # given, it records a new revision of the concept
    study = models.ForeignKey("listen.Study", models.CASCADE, null=True, related_name="jobs")
    metrics = models.JSONField(default=list)  # their names
    survey = models.JSONField(null=True)  # given, these are a survey's settings
    task = models.OneToOneField(DBTaskResult, models.CASCADE, null=True, related_name="job")

    step = models.CharField(max_length=20, blank=True)
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)

    outcome = models.CharField(max_length=20, blank=True)  # done, refused or cancelled
    notes = models.JSONField(default=list)  # on what was sent
    refusal = models.JSONField(default=list)
    needs_revision = models.BooleanField(default=False)
    # The one that its sweep differs from, and that a `reason` replaces.
    revision = models.ForeignKey(Revision, models.SET_NULL, null=True, related_name="+")
    batch = models.ForeignKey(Batch, models.CASCADE, null=True, related_name="jobs")
    confirmation = models.ForeignKey(Confirmation, models.CASCADE, null=True, related_name="jobs")

    objects = JobQuerySet.as_manager()

    def get_absolute_url(self) -> str:
        return f"/jobs/{self.pk}/"

    @property
    def actor(self) -> Actor:
        return Actor(self.asked_by, is_token=self.by_token)

    @property
    def is_revoked(self) -> bool:
        """Whether the token that asked for it no longer works. A later one of the same name is another."""
        if not (self.by_token and self.task):
            return False
        tokens = Token.objects.filter(researcher__is_active=True, created__lte=self.task.enqueued_at)
        return self.actor not in [token.actor for token in tokens]

    @property
    def is_overtaken(self) -> bool:
        """Whether the concept has been revised since the sweep was compared with it."""
        was = self.revision
        return was is not None and was.concept.revisions.filter(number__gt=was.number).exists()

    @property
    def state(self) -> JobState:
        if self.outcome == "cancelled" and self.task and self.task.status == TaskResultStatus.RUNNING:
            return "running"
        if self.outcome:
            return "done" if self.outcome == "done" else "refused"
        if self.task and self.task.status in UNFINISHED:
            return "waiting" if self.task.status == TaskResultStatus.READY else "running"
        return "failed"

    @property
    def is_finished(self) -> bool:
        return self.state not in ("waiting", "running")

    @property
    def problems(self) -> list[str]:
        if self.state == "failed":
            return [
                "The server could not finish this job: it met an error, or the job stopped its worker "
                "every time, as when memory runs out. The worker's log says which."
            ]
        return list(self.refusal)

    @property
    def lacks_worker(self) -> bool:
        recently = Now() - timedelta(minutes=1)
        return self.state == "waiting" and not Heartbeat.objects.filter(seen__gt=recently).exists()

    @property
    def news(self) -> str:
        """A sentence about an unfinished job."""
        if self.outcome == "cancelled":
            return "Stopping."
        if self.lacks_worker:
            return "Waiting, but no worker is running. On the server, start `earwitness worker`."
        if self.state == "waiting":
            return "Waiting for its turn."
        return f"{self.step.capitalize()}: {self.done:,} of {self.total:,}." if self.step else "Starting."


class Heartbeat(models.Model):
    """A worker's sign of life, on the database's clock."""

    worker = models.CharField(primary_key=True, max_length=64)
    seen = models.DateTimeField()
