"""A study, and how it is offered to listeners."""

import secrets
from collections.abc import Sequence

from django.conf import settings
from django.db import models
from django.utils import timezone

from listen.methods.headphones import HEADPHONES
from listen.models.trials import Condition, Trial
from listen.notes import Note, worded
from scoring.models import Batch


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Study(models.Model):
    class Kind(models.TextChoices):
        FULL = "full"
        SENTINEL = "sentinel"
        PAIRS = "pairs"
        SYSTEMS = "systems"
        IMPORTED = "imported"  # answers from another tool: with no controls

    title = models.CharField(max_length=200)  # for researchers only
    kind = models.CharField(max_length=20, choices=Kind)
    batches = models.ManyToManyField(Batch, related_name="studies")
    loudness_matched = models.BooleanField(default=True)
    seed = models.BigIntegerField(default=0)
    planned_listeners = models.PositiveIntegerField(default=1)
    plan_met = models.BooleanField(default=False)  # kept for when those who met it no longer count
    subset = models.PositiveIntegerField(null=True)  # each listener hears at most this many tests a condition
    # What one listener is in for.
    trial_count = models.PositiveIntegerField(default=0)
    minutes = models.PositiveIntegerField(default=0)
    # Answered by simulated listeners alone. People cannot join it, and it never pools with them.
    simulated = models.BooleanField(default=False)
    note_codes = models.JSONField(default=list)  # what the study goes without; see `listen.notes`
    levels_checked = models.BooleanField(default=True)  # nothing in it plays far above its volume sample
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
    screen_out_code = models.CharField(max_length=200, blank=True)
    screen_out_url = models.URLField(max_length=500, blank=True)
    no_consent_code = models.CharField(max_length=200, blank=True)
    no_consent_url = models.URLField(max_length=500, blank=True)

    # What listeners read and are asked, besides the trials.
    language = models.CharField(max_length=10, default="en")
    instructions = models.TextField(blank=True)
    questionnaire = models.JSONField(default=list)

    class Meta:
        verbose_name_plural = "studies"

    @property
    def trials(self) -> models.QuerySet[Trial]:
        return Trial.objects.filter(block__study=self).prefetch_related("block")

    @property
    def reference(self) -> Condition | None:
        """The system that holds the originals."""
        return self.conditions.filter(role=Condition.Role.REFERENCE).first()

    @property
    def notes(self) -> list[str]:
        return worded(self.note_codes)

    @property
    def headphone_check(self) -> bool:
        return self.blocks.filter(method=HEADPHONES.name).exists()

    @property
    def takes_listeners(self) -> bool:
        return not (self.closed or self.simulated or self.kind == self.Kind.IMPORTED)

    @property
    def open_link(self) -> str | None:
        return f"{settings.PUBLIC_URL}/join/{self.open_token}/" if self.open_token else None

    def lock(self) -> None:
        """Wait for others who are changing this study, and read what they changed. It needs a transaction."""
        self.refresh_from_db(from_queryset=Study.objects.select_for_update(no_key=True))

    def revise_notes(self, new: Sequence[Note] = (), *, dropping: str) -> None:
        """A new note takes the place of one with its code. `dropping` is a code that may no longer hold."""
        kept = [each for each in self.note_codes if each["code"] != dropping]
        self.note_codes = list({each["code"]: each for each in [*kept, *new]}.values())
        self.save(update_fields=["note_codes"])
