"""Concepts, and the frozen measurements that their batches are compared under."""

from functools import cached_property

from django.db import models
from django.db.models import Count, F, Q
from django.db.models.functions import Lower
from django.utils import timezone

lazy from scoring.contract.measurement import Measurement


class Concept(models.Model):
    name = models.CharField(max_length=200)
    # {"plus": ..., "minus": ...}; {} when having none is approved, and null until a researcher signs off.
    approved_captions = models.JSONField(null=True)
    neutral_captions = models.JSONField(default=dict)  # name -> prompt; never shown to a token
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        # Another letter case must not start a concept afresh, with nothing frozen.
        constraints = [models.UniqueConstraint(Lower("name"), name="one_concept_per_name")]


class SignOff(models.Model):
    """A researcher's approval of captions. The newest is the one in force."""

    concept = models.ForeignKey(Concept, models.CASCADE, related_name="sign_offs")
    captions = models.JSONField()
    researcher = models.CharField(max_length=200)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]


class Revision(models.Model):
    """One frozen measurement of a concept. Scores compare only within a revision."""

    concept = models.ForeignKey(Concept, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    measurement = models.JSONField()  # see `frozen`
    researcher = models.CharField(max_length=200)
    reason = models.TextField()
    # Holdout seeds are no fresher for the deletion of a batch that was tried on them.
    deleted_holdout_uses = models.PositiveIntegerField(default=0)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["concept_id", "number"]
        constraints = [models.UniqueConstraint(fields=["concept", "number"], name="one_revision_per_number")]

    @cached_property
    def frozen(self) -> Measurement:
        return Measurement.from_json(self.measurement)

    @cached_property
    def holdout_uses(self) -> int:
        """How many candidates have been tried on any of its holdout seeds, in this revision or an earlier."""
        holdout = set(self.measurement["settings"]["seeds.holdout"])
        tried = Count(
            "batches__candidates",
            filter=Q(batches__candidates__confirmations__used_holdout=True),
            distinct=True,
        )
        earlier = Revision.objects.filter(concept=self.concept_id, number__lte=self.number)
        uses = earlier.annotate(uses=tried + F("deleted_holdout_uses")).values_list("measurement", "uses")
        return sum(count for frozen, count in uses if holdout & set(frozen["settings"]["seeds.holdout"]))
