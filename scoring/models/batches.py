"""A scored sweep, its candidates and its clips."""

from functools import cached_property
from typing import TYPE_CHECKING

from django.db import models
from django.utils import timezone

from scoring.models.clips import Clip
from scoring.models.concepts import Concept, Revision

if TYPE_CHECKING:
    from scoring.contract.results import CandidateResult, ConfirmResult, SweepResult
    from scoring.contract.sweep import Sweep


class Batch(models.Model):
    concept = models.ForeignKey(Concept, models.PROTECT, related_name="batches")
    revision = models.ForeignKey(Revision, models.PROTECT, null=True, related_name="batches")
    name = models.CharField(max_length=200)
    host = models.CharField(max_length=20)  # transformer or lm
    contract = models.PositiveIntegerField()
    # Of the sweep file and its clips, so that scoring them again finds this batch.
    fingerprint = models.CharField(max_length=64, unique=True)
    # The sweep file's path, where later renders are looked for. An upload has none.
    source = models.TextField(blank=True)
    brought_by = models.CharField(max_length=200)
    created = models.DateTimeField(default=timezone.now)

    # The sweep file with every default filled in, labels included.
    sweep = models.JSONField()
    axis = models.JSONField(null=True)
    null = models.JSONField(null=True)
    retrain_floor = models.FloatField(null=True)
    notes = models.JSONField(default=list)

    class Meta:
        verbose_name_plural = "batches"

    @cached_property
    def spec(self) -> "Sweep":
        from scoring.contract.sweep import Sweep

        return Sweep.model_validate(self.sweep)

    @cached_property
    def result(self) -> "SweepResult":
        from scoring.contract.results import SweepResult, from_json

        fields = {
            name: getattr(self, name) for name in ("contract", "axis", "null", "retrain_floor", "notes")
        }
        candidates = list(self.candidates.values_list("detail", flat=True))
        return from_json(SweepResult, {"sweep": self.name, "candidates": candidates, **fields})

    @property
    def captions(self) -> dict[str, str]:
        return self.sweep["concept"]["captions"] or {}


class Candidate(models.Model):
    batch = models.ForeignKey(Batch, models.CASCADE, related_name="candidates")
    position = models.PositiveIntegerField()  # in the sweep file
    name = models.CharField(max_length=200)
    role = models.CharField(max_length=20)
    status = models.CharField(max_length=20)
    failed = models.JSONField(default=list)
    rank = models.PositiveIntegerField(null=True)
    score = models.FloatField(null=True)
    effect_plus = models.FloatField(null=True)
    effect_minus = models.FloatField(null=True)
    margins = models.JSONField(default=dict)  # gate -> margin, so that a history need not read `detail`
    detail = models.JSONField()  # the whole CandidateResult; large, so lists should defer it
    # Of its compare clips, so that a refutation follows them to another name or batch.
    fingerprint = models.CharField(max_length=64, blank=True, db_index=True)

    class Meta:
        ordering = ["batch_id", "position"]
        constraints = [models.UniqueConstraint(fields=["batch", "name"], name="one_candidate_per_name")]

    @cached_property
    def result(self) -> "CandidateResult":
        from scoring.contract.results import CandidateResult, from_json

        return from_json(CandidateResult, self.detail)

    @property
    def confirmation_status(self) -> str | None:
        """The latest attempt's. For a list of candidates, prefetch `confirmations`."""
        attempts = list(self.confirmations.all())
        return attempts[-1].status if attempts else None


class Render(models.Model):
    """A clip's place in a batch."""

    batch = models.ForeignKey(Batch, models.CASCADE, related_name="renders")
    candidate = models.ForeignKey(Candidate, models.CASCADE, null=True, related_name="renders")
    # ladder, null, onboard-pos, onboard-neg, ref-plus, ref-minus, long, or caption:NAME
    kind = models.CharField(max_length=220)
    seed = models.BigIntegerField(null=True)  # a long render names none
    scale = models.FloatField(null=True)  # a REF clip has none
    name = models.TextField()  # its path in the sweep
    clip = models.ForeignKey(Clip, models.PROTECT, related_name="renders")


class Confirmation(models.Model):
    """One attempt to confirm a candidate. Every attempt is kept."""

    candidate = models.ForeignKey(Candidate, models.CASCADE, related_name="confirmations")
    status = models.CharField(max_length=20)  # confirmed, refuted or incomplete
    checks = models.JSONField()
    used_holdout = models.BooleanField(default=True)  # false if it found no holdout clip to read
    asked_by = models.CharField(max_length=200)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    @cached_property
    def result(self) -> "ConfirmResult":
        from scoring.contract.results import ConfirmResult, from_json

        return from_json(ConfirmResult, {"status": self.status, "checks": self.checks})
