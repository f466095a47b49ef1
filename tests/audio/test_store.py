import errno
import hashlib
import os
import shutil
import sqlite3
import time
from pathlib import Path

import pytest

from scoring.audio import constants
from scoring.audio.measures import Request
from scoring.audio.workers import sources, tasks
from scoring.audio.workers.tasks import run
from scoring.clips import staging
from scoring.clips.store import Intake, free_clips
from scoring.inputs.errors import InputError
from scoring.models import Batch, Clip
from tests.audio.clips import notes, outcome, write
from tests.support.store import store_clip

pytestmark = pytest.mark.django_db


@pytest.fixture
def store(settings, tmp_path):
    settings.CLIPS_ROOT, settings.CACHE_ROOT = tmp_path / "clips", tmp_path / "cache"
    return lambda: sorted(path for path in settings.CLIPS_ROOT.rglob("*") if path.is_file())


@pytest.fixture
def path(store, tmp_path):
    return write(tmp_path / "clip.wav", notes())


@pytest.fixture(params=["small", "large"])
def any_size(request, monkeypatch):
    if request.param == "large":
        monkeypatch.setattr(sources, "HELD_BYTES", 1000)


def taken_in(path, zero=None, **options):
    request = Request(path, zero, **options)
    with Intake() as intake:
        return intake.measure([request])[request]


def test_a_clip_is_stored_byte_for_byte_under_its_hash(path, store, any_size):
    data = path.read_bytes()

    clip = store_clip(path)
    path.write_bytes(b"the renderer's next take")

    assert (clip.hash, clip.rate, clip.channels, clip.frames) == (
        hashlib.sha256(data).hexdigest(),
        22050,
        2,
        22050,
    )
    assert store() == [clip.path]
    assert clip.path.read_bytes() == data


def test_an_uploads_file_is_stored_with_no_second_copy(path):
    with sources.vouching_for({path: hashlib.sha256(path.read_bytes()).hexdigest()}):
        assert store_clip(path).path.samefile(path)


def test_the_file_and_its_name_reach_the_disk_before_the_row_is_made(path, monkeypatch):
    synced, before_row = set(), set()
    bulk_create = Clip.objects.bulk_create
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.add(os.fstat(descriptor).st_ino))
    monkeypatch.setattr(
        Clip.objects, "bulk_create", lambda *a, **k: before_row.update(synced) or bulk_create(*a, **k)
    )

    stored = store_clip(path).path

    assert before_row >= {each.stat().st_ino for each in (stored, stored.parent, stored.parent.parent)}


def test_what_is_stored_is_what_was_measured_though_the_file_is_overwritten(path, monkeypatch):
    data, expected = path.read_bytes(), outcome(path)
    monkeypatch.setattr(tasks, "run", lambda task: write(path, notes(1)) and run(task))

    with Intake() as intake:
        (measured,) = intake.measure([Request(path)]).values()
        with intake.keep([measured.clip.hash]):
            pass

    assert measured == expected
    assert Clip.objects.get().path.read_bytes() == data


def test_a_file_that_changes_while_it_is_read_is_not_stored(path, store, monkeypatch, any_size):
    stamp = sources.stamp
    monkeypatch.setattr(sources, "stamp", lambda path: stamp(write(path, notes(seconds=1.1))))

    with pytest.raises(InputError, match=r"clip\.wav changed while it was being read"):
        store_clip(path)

    assert store() == []


def test_a_large_file_that_changes_between_hashing_and_copying_is_not_stored(path, store, monkeypatch):
    monkeypatch.setattr(sources, "HELD_BYTES", 1000)
    monkeypatch.setattr(staging, "snapshot", lambda *how: (sources.snapshot(*how), write(path, notes(1)))[0])

    with pytest.raises(InputError, match="changed while it was being read"):
        store_clip(path)

    assert store() == []


def test_clips_that_are_not_kept_leave_nothing(path, store):
    assert taken_in(path).clip.frames == 22050
    assert store() == []


def test_a_failure_while_keeping_takes_back_the_new_clips_alone(path, store, tmp_path):
    old = store_clip(path)
    requests = [Request(path), Request(write(tmp_path / "new.wav", notes(1)))]

    with Intake() as intake:
        hashes = [each.clip.hash for each in intake.measure(requests).values()]
        with pytest.raises(ZeroDivisionError), intake.keep(hashes):
            _ = Clip.objects.count() / 0

    assert store() == [old.path]
    assert list(Clip.objects.all()) == [old]


@pytest.mark.parametrize(("owner", "step"), [(os, "fsync"), (Path, "replace")])
def test_a_full_disk_gets_a_message_and_leaves_nothing(path, store, monkeypatch, owner, step):
    def full(*arguments):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(owner, step, full)

    with pytest.raises(InputError, match="No space left on device"):
        store_clip(path)

    assert (store(), Clip.objects.count()) == ([], 0)


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: write(path, notes(1))])
def test_a_clip_that_is_missing_from_the_store_or_altered_is_stored_again(path, monkeypatch, damage):
    monkeypatch.setattr(sources, "is_settled", lambda status: True)
    clip = store_clip(path)
    damage(clip.path)

    assert store_clip(path).path.read_bytes() == path.read_bytes()


def test_a_clip_freed_in_mid_scoring_is_stored_again(path):
    clip = store_clip(path)

    with Intake() as intake:
        intake.measure([Request(path)])
        assert free_clips([clip.hash]) == 1
        with intake.keep([clip.hash]):
            pass

    assert Clip.objects.get().path.read_bytes() == path.read_bytes()


def test_a_clip_freed_between_pinning_and_measuring_is_measured_all_the_same(path, monkeypatch):
    stored, expected = store_clip(path).path, outcome(path)
    monkeypatch.setattr(tasks, "run", lambda task: stored.unlink(missing_ok=True) or run(task))

    assert taken_in(path) == expected


def test_one_intake_leaves_anothers_waiting_clips_alone(path, store):
    with Intake() as first:
        (measured,) = first.measure([Request(path)]).values()
        clip = store_clip(path)
        with first.keep([measured.clip.hash]):
            pass

    assert store() == [clip.path]


def test_a_clip_in_use_is_not_freed(path):
    used = store_clip(path)
    Batch.objects.create(contract_version=1, sweep={}, detail={}).renders.create(clip=used, seed=1)

    assert free_clips([used.hash]) == 0
    assert used.path.exists()


def test_the_same_bytes_are_not_measured_again_under_any_name(path, tmp_path, ran):
    zero = write(tmp_path / "zero.wav", notes(1))
    first = [taken_in(path, zero), taken_in(path, zero, window=1)]
    moved = path.rename(tmp_path / "moved.wav")

    assert [taken_in(moved, zero), taken_in(moved, zero, window=1)] == first
    assert len(ran) == 2


def test_another_version_of_the_pass_measures_again(path, ran, monkeypatch):
    taken_in(path)
    monkeypatch.setattr(constants, "PASS_VERSION", 0)

    taken_in(path)

    assert len(ran) == 2


def test_an_old_unchanged_file_is_not_read_again(path, monkeypatch):
    monkeypatch.setattr(sources, "is_settled", lambda status: True)
    clip = store_clip(path)
    monkeypatch.delattr(staging, "snapshot")
    monkeypatch.delattr(staging, "file_hash")

    assert store_clip(path) == clip


def test_an_overwrite_within_one_tick_of_the_clock_is_noticed(path, monkeypatch):
    monkeypatch.setattr(
        sources, "stamp_of", lambda status: f"{status.st_size}, and a clock that stands still"
    )
    monkeypatch.setattr(time, "time", lambda: path.stat().st_ctime)
    first = store_clip(path)

    assert store_clip(write(path, notes(1))) != first


def test_an_overwrite_that_restores_the_files_time_is_noticed(path, monkeypatch):
    monkeypatch.setattr(sources, "is_settled", lambda status: True)
    os.utime(path, (1e9, 1e9))
    first = store_clip(path)
    time.sleep(0.02)  # a tick of the kernel's clock

    os.utime(write(path, notes(1)), (1e9, 1e9))

    assert store_clip(path) != first


def scribble(cache):
    for path in cache.iterdir():
        path.write_bytes(b"not what it was" * 500)


def truncate(cache):
    for path in cache.iterdir():
        os.truncate(path, path.stat().st_size // 2)


def change_digits(cache):
    database = sqlite3.connect(cache / "measures.sqlite3")
    with database:
        database.execute("UPDATE entry SET value = CAST(replace(value, '1', '7') AS BLOB)")
    database.close()


@pytest.mark.parametrize("damage", [scribble, truncate, change_digits])
def test_a_damaged_cache_changes_no_result_and_heals(path, settings, ran, damage):
    expected = taken_in(path)
    damage(settings.CACHE_ROOT)

    assert [taken_in(path) for _ in range(3)] == [expected] * 3
    assert len(ran) <= 3


def test_a_cache_that_cannot_be_made_is_done_without(path, settings):
    settings.CACHE_ROOT = path / "cache"

    assert taken_in(path) == outcome(path)


def test_a_copy_leaves_the_systems_cache_once_it_is_measured(path, monkeypatch):
    dropped = []
    monkeypatch.setattr(os, "posix_fadvise", lambda file, *how: dropped.append((os.fstat(file).st_ino, how)))

    stored = store_clip(path).path

    assert dropped == [(stored.stat().st_ino, (0, 0, os.POSIX_FADV_DONTNEED))]


def test_a_file_whose_hash_is_known_and_that_changes_as_it_is_copied_is_not_stored(path, store, monkeypatch):
    monkeypatch.setattr(sources, "is_settled", lambda status: True)
    taken_in(path)
    copyfile = shutil.copyfile
    monkeypatch.setattr(shutil, "copyfile", lambda *both: write(path, notes(seconds=1.1)) and copyfile(*both))

    with pytest.raises(InputError, match="changed while it was being read"):
        store_clip(path)

    assert store() == []
