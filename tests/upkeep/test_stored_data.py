"""format-1.zip is a backup from version 0.1.0, with simulated answers. Every later version opens it whole."""

import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from django.db import connection

from earwitness.upkeep import archive, snapshots
from earwitness.upkeep.doctor import clip_faults
from earwitness.upkeep.restore import restore
from listen.models import Study
from listen.results.schemas import describe
from scoring.inputs.errors import InputError
from scoring.models import Batch
from tests.support.listening import Taker

FIXTURE = Path(__file__).with_name("format-1.zip")
RENAMED = {"listen_answer": "listen_presentation"}
PAGES = [
    "/", "/batches/1/", "/batches/1/export/report.html", "/concepts/1/", "/screens/1/",
    "/screens/2/", "/tokens/",
    *(f"/studies/{study}/{page}" for study in range(1, 5) for page in ("", "ears/", "export/answers.csv")),
]  # fmt: skip

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def snapshot(tmp_path):
    return Path(zipfile.ZipFile(FIXTURE).extract(archive.DATABASE, tmp_path))


def row_counts(cursor, tables):
    return {table: cursor.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables}


def test_every_row_clip_score_and_verdict_is_there(snapshot, client, django_user_model):
    restore(FIXTURE)
    with closing(sqlite3.connect(snapshot)) as old:
        names = [name for (name,) in old.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        tables = [name for name in names if name.startswith(("scoring_", "listen_", "earwitness_"))]
        before = {RENAMED.get(table, table): count for table, count in row_counts(old, tables).items()}
        assert row_counts(connection.cursor().cursor, before) == before
    assert clip_faults() == []

    steady, idle = Batch.objects.get().result.candidates
    assert (steady.rank, steady.score, idle.failed) == (1, pytest.approx(0.33419, abs=1e-5), ["G6"])
    heard = [
        [
            (row["name"], row["correct"], row["trials"], row["verdict"])
            for row in describe(study)["candidates"]
        ]
        for study in Study.objects.filter(pk__in=[1, 4]).order_by("pk")
    ]
    assert heard == [
        [("steady", 11, 11, "audible"), ("no-op", 5, 11, "not established")],
        [("codec", 9, 11, "audible")],
    ]

    client.force_login(django_user_model.objects.get(), backend="django.contrib.auth.backends.ModelBackend")
    assert {page: client.get(page).status_code for page in PAGES} == dict.fromkeys(PAGES, 200)
    newcomer = Taker(Study.objects.get(pk=3).open_link)
    newcomer.start()
    assert newcomer.answer().json()["outcome"] == "stored"


def test_data_from_a_later_version_is_refused(snapshot):
    with closing(sqlite3.connect(snapshot)) as database, database:
        database.execute("INSERT INTO django_migrations VALUES (9999, 'listen', '9999_later', '2030-01-01')")
    with pytest.raises(InputError, match="later Earwitness"), snapshots.opened(snapshot):
        pass
