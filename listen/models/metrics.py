"""The metrics that a study keeps."""

from django.db import models
from django.utils import timezone

from listen.models.studies import Study


class StudyMetric(models.Model):
    """An uploaded or computed metric, matched to a study's trials or clips."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="metrics")
    name = models.CharField(max_length=200)
    values = models.JSONField()  # see `listen.comparison.values.Entry`
    unmatched = models.JSONField()  # a sentence for each row or clip that gave no value
    direction = models.CharField(max_length=6, blank=True)  # higher or lower, where it is known
    computed = models.BooleanField(default=False)
    summary = models.TextField(blank=True)  # what a computed one measures
    brought_by = models.CharField(max_length=200)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        db_table = "listen_metric"
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["study", "name"], name="one_metric_per_name")]
