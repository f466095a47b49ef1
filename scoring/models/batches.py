"""A scored sweep, its candidates and its clips."""

from dataclasses import replace
from functools import cache, cached_property
from typing import Any, Self

from django.db import models
from django.db.models import Exists, OuterRef, Window
from django.db.models.functions import RowNumber
from django.utils import timezone

from scoring.inputs.errors import InputError
from scoring.models.clips import Clip
from scoring.models.concepts import Concept, Revision
from scoring.models.fields import SeedField
from scoring.renders.names import Slot
lazy from scoring.contract.interface import Contract
lazy from scoring.contract.judging.findings import conclude
lazy from scoring.contract.registry import find_contract
lazy from scoring.contract.results import CandidateResult, Check, ConfirmResult, SweepResult, from_json
lazy from scoring.contract.sweep import Sweep, stored_sweep


class Batch(models.Model):
    concept = models.ForeignKey(Concept, models.PROTECT, null=True, related_name="batches")  # no survey's
    revision = models.ForeignKey(Revision, models.PROTECT, null=True, related_name="batches")
    name = models.CharField(max_length=200)
    contract = models.CharField(max_length=20)
    contract_version = models.PositiveIntegerField()
    # Of the sweep file and its clips, so that scoring them again finds this batch.
    fingerprint = models.CharField(max_length=64, unique=True)
    # The sweep file's path, where later renders are looked for. An upload has none.
    source = models.TextField(blank=True)
    brought_by = models.CharField(max_length=200)
    # A token supplied the values of its measure, and no researcher has signed them off.
    has_tokens_numbers = models.BooleanField(default=False)
    # No researcher has written or signed off its labels and hints.
    has_unread_wording = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    sweep = models.JSONField()  # the sweep file with every default filled in, labels included
    detail = models.JSONField(default=dict)  # the rest of its contract's result; see `overall`
    notes = models.JSONField(default=list)

    class Meta:
        verbose_name_plural = "batches"

    @property
    def rules(self) -> Contract:
        return find_contract(self.contract)

    @cached_property
    def spec(self) -> Sweep:
        return stored_sweep(self.sweep)

    @cached_property
    def overall(self) -> SweepResult:
        """Its result without the candidates, which are large."""
        columns = {"sweep": self.name, "contract": self.contract_version, "contract_name": self.contract}
        return from_json(self.rules.result_type, self.detail | columns | {"notes": self.notes})

    @cached_property
    def result(self) -> SweepResult:
        return replace(self.overall, candidates=[each.result for each in self.candidates.all()])

    @property
    def captions(self) -> dict[str, str]:
        return self.sweep["concept"]["captions"] or {}

    def require_concept(self) -> Concept:
        if self.concept is None:
            raise InputError(
                f"Batch {self.pk} is a survey. It has no concept, and cannot be signed off or promoted."
            )
        return self.concept


@cache
def _refuted() -> models.QuerySet[Confirmation, Any]:
    """A subquery, which is never run alone. A page uses it many times, and building it is slow."""
    later = Confirmation.objects.filter(candidate=OuterRef("candidate"), pk__gt=OuterRef("pk"))
    return Confirmation.objects.filter(~Exists(later), status="refuted").values("candidate")


class Candidates(models.QuerySet["Candidate"]):
    def unrefuted(self) -> Self:
        return self.exclude(pk__in=_refuted())

    def promotable(self) -> Self:
        return self.filter(status="passed").unrefuted()

    def leaders(self) -> Self:
        """In each batch, the best ranked of those that were not refuted."""
        place = Window(RowNumber(), partition_by="batch", order_by="rank")
        return self.exclude(rank=None).unrefuted().alias(place=place).filter(place=1)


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

    objects = Candidates.as_manager()

    class Meta:
        ordering = ["batch_id", "position"]
        constraints = [models.UniqueConstraint(fields=["batch", "name"], name="one_candidate_per_name")]

    @cached_property
    def result(self) -> CandidateResult:
        return from_json(self.batch.rules.candidate_type, self.detail)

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
    seed = SeedField(max_length=200, null=True)  # a long render names none
    scale = models.FloatField(null=True)  # a REF clip has none
    name = models.TextField()  # its path in the sweep
    clip = models.ForeignKey(Clip, models.PROTECT, related_name="renders")
    # Of its samples, if it is a rung that ranked its candidate. A refutation follows these.
    fingerprint = models.CharField(max_length=64, blank=True, db_index=True)

    def slot(self, variant: str) -> Slot:
        return Slot(self.kind, variant, self.seed, self.scale)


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
    def result(self) -> ConfirmResult:
        return conclude(from_json(list[Check], self.checks))


class Refutation(models.Model):
    """It belongs to clips, not to a batch, until a researcher confirms a candidate that has them."""

    clips = models.JSONField()  # each ranked rung's file hash, by the fingerprint of its samples
    checks = models.JSONField()  # those that failed
    asked_by = models.CharField(max_length=200)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
