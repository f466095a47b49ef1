"""Critical-frame screens: each registration, and what came of it."""

from functools import cached_property

from django.db import models
from django.utils import timezone

from scoring.models.batches import Batch
lazy from scoring.contract.results import from_json
lazy from scoring.repool.registration import Registration
lazy from scoring.repool.results import ScreenResult


class Screen(models.Model):
    """A registration and its result. Neither changes once it is stored."""

    name = models.CharField(max_length=200)
    source = models.CharField(max_length=20)  # dumps or audio
    batch = models.ForeignKey(Batch, models.SET_NULL, null=True, related_name="screens")
    hash = models.CharField(max_length=64)
    # Past 1 when the same registration gave another result, because the dumps or judgments changed.
    run = models.PositiveIntegerField(default=1)
    registration_json = models.JSONField()
    registered = models.DateTimeField(default=timezone.now)
    registered_by = models.CharField(max_length=200)

    # holds, reorder, inconclusive or descriptive; empty until there is a result
    outcome = models.CharField(max_length=20, blank=True)
    summary = models.TextField(blank=True)
    result_json = models.JSONField(null=True)
    finished = models.DateTimeField(null=True)
    problem = models.TextField(blank=True)  # why the last try gave no result

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hash", "run"], name="one_screen_per_run")]

    def get_absolute_url(self) -> str:
        # Not reverse(): that imports every view, which a command should not pay for.
        return f"/screens/{self.pk}/"

    @cached_property
    def registration(self) -> Registration:
        return from_json(Registration, self.registration_json)

    @property
    def result(self) -> ScreenResult | None:
        return from_json(ScreenResult, self.result_json) if self.result_json else None

    @property
    def state(self) -> str:
        return self.outcome or ("refused" if self.problem else "registered")
