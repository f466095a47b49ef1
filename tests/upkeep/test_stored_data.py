"""Backups from earlier versions, with simulated answers. Every later version opens them whole.

format-1.zip is from version 0.1.0. make_fixture.py wrote format-2.zip.
"""

import io
import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from django.db import DEFAULT_DB_ALIAS, connection
from django_tasks_db.models import DBTaskResult

from earwitness.jobs import files
from earwitness.jobs.worker import Worker
from earwitness.models import Job
from earwitness.upkeep import archive, snapshots
from earwitness.upkeep.doctor import clip_faults
from earwitness.upkeep.restore import restore
from listen.models import Study
from listen.results.analysis import describe
from scoring.inputs.errors import InputError
from scoring.models import Batch, Clip, Screen
from tests.api.helpers import contents
from tests.jobs.test_call_webhook import hook  # noqa: F401
from tests.support.listening import Taker
from tests.upkeep.holdings import holdings

FIXTURE = Path(__file__).with_name("format-1.zip")
RENAMED = {"listen_answer": "listen_presentation"}
PAGES = [
    "/", "/batches/1/", "/batches/1/export/report.html", "/concepts/1/", "/screens/1/",
    "/screens/2/", "/tokens/",
    *(f"/studies/{study}/{page}" for study in range(1, 5) for page in ("", "ears/", "export/answers.csv")),
]  # fmt: skip
OLD_TASK = """INSERT INTO django_tasks_database_dbtaskresult VALUES (
    ?, ?, 0, ?, 'default', 'default', '9999-01-01 00:00:00', '2027-01-02 00:00:00',
    NULL, NULL, NULL, '', '', '[]', 'READY')"""
OLD_JOB = """INSERT INTO earwitness_job VALUES (
    1, 'Scoring sweep.yaml', 'researcher', 0, '', '', 0, 0, '', '[]', 0, NULL, NULL, NULL, ?, 1)"""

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


def test_tasks_that_were_queued_under_format_1_are_run(snapshot, renders, hook):  # noqa: F811
    with zipfile.ZipFile(FIXTURE) as zipped:
        for digest in json.loads(zipped.read(archive.MANIFEST))["clips"]:
            Clip(hash=digest).path.parent.mkdir(parents=True, exist_ok=True)
            Clip(hash=digest).path.write_bytes(zipped.read(archive.clip_member(digest)))
    concept = yaml.safe_load(renders.file.read_text())["concept"] | {"name": "another"}
    sent = {
        path: files.receive(io.BytesIO(data))
        for path, data in contents(renders.file, concept=concept).items()
    }
    message, hook.statuses = {"id": "1", "event": "alarm", "text": "Alarm on gloss", "url": "/"}, [200]
    tasks = {
        "earwitness.jobs.running.run_job": [1],
        "scoring.screens.run_batch_screen": [1],
        "scoring.webhook.deliver": [message, 2],
    }
    with closing(sqlite3.connect(snapshot)) as old, old:
        for number, (path, arguments) in enumerate(tasks.items()):
            old.execute(OLD_TASK, [f"{number:032}", json.dumps({"args": arguments, "kwargs": {}}), path])
        old.execute("INSERT INTO earwitness_upload VALUES (1, 'sweep.yaml', ?, '')", [json.dumps(sent)])
        old.execute(OLD_JOB, ["0" * 32])
        old.execute(
            "UPDATE scoring_screen SET outcome = '', result_json = NULL, finished = NULL WHERE id = 1"
        )
    with snapshots.opened(snapshot) as migrated:
        snapshots.copy_rows(migrated, DEFAULT_DB_ALIAS)
    Worker().drain()
    assert [each.status for each in DBTaskResult.objects.all()] == ["SUCCESSFUL"] * 3
    assert (Job.objects.get().problems, Job.objects.get().batch.concept.name) == ([], "another")
    assert hook.messages == [message]
    assert "Run a new screen" in Screen.objects.get(pk=1).problem  # that version tested another order


def test_format_2_holds_what_it_held_and_its_listeners_go_on(client, django_user_model):
    restore(fixture := FIXTURE.with_name("format-2.zip"))
    then, now = json.loads(fixture.with_suffix(".json").read_text()), holdings()
    assert now.pop("rows").items() >= then.pop("rows").items()
    assert (now, clip_faults()) == (then, [])
    for token, position in then["unfinished"].items():
        taker = Taker(f"/listen/{token}/")
        taker.start()
        assert (taker.trial["step"], all(taker.audio())) == (position, True)

    client.force_login(django_user_model.objects.get(), backend="django.contrib.auth.backends.ModelBackend")
    pages = [
        *("/", "/concepts/1/", "/screens/1/", "/upload/", "/jobs/2/"),
        *(f"/batches/{batch}/" for batch in then["batches"]),
        *(f"/studies/{study}/{page}" for study in then["answers"] for page in ("", "ears/")),
    ]
    assert {page: client.get(page).status_code for page in pages} == dict.fromkeys(pages, 200)


def test_data_from_a_later_version_is_refused(snapshot):
    with closing(sqlite3.connect(snapshot)) as database, database:
        database.execute("INSERT INTO django_migrations VALUES (9999, 'listen', '9999_later', '2030-01-01')")
    with pytest.raises(InputError, match="later Earwitness"), snapshots.opened(snapshot):
        pass
