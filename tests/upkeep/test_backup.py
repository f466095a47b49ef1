import errno
import shutil
import sqlite3
import stat
import threading
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection

from earwitness.upkeep import archive
from earwitness.upkeep.backup import write_backup
from earwitness.upkeep.doctor import clip_faults
from earwitness.upkeep.restore import restore, restore_clips
from listen.models import Presentation, Session
from scoring.inputs.errors import InputError
from scoring.models import Clip
from tests.support.listeners import listen
from tests.support.listening import small_study, tone, trial

pytestmark = pytest.mark.django_db(transaction=True)


def every_row():
    models = apps.get_models(include_auto_created=True)
    return {model._meta.label: list(model._base_manager.order_by("pk").values()) for model in models}


def lose_everything(settings):
    call_command("flush", interactive=False)
    shutil.rmtree(settings.CLIPS_ROOT)


def rewritten(path, change):
    """A copy of the backup, with `change(name, data)` applied to each member."""
    copy = path.with_name("changed.zip")
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(copy, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return copy


@pytest.fixture
def study():
    return small_study(trial(), trial(a=tone(330)), trial(b=tone(550)))


@pytest.fixture
def file(study, researcher, tmp_path):
    listen(study, 0.8, listeners=2)
    write_backup(tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


def test_a_restore_brings_back_every_row_and_clip_and_work_goes_on(settings, tmp_path):
    restore(Path(__file__).with_name("format-2.zip"))
    before, answers = every_row(), Presentation.objects.count()
    write_backup(file := tmp_path / "backup.zip")
    lose_everything(settings)
    assert restore(file) is None
    assert every_row() == before
    assert clip_faults() == []
    listen(small_study())
    assert Presentation.objects.count() == answers + 3
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_existing_data_is_replaced_only_when_asked_and_that_can_be_undone(file, study):
    listen(study)
    with pytest.raises(InputError, match="already holds data"):
        restore(file)
    assert Session.objects.count() == 3
    replaced = restore(file, replace=True)
    assert Session.objects.count() == 2
    restore(replaced, replace=True)
    assert (Session.objects.count(), clip_faults()) == (3, [])


def test_a_damaged_backup_changes_nothing(file, settings):
    lose_everything(settings)
    last_clip = zipfile.ZipFile(file).namelist()[-3]
    cut = file.with_name("cut.zip")
    cut.write_bytes(file.read_bytes()[:-100])
    for member in (archive.DATABASE, last_clip):
        with pytest.raises(InputError, match="does not match its hash"):
            restore(rewritten(file, lambda name, data, member=member: data + b"x" * (name == member)))
    with pytest.raises(InputError, match="is damaged"):
        restore(cut)
    with pytest.raises(InputError, match="from a later one"):
        restore(rewritten(file, lambda name, data: data.replace(b'"format":2', b'"format":3')))
    assert (Clip.objects.count(), list(settings.CLIPS_ROOT.glob("??/*"))) == (0, [])


def test_lost_clips_do_not_stop_a_backup_and_an_earlier_one_mends_them(file, study, tmp_path):
    first, second = Clip.objects.all()[:2]
    first.path.unlink()
    second.path.write_bytes(b"not audio")
    listen(study)
    with pytest.raises(CommandError, match="left out: 2"):
        call_command("backup", tmp_path / "later.zip")
    assert len(archive.verify(tmp_path / "later.zip").clips) == Clip.objects.count() - 2
    assert restore_clips(file) == 2
    assert (Session.objects.count(), clip_faults()) == (3, [])


def test_a_full_disk_leaves_no_half_backup_and_an_old_one_is_never_overwritten(file, tmp_path, monkeypatch):
    def full(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(InputError, match="already exists"):
        write_backup(file)
    (tmp_path / "disk").mkdir()
    monkeypatch.setattr(zipfile.ZipFile, "writestr", full)
    with pytest.raises(InputError, match="No space left"):
        write_backup(tmp_path / "disk" / "backup.zip")
    assert list((tmp_path / "disk").iterdir()) == []


def test_a_backup_is_consistent_while_listeners_answer(study, tmp_path):
    answering, done = threading.Event(), threading.Event()

    def keep_answering():
        with closing(connection):
            while not done.wait(0.005):
                listen(study)
                answering.set()

    thread = threading.Thread(target=keep_answering)
    thread.start()
    try:
        assert answering.wait(30)
        write_backup(tmp_path / "backup.zip")
    finally:
        done.set()
        thread.join()

    snapshot = zipfile.ZipFile(tmp_path / "backup.zip").extract(archive.DATABASE, tmp_path)
    with closing(sqlite3.connect(snapshot)) as database:
        (answers,) = database.execute("SELECT count(*) FROM listen_presentation").fetchone()
        assert database.execute("SELECT sum(position) FROM listen_session").fetchone() == (answers,)
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []
    assert 0 < answers < Presentation.objects.count()


def test_a_data_folder_that_was_named_by_mistake_gives_no_backup(tmp_path):
    with pytest.raises(InputError, match="holds nothing to back up"):
        write_backup(tmp_path / "backup.zip")
    assert not (tmp_path / "backup.zip").exists()


def test_a_restore_says_when_its_backup_lacks_clips(study, settings, tmp_path):
    Clip.objects.first().path.unlink()
    write_backup(tmp_path / "backup.zip")
    lose_everything(settings)
    for options in [], ["--clips-only"]:
        with pytest.raises(CommandError, match=r"this backup lacks too: 1\."):
            call_command("restore", tmp_path / "backup.zip", *options)
