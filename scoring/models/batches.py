"""A scored sweep, its candidates and its clips."""

from django.db import models
from django.utils import timezone

from scoring.models.clips import Clip
from scoring.models.concepts import Concept, Revision


class Batch(models.Model):
    concept = models.ForeignKey(Concept, models.PROTECT, related_name="batches")
    revision = models.ForeignKey(Revision, models.PROTECT, null=True, related_name="batches")
    name = models.CharField(max_length=200)
    host = models.CharField(max_length=20)  # transformer or lm
    contract = models.PositiveIntegerField()
    # Of the sweep file and its clips, so that scoring them again finds this batch.
    fingerprint = models.CharField(max_length=64, unique=True)
    source = models.TextField(blank=True)  # the sweep file's path, where later renders are looked for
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

    class Meta:
        ordering = ["batch_id", "position"]
        constraints = [models.UniqueConstraint(fields=["batch", "name"], name="one_candidate_per_name")]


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
    asked_by = models.CharField(max_length=200)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
