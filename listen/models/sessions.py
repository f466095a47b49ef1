"""Listeners, their passes through a study, and their answers."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from listen.models.studies import Study, Trial, new_token


class Listener(models.Model):
    study = models.ForeignKey(Study, models.CASCADE, related_name="listeners")
    number = models.PositiveIntegerField()  # from 1 in each study; seeds the order and picks the subset
    token = models.CharField(max_length=40, unique=True, default=new_token)
    label = models.CharField(max_length=200, blank=True)  # a researcher's name for a personal link
    external_id = models.CharField(max_length=200, blank=True)  # from a crowd platform, or an imported file
    parameters = models.JSONField(default=dict)  # the platform's other ids
    joined = models.BooleanField(default=False)  # came by the open link, and so counts against its cap
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["study", "number"], name="one_listener_per_number"),
            models.UniqueConstraint(
                fields=["study", "external_id"],
                condition=~models.Q(external_id=""),
                name="one_listener_per_id",
            ),
        ]

    @property
    def name(self) -> str:
        return self.label or self.external_id or f"Listener {self.number}"

    @property
    def link(self) -> str:
        return f"{settings.PUBLIC_URL}/listen/{self.token}/"


class Session(models.Model):
    listener = models.ForeignKey(Listener, models.CASCADE, related_name="sessions")
    attempt = models.PositiveIntegerField(default=1)
    plan = models.JSONField(default=list)  # [trial id, whether `b` is shown as A], in the order heard
    position = models.PositiveIntegerField(default=0)  # how many trials are answered
    headphones = models.JSONField(default=list)  # whether each answer in the headphone check was right
    started = models.DateTimeField(default=timezone.now)
    advanced = models.DateTimeField(default=timezone.now)  # when the current trial became current
    finished = models.DateTimeField(null=True)
    # Judged once, as the last answer is stored.
    void_reason = models.TextField(blank=True)
    flags = models.JSONField(default=list)
    excluded_reason = models.TextField(blank=True)
    excluded_by = models.CharField(max_length=200, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["listener", "attempt"], name="one_session_per_attempt")
        ]

    @property
    def answered(self) -> int:
        """How many answers were given, those of the headphone check included."""
        return len(self.headphones) + self.position


class Answer(models.Model):
    session = models.ForeignKey(Session, models.CASCADE, related_name="answers")
    trial = models.ForeignKey(Trial, models.PROTECT, related_name="answers")
    position = models.PositiveIntegerField()
    # The trial's own `a` or `b`, whichever way round they were shown; or fine, degraded or broken.
    choice = models.CharField(max_length=10)
    swapped = models.BooleanField(default=False)  # `b` was shown as A
    # None for a rating. A preference has no right answer, so there it says that `a` was preferred.
    correct = models.BooleanField(null=True)
    response_ms = models.PositiveIntegerField(null=True)
    plays = models.JSONField(default=list)  # for each clip, in the order shown
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["session", "position"], name="one_answer_per_position")
        ]
