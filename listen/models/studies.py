"""A study's plan, which never changes once it is made."""

import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone

from listen.design.timing import audio_seconds
from scoring.models import Batch, Candidate, Clip


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Study(models.Model):
    class Kind(models.TextChoices):
        FULL = "full"
        SENTINEL = "sentinel"
        PAIRS = "pairs"
        IMPORTED = "imported"  # answers from another tool: no audio, and no controls

    title = models.CharField(max_length=200)  # for researchers only
    kind = models.CharField(max_length=20, choices=Kind)
    batches = models.ManyToManyField(Batch, related_name="studies")
    loudness_matched = models.BooleanField(default=True)
    seed = models.BigIntegerField(default=0)
    planned_listeners = models.PositiveIntegerField(default=1)
    subset = models.PositiveIntegerField(null=True)  # each listener hears at most this many tests a condition
    # What one listener is in for.
    trial_count = models.PositiveIntegerField(default=0)
    minutes = models.PositiveIntegerField(default=0)
    # Answered by simulated listeners alone. People cannot join it, and it never pools with them.
    simulated = models.BooleanField(default=False)
    notes = models.JSONField(default=list)  # sentences on what the study goes without
    created_by = models.CharField(max_length=200, blank=True)
    created = models.DateTimeField(default=timezone.now)
    closed = models.DateTimeField(null=True)

    # The open link, which makes a new listener for each visitor.
    open_token = models.CharField(max_length=40, null=True, unique=True)  # noqa: DJ001 (empty strings would clash)
    listener_cap = models.PositiveIntegerField(null=True)
    id_parameter = models.CharField(max_length=100, blank=True)  # such as PROLIFIC_PID
    consent = models.TextField(blank=True)
    completion_code = models.CharField(max_length=200, blank=True)
    completion_url = models.URLField(max_length=500, blank=True)
    headphone_check = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "studies"

    @property
    def takes_listeners(self) -> bool:
        return not (self.closed or self.simulated or self.kind == self.Kind.IMPORTED)

    @property
    def open_link(self) -> str | None:
        return f"{settings.PUBLIC_URL}/join/{self.open_token}/" if self.open_token else None


class Condition(models.Model):
    """What gets a verdict: a candidate, or a condition of a pair study."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="conditions")
    name = models.CharField(max_length=420)
    candidate = models.ForeignKey(Candidate, models.SET_NULL, null=True, related_name="conditions")
    method = models.CharField(max_length=20)  # direction, forced, preference or abx
    batch_number = models.PositiveBigIntegerField(null=True)  # its candidate's batch, which it may outlive
    low_scorer = models.BooleanField(default=False)
    level_gap = models.FloatField(null=True)  # dB: the widest loudness gap in a pair, as it is played

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["study", "name"], name="one_condition_per_name")]


class Trial(models.Model):
    """One question about one to three clips. A session's plan decides which of `a` and `b` is shown as A."""

    class Role(models.TextChoices):
        PRACTICE = "practice"
        TEST = "test"
        REPEAT = "repeat"
        REFERENCE = "reference"
        ZERO = "zero"
        BROKEN = "broken"

    study = models.ForeignKey(Study, models.CASCADE, related_name="trials")
    # None for the practice, references and broken controls.
    condition = models.ForeignKey(Condition, models.CASCADE, null=True, related_name="trials")
    method = models.CharField(max_length=20)  # a condition's method, or damage
    role = models.CharField(max_length=20, choices=Role)
    original = models.ForeignKey("self", models.CASCADE, null=True, related_name="+")  # what a repeat repeats
    question = models.TextField(blank=True)
    hint = models.TextField(blank=True)
    side = models.CharField(max_length=5, blank=True)  # plus or minus
    seed = models.BigIntegerField(null=True)

    # A damage trial has `a` alone, and an imported one has neither. ABX plays one of the two again as X.
    a = models.ForeignKey(Clip, models.PROTECT, null=True, related_name="+")
    b = models.ForeignKey(Clip, models.PROTECT, null=True, related_name="+")
    a_name = models.TextField(blank=True)  # the clips' paths, as they were brought
    b_name = models.TextField(blank=True)
    a_gain = models.FloatField(default=1)  # linear; the server applies it, so the browser never learns it
    b_gain = models.FloatField(default=1)
    a_frames = models.PositiveBigIntegerField(default=0)  # how much of the clip plays
    b_frames = models.PositiveBigIntegerField(default=0)
    expected = models.CharField(max_length=1, blank=True)  # the right answer, a or b; for ABX, which one X is

    class Meta:
        ordering = ["pk"]

    @property
    def seconds(self) -> float:
        """Of audio, in one hearing. Select `a` and `b` with the trial."""
        a = self.a_frames / self.a.rate if self.a else 0
        b = self.b_frames / self.b.rate if self.b else 0
        return audio_seconds(self.method, self.expected, a, b)
