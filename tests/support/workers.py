"""Real `earwitness` processes on the test's own database and clip store."""

from pathlib import Path
from urllib.parse import quote

import pytest
from django.db import connection

from tests.support.processes import Installation


def database_url():
    database = {key: quote(str(value), safe="") for key, value in connection.settings_dict.items()}
    if connection.vendor == "sqlite":
        return f"sqlite:///{connection.settings_dict['NAME']}"
    return "postgres://{USER}:{PASSWORD}@{HOST}:{PORT}/{NAME}".format(**database)


@pytest.fixture
def machine(transactional_db, settings, tmp_path):
    """Another machine: it shares the database, the clips and the secret key, and nothing else."""
    made = Installation(
        tmp_path / "machine",
        DATABASE_URL=database_url(),
        EARWITNESS_SECRET_KEY=settings.SECRET_KEY,
        EARWITNESS_CLIPS=str(settings.CLIPS_ROOT),
        PYTHONPATH=str(Path(__file__).parents[2]),
    )
    yield made
    made.kill()
