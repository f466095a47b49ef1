"""Columns that Django has no field for."""

from django.db import models

from scoring.renders.names import Seed, read_seed


class SeedField(models.CharField):
    """Stored as text, and read back as the number or the word that it was."""

    def from_db_value(self, value: str | None, *_: object) -> Seed | None:
        return None if value is None else read_seed(value)
