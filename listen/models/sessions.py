"""Listeners, and their passes through a study."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from listen.methods.headphones import HEADPHONES
from listen.models.studies import Study, new_token
from listen.notes import doubt


class Listener(models.Model):
    study = models.ForeignKey(Study, models.CASCADE, related_name="listeners")
    number = models.PositiveIntegerField()  # from 1 in each study; seeds the order and picks the subset
    token = models.CharField(max_length=40, unique=True, default=new_token)
    label = models.CharField(max_length=200, blank=True)  # a researcher's name for a personal link
    external_id = models.CharField(max_length=200, blank=True)  # from a crowd platform, or an imported file
    parameters = models.JSONField(default=dict)  # the platform's other ids
    joined = models.BooleanField(default=False)  # came by the open link, to which its cap applies
    anonymous = models.BooleanField(default=False)  # holds imported answers whose listeners are not named
    declined = models.DateTimeField(null=True)  # when they said no, at the start or later
    questionnaire = models.JSONField(null=True)  # question -> answer, once it is answered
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

    def latest_session(self) -> Session | None:
        """The one that the link opens: after a retake is offered, that is the retake."""
        return self.sessions.order_by("attempt").last()


class Session(models.Model):
    listener = models.ForeignKey(Listener, models.CASCADE, related_name="sessions")
    attempt = models.PositiveIntegerField(default=1)
    plan = models.JSONField(default=list)  # [trial id, the order of its stimuli], for each step
    position = models.PositiveIntegerField(default=0)  # how many steps are answered
    started = models.DateTimeField(default=timezone.now)
    advanced = models.DateTimeField(default=timezone.now)  # when the current trial became current
    finished = models.DateTimeField(null=True)
    fingerprint = models.CharField(max_length=64, blank=True)  # of an imported one, so that it is added once
    # Judged once, as the last answer is stored. The reason and the flags are codes from `listen.notes`.
    controls = models.JSONField(default=dict)  # kind of control -> [passed, asked]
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
    def trials_answered(self) -> int:
        """Of the study's trials, which follow the headphone check in the plan. An import has no plan."""
        if not self.plan:
            return self.position
        return max(0, self.listener.study.trial_count - (len(self.plan) - self.position))

    @property
    def is_screened_out(self) -> bool:
        return self.void_reason == HEADPHONES.name

    @property
    def is_completed(self) -> bool:
        """Every trial is answered, whether or not the session is valid."""
        return self.finished is not None and not self.is_screened_out

    @property
    def is_stopped(self) -> bool:
        """It takes no more answers, though some may be left to give."""
        return bool(self.excluded_reason or self.listener.declined) or not self.listener.study.takes_listeners

    @property
    def why_void(self) -> str:
        return doubt(self.void_reason, self.controls) if self.void_reason else ""

    @property
    def why_flagged(self) -> list[str]:
        return [doubt(flag, self.controls) for flag in self.flags]
