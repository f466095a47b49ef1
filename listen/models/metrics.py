"""Metrics that researchers bring to a study."""

from django.db import models
from django.utils import timezone

from listen.models.studies import Study


class Metric(models.Model):
    """An uploaded metric, matched to a study's trials."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="metrics")
    name = models.CharField(max_length=200)
    values = models.JSONField()  # [trial id, value] pairs
    unmatched = models.JSONField()  # a sentence for each row that was not used
    brought_by = models.CharField(max_length=200)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["study", "name"], name="one_metric_per_name")]
