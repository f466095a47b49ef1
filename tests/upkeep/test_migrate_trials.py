"""The rows of format-1.zip, with sessions left at every stage, migrated where they lie on either database."""

import csv
import io
import re
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.utils import load_backend

from earwitness.upkeep import archive, snapshots
from earwitness.upkeep.restore import restore
from listen.models import Presentation, Session, Study
from listen.results.exports import answers_csv
from tests.support.listening import Taker, path_of

FIXTURE = Path(__file__).with_name("format-1.zip")
NOTES = [
    "In 2 of 3 pairs, a and b are the same audio, which nobody can tell apart. One is {1}.wav against y.wav.",
    "Undecided or unanswered trials, which are left out: 1,200.",
    "The low scorers are borrowed from batch 7.",
    "Words that {no} version wrote.",
]
# A listener's name, their answers in the headphone check, and how many trials they answered after it.
STAGES = {
    "in the check": ([True, True], 0),
    "in its second round": ([True] * 5 + [False, True], 0),
    "screened out": ([False] * 12, 0),
    "past the check": ([False] * 6 + [True] * 6, 20),
}


def connect(alias, **options):
    options = connection.settings_dict | options
    connections[alias] = load_backend(options["ENGINE"]).DatabaseWrapper(options, alias)
    return closing(connections[alias])


@pytest.fixture
def released(transactional_db, tmp_path):
    """The models of version 0.1.0, whose rows are in the database `released`."""
    path = zipfile.ZipFile(FIXTURE).extract(archive.DATABASE, tmp_path)
    file = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": {}}
    in_schema = {"OPTIONS": {"options": "-c search_path=released"}}
    is_sqlite = connection.vendor == "sqlite"
    with connect("file", **file) as source, connect("released", **file if is_sqlite else in_schema) as target:
        loader = MigrationExecutor(source).loader
        applied = list(loader.applied_migrations)
        apps = loader.project_state(applied).apps
        if not is_sqlite:
            target.cursor().execute("DROP SCHEMA IF EXISTS released CASCADE; CREATE SCHEMA released")
            for node in applied:
                if node[0] in ("scoring", "listen"):
                    MigrationExecutor(target).migrate([node])
            copy_listening(apps, target)
        yield apps
    del connections["file"], connections["released"]


def copy_listening(apps, target):
    models = [m for m in apps.get_models(True) if m._meta.app_label in ("scoring", "listen")]
    with transaction.atomic("released"):
        for model in models:
            model.objects.using("released").bulk_create(model.objects.using("file").all())
        for statement in target.ops.sequence_reset_sql(no_style(), models):
            target.cursor().execute(statement)


def leave_sessions_at_every_stage(apps):
    study = apps.get_model("listen", "Study").objects.using("released").get(pk=1)
    study.headphone_check, study.notes, study.simulated = True, NOTES, False
    study.save()
    whole = study.listeners.first().sessions.get(attempt=2)
    study.listeners.first().sessions.update(headphones=[True] * 6)
    for number, (label, (results, position)) in enumerate(STAGES.items(), 2):
        ending = {"void_reason": "Failed the headphone check twice.", "finished": whole.finished}
        session = study.listeners.create(number=number, label=label).sessions.create(
            plan=whole.plan,
            position=position,
            headphones=results,
            **ending if label == "screened out" else {},
        )
        for answer in whole.answers.filter(position__lt=position):
            answer.pk, answer.session = None, session
            answer.save()
    return whole.plan


def test_every_answer_is_kept_and_every_listener_resumes_at_the_same_step(released):
    plan = leave_sessions_at_every_stage(released)
    answers = released.get_model("listen", "Answer").objects.using("released").order_by("session", "position")
    before = [
        [
            row.session_id,
            row.trial_id,
            row.position + 1,
            int(row.swapped),
            row.choice,
            row.trial.expected,
            "" if row.correct is None else int(row.correct),
            row.trial.a_name,
            row.trial.b_id or "",
        ]
        for row in answers.select_related("trial")
    ]
    executor = MigrationExecutor(connections["released"])
    executor.migrate(executor.loader.graph.leaf_nodes())
    restore(FIXTURE)  # for its clips
    snapshots.copy_rows("released", DEFAULT_DB_ALIAS)

    columns = ("session", "trial", "position", "swapped", "choice", "expected", "correct", "a", "b_hash")
    files = [io.StringIO("".join(answers_csv(study))) for study in Study.objects.all()]
    after = [[row[column] for column in columns] for file in files for row in csv.DictReader(file)]
    assert sorted(after) == sorted(list(map(str, row)) for row in before)

    study = Study.objects.get(pk=1)
    void, flagged = Session.objects.filter(pk__in=[1, 2])
    assert (study.notes[1:], study.headphone_check) == (NOTES[1:], True)
    assert re.fullmatch(
        r"In 2 of 3 pairs, .* same audio.*: \{1\}.wav against y.wav; and 1 more.", study.notes[0]
    )
    assert void.why_void == "Missed 2 of 2 broken controls."
    assert flagged.why_flagged == ["Only 1 of 2 repeats consistent."]

    takers = {each.label: Taker(path_of(each)) for each in study.listeners.exclude(label="")}
    cards = {label: takers[label].start().json()["trial"] for label in STAGES}
    assert {label: card and (card["step"], card["count"]) for label, card in cards.items()} == {
        "in the check": (2, "Headphone check 3 of 6"),
        "in its second round": (7, "Headphone check 2 of 6"),
        "screened out": None,
        "past the check": (32, "Trial 21 of 43"),
    }
    assert "headphone check did not pass" in takers["screened out"].page().text
    takers["past the check"].finish()
    answers = Presentation.objects.answers().filter(session__listener__study=study)
    heard = answers.filter(session__listener__label="past the check").order_by("position")
    assert [[row.trial_id, row.order == [1, 0]] for row in heard] == plan
