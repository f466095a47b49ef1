"""Concepts, and the frozen measurements that their batches are compared under."""

from django.db import models
from django.utils import timezone


class Concept(models.Model):
    name = models.CharField(max_length=200, unique=True)
    # {"plus": ..., "minus": ...}; {} when having none is approved, and null until a researcher signs off.
    approved_captions = models.JSONField(null=True)
    neutral_captions = models.JSONField(default=dict)  # name -> prompt; never shown to a token
    created = models.DateTimeField(default=timezone.now)


class Revision(models.Model):
    """One frozen measurement of a concept. Scores compare only within a revision."""

    concept = models.ForeignKey(Concept, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    measurement = models.JSONField()
    researcher = models.CharField(max_length=200)
    reason = models.TextField()
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["concept_id", "number"]
        constraints = [models.UniqueConstraint(fields=["concept", "number"], name="one_revision_per_number")]
