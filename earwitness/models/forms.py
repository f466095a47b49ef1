from django.db import models
from django.utils import timezone


class SentForm(models.Model):
    """A form that is being acted on, or that was, with the reply that a second sending of it gets."""

    key = models.CharField(max_length=64, primary_key=True)
    reply = models.BinaryField(null=True)
    created = models.DateTimeField(default=timezone.now, db_index=True)
