"""Keys to the API."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from scoring.actor import Actor


class Token(models.Model):
    """Only the secret's hash is kept. Revoking a token deletes it."""

    researcher = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=40, unique=True)
    hash = models.CharField(max_length=64, unique=True)  # SHA-256: the secret is too long to guess
    created = models.DateTimeField(default=timezone.now)
    last_used = models.DateTimeField(null=True)

    class Meta:
        ordering = ["name"]

    @property
    def actor(self) -> Actor:
        return Actor(f"token {self.name}", is_token=True)
