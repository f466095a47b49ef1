"""Promotions, each with the short study that watches it."""

from django.db import models
from django.utils import timezone

from listen.models.studies import Study
from scoring.models import Batch, Candidate, Concept


class Sentinel(models.Model):
    batch = models.ForeignKey(Batch, models.PROTECT, related_name="sentinels")
    study = models.OneToOneField(Study, models.CASCADE, related_name="sentinel")
    promoted = models.ManyToManyField(Candidate, related_name="sentinels")
    promoted_key = models.CharField(max_length=64)  # names the promoted set, for the constraint below
    discriminates = models.BooleanField(default=True)  # its low scorers score under half the promoted score

    class Meta:
        constraints = [models.UniqueConstraint(fields=["batch", "promoted_key"], name="one_sentinel_per_set")]


class Alarm(models.Model):
    """Holds a concept's alarm up until it is cleared, even if the sessions that raised it are erased."""

    concept = models.ForeignKey(Concept, models.CASCADE, related_name="alarms")
    simulated = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["concept", "simulated"], name="one_alarm_per_concept")]


class Clearance(models.Model):
    """A researcher's note that clears a concept's alarm, and starts its evidence again from zero."""

    concept = models.ForeignKey(Concept, models.CASCADE, related_name="clearances")
    simulated = models.BooleanField(default=False)
    researcher = models.CharField(max_length=200)
    note = models.TextField()
    created = models.DateTimeField(default=timezone.now)
