"""Upkeep while the server, or other upkeep, is at work."""

import shutil
import signal
import sqlite3
import subprocess
import threading
import zipfile
from contextlib import closing

import pytest
from django.db import connection
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from earwitness.jobs.worker import Worker
from earwitness.upkeep import archive, doctor
from earwitness.upkeep.backup import write_backup
from earwitness.upkeep.deletion import delete_batch
from earwitness.upkeep.restore import restore
from listen.models import Presentation, Study
from listen.studies import promotion
from listen.studies.manage import add_listener, erase_listener
from scoring.batches.storing import score_and_store
from scoring.inputs.errors import InputError
from scoring.models import Batch, Clip
from tests.support.listeners import listen
from tests.support.listening import small_study
from tests.support.processes import wait_until
from tests.support.sweeps import RESEARCHER
from tests.support.workers import machine  # noqa: F401

pytestmark = pytest.mark.django_db(transaction=True)
on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="of SQLite's files")


@pytest.fixture
def batch(renders):
    return score_and_store(renders.file, actor=RESEARCHER)


def elsewhere(action):
    """Start it on another connection."""

    def run():
        with closing(connection):
            action()

    (thread := threading.Thread(target=run)).start()
    return thread


@pytest.fixture
def before(monkeypatch):
    """Run an action, once and elsewhere, just before a function is first called."""

    def arrange(owner, name, action):
        original, waiting, lock = getattr(owner, name), [action], threading.Lock()

        def patched(*args, **kwargs):
            with lock:
                while waiting:
                    elsewhere(waiting.pop()).join()
            return original(*args, **kwargs)

        monkeypatch.setattr(owner, name, patched)

    return arrange


def test_data_is_not_replaced_under_a_running_server(machine, tmp_path):  # noqa: F811
    study = small_study()
    write_backup(file := tmp_path / "backup.zip")
    listen(study)
    machine.serve("--no-worker")
    with pytest.raises(InputError, match="Stop it, and restore again"):
        restore(file, replace=True)
    assert Presentation.objects.count() == 3
    machine.kill()
    assert "Answers: 0." in machine.run("restore", "--replace", file).stdout


def test_a_backup_during_a_deletion_is_whole(batch, before, settings, tmp_path):
    small_study()
    before(zipfile.ZipFile, "write", lambda: delete_batch(batch))
    file = tmp_path / "backup.zip"
    assert write_backup(file).left_out == set()
    shutil.rmtree(settings.CLIPS_ROOT)
    restore(file, replace=True)
    assert (Batch.objects.count(), Clip.objects.count(), doctor.clip_faults()) == (0, 2, [])


def test_the_doctor_does_not_miss_clips_that_a_deletion_has_just_freed(batch, before):
    before(doctor, "clip_state", lambda: delete_batch(batch))
    assert doctor.clip_faults() == []


@pytest.mark.parametrize("step", ["require_approved", "sentinel_study"])
def test_promoting_a_batch_that_is_deleted_meanwhile_says_so(batch, before, step):
    before(promotion, step, lambda: delete_batch(batch))
    with pytest.raises(InputError, match=f"Batch {batch.pk} has just been deleted"):
        promotion.promote(batch, actor=RESEARCHER)
    assert not Study.objects.exists()


def test_deleting_twice_says_so(batch):
    delete_batch(batch)
    with pytest.raises(InputError, match="has just been deleted"):
        delete_batch(batch)


def test_a_stopped_backup_leaves_nothing_and_a_killed_one_is_cleared_by_the_next(machine, tmp_path):  # noqa: F811
    (disk := tmp_path / "disk").mkdir()
    small_study()
    slow = Clip.objects.first().path
    with slow.open("r+b") as clip:
        clip.truncate(10**9)  # it takes no room, and a while to hash

    def stuck(name):
        process = machine.start("backup", disk / name)
        wait_until(lambda: list(disk.glob(f"*/{archive.DATABASE}")))
        return process

    stuck("stopped.zip").terminate()
    machine.processes[-1].wait(30)
    assert list(disk.iterdir()) == []

    running = stuck("killed.zip")
    running.send_signal(signal.SIGSTOP)
    slow.unlink()
    write_backup(disk / "beside.zip")
    assert len(list(disk.iterdir())) == 2
    running.kill()
    running.wait()
    write_backup(disk / "next.zip")
    assert sorted(path.name for path in disk.iterdir()) == ["beside.zip", "next.zip"]


def files_that_hold(text):
    # In another process, because closing a file here would drop SQLite's locks on it.
    path = connection.settings_dict["NAME"]
    return subprocess.run(["grep", "-l", text, path, f"{path}-wal"], capture_output=True).stdout.split()


@on_sqlite
def test_an_erased_listeners_id_is_in_no_file():
    listener = add_listener(small_study(), external_id="5f3c-erased")
    assert files_that_hold("5f3c-erased")
    erase_listener(listener)
    assert files_that_hold("5f3c-erased") == []


@on_sqlite
def test_an_erasure_that_a_long_download_holds_up_is_finished_by_the_worker():
    listener = add_listener(small_study(), external_id="5f3c-erased")
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as reader:
        reader.executescript("BEGIN; SELECT * FROM listen_listener")
        erase_listener(listener)
    DBTaskResult.objects.update(run_after=timezone.now())
    Worker().drain()
    assert files_that_hold("5f3c-erased") == []
