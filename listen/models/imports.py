"""Files of answers that another tool collected."""

from django.db import models

from listen.models.studies import Study


class Import(models.Model):
    """One file of answers, remembered by its content so that it is never added twice."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="imports")
    fingerprint = models.CharField(max_length=64, unique=True)
    listeners = models.JSONField()  # a fingerprint for each

    class Meta:
        ordering = ["pk"]
