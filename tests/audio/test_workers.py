import random
import subprocess
import sys
import threading
import time

import pytest

from scoring.audio.measures import Measured, Request
from scoring.audio.workers import local, sources, tasks
from scoring.audio.workers.pipeline import measure
from scoring.audio.workers.tasks import run
from tests.audio.clips import encode, notes, outcome, write


@pytest.fixture(scope="module")
def requests(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workers")
    paths = [write(folder / f"{seed}.wav", notes(seed)) for seed in range(8)]
    return [Request(path, zero) for zero in paths[:2] for path in paths]


@pytest.mark.parametrize("count", [1, 7])
def test_order_and_worker_count_change_nothing(requests, monkeypatch, tmp_path, count):
    expected = measure(requests, cache=tmp_path / "first")
    monkeypatch.setattr(local, "cores", lambda: count)

    assert (
        measure(random.Random(count).sample(requests, len(requests)), cache=tmp_path / "second") == expected
    )


def test_files_with_the_same_bytes_are_measured_once(tmp_path, ran):
    outcomes = measure(Request(write(tmp_path / f"{copy}.wav", notes(copy // 3))) for copy in range(6))

    assert (len(outcomes), len(ran)) == (6, 2)


def test_progress_counts_every_request_problems_included(requests, tmp_path):
    reports = []

    measure([*requests, Request(tmp_path / "absent.wav")], progress=lambda *report: reports.append(report))

    assert reports == sorted(reports)
    assert reports[-1] == (17, 17)
    assert len(reports) > 2


def test_a_file_overwritten_between_hashing_and_measuring_is_a_problem(tmp_path, monkeypatch):
    path = write(tmp_path / "clip.wav", notes())
    monkeypatch.setattr(tasks, "run", lambda task: write(path, notes(1)) and run(task))

    assert outcome(path).reason == sources.CHANGED


def test_a_growing_file_that_states_no_length_is_not_taken_as_whole(tmp_path, monkeypatch):
    data = bytearray(encode(notes(seconds=3)))
    data[4:8] = data[40:44] = b"\xff" * 4
    path = tmp_path / "piped.wav"
    path.write_bytes(data[:150_000])
    monkeypatch.setattr(time, "sleep", lambda seconds: path.write_bytes(data))

    assert outcome(path).reason == sources.CHANGED

    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    assert outcome(path).clip.seconds == 3


def test_measuring_leaves_no_thread_behind(requests):
    before = set(threading.enumerate())

    assert all(isinstance(each, Measured) for each in measure(requests).values())
    assert set(threading.enumerate()) <= before


SCRIPT = """
import multiprocessing, sys
from pathlib import Path
from scoring.audio.measures import Request
from scoring.audio.workers.pipeline import measure

def report():
    (measured,) = measure([Request(Path(sys.argv[1]), level_only=True)]).values()
    print(measured.clip.frames, "django" in sys.modules, flush=True)

report()
loader = multiprocessing.get_context("fork").Process(target=report, daemon=True)
loader.start()
loader.join()
"""


def test_a_script_with_no_main_guard_can_measure_and_so_can_its_daemon(requests, tmp_path):
    (tmp_path / "train.py").write_text(SCRIPT)

    printed = subprocess.check_output([sys.executable, tmp_path / "train.py", requests[0].path], text=True)

    assert printed == "22050 False\n" * 2
