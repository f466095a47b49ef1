"""Stored audio, named by its content."""

from pathlib import Path

from django.conf import settings
from django.db import models

from scoring.audio.decoding.formats import stored_path


class Clip(models.Model):
    """An audio file, byte for byte as it was brought. A row exists only once the file is on disk for good."""

    hash = models.CharField(primary_key=True, max_length=64)  # SHA-256
    rate = models.PositiveIntegerField()
    channels = models.PositiveSmallIntegerField()
    frames = models.PositiveBigIntegerField()

    @property
    def path(self) -> Path:
        return stored_path(settings.CLIPS_ROOT, self.hash)

    @property
    def seconds(self) -> float:
        return self.frames / self.rate
