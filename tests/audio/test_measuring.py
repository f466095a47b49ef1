"""What measuring keeps in memory, and what it remembers."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from scoring.audio.measures import Request
from scoring.audio.workers import pipeline, sources, tasks
from scoring.audio.workers.cache import Cache
from scoring.audio.workers.local import cores
from scoring.audio.workers.pipeline import measure
from scoring.audio.workers.sources import Source
from tests.audio.clips import notes, outcome, write


def most_copies_waiting(monkeypatch, files):
    pinned, waiting = [], []

    def pin(path):
        pinned.append(path)
        return Source(path.name, path, is_ours=True)

    def run(task):
        time.sleep(0.0002 if waiting else 0.2)
        waiting.append(len(pinned) - len(waiting))
        return tasks.TaskFailure("")

    monkeypatch.setattr(tasks, "run", run)
    monkeypatch.setattr(pipeline, "cores", lambda: 2)
    with ThreadPoolExecutor(1) as worker:
        line = pipeline.Pipeline(worker, pin, lambda path: None, Cache(None))
        assert len(line.measure(Request(Path(f"/{number}")) for number in range(files))) == files
    return max(waiting)


def test_the_copies_that_wait_to_be_measured_do_not_grow_with_the_sweep(monkeypatch):
    assert most_copies_waiting(monkeypatch, 1200) < 2 * most_copies_waiting(monkeypatch, 300)


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "is_settled", lambda status: True)
    return write(tmp_path / "clip.wav", notes())


def test_a_file_is_not_read_twice_in_one_process_and_nothing_is_written(path, monkeypatch):
    monkeypatch.chdir(path.parent)
    first = outcome(path)
    monkeypatch.setattr(Path, "open", lambda *_, **__: pytest.fail("a file was opened"))
    monkeypatch.setattr(Path, "read_bytes", Path.open)

    assert outcome(path) == first
    assert list(path.parent.iterdir()) == [path]


def test_a_file_that_is_rendered_again_is_measured_again(path):
    first, before = outcome(path), path.stat()
    time.sleep(0.02)  # a tick of the kernel's clock

    os.utime(write(path, notes() / 2), ns=(before.st_atime_ns, before.st_mtime_ns))

    assert outcome(path).clip.rms == pytest.approx(first.clip.rms / 2)


def test_changing_a_result_does_not_change_the_next(path):
    outcome(path).features.clear()

    assert len(outcome(path).features) == 7


def test_a_cache_folder_keeps_measures_by_itself(path, tmp_path, ran):
    first = measure([Request(path)], cache=tmp_path / "cache")

    assert (measure([Request(path)], cache=tmp_path / "cache"), len(ran)) == (first, 1)
    assert (measure([Request(path)], cache=tmp_path / "another"), len(ran)) == (first, 2)


# As the command line does it, except that the head start is given all the time that it wants.
HEAD_START = """
import os
from pathlib import Path
from scoring.audio.measures import Request
from scoring.audio.workers import head_start, sources, tasks
from scoring.audio.workers.pipeline import measure

sources.GROWING_SECONDS = 0
for step in lambda: head_start.hash_ahead(["--json", "sweep.yaml"]), head_start.analyse_ahead:
    step()
    os.waitid(os.P_PID, head_start._errands[-1]._process, os.WEXITED | os.WNOWAIT)
Path("renders/redone.wav").write_bytes(Path("next take.wav").read_bytes())

read, decode = Path.read_bytes, tasks.AudioFile
Path.read_bytes = lambda path: print("read", path.name) or read(path)
tasks.AudioFile = lambda path: print("decoded", path.name) or decode(path)
for outcome in measure(Request(path) for path in sorted(Path("renders").iterdir())).values():
    print(outcome)
"""


@pytest.mark.skipif(sys.platform != "linux" or cores() < 2, reason="there is no head start here")
def test_clips_are_measured_during_start_up_and_one_that_changes_after_is_measured_again(tmp_path):
    (tmp_path / "renders").mkdir()
    (tmp_path / "sweep.yaml").write_text("clips: renders")
    names = ["renders/kept.wav", "next take.wav", "renders/redone.wav"]
    outcomes = [str(outcome(write(tmp_path / name, notes(seed)))) for seed, name in enumerate(names)]
    time.sleep(0.1)

    printed = subprocess.check_output([sys.executable, "-c", HEAD_START], cwd=tmp_path, text=True)

    assert printed.splitlines() == ["read redone.wav", "decoded redone.wav", *outcomes[:2]]


SECOND_HEAD_START = """
import os
from pathlib import Path
from scoring.audio.workers import head_start, sources
from scoring.audio.workers.cache import Cache

sources.GROWING_SECONDS = 0
head_start.hash_ahead(["renders"], Path("cache"))
os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOWAIT)
head_start.analyse_ahead()
os.waitid(os.P_PID, head_start._errands[-1]._process, os.WEXITED | os.WNOWAIT)
print(*(source.path.name for source in head_start.done_ahead(Cache(None))))
"""


@pytest.mark.skipif(sys.platform != "linux" or cores() < 2, reason="there is no head start here")
def test_start_up_passes_over_clips_that_were_measured_before(tmp_path):
    (tmp_path / "renders").mkdir()
    old, _ = (write(tmp_path / "renders" / name, notes(seed)) for seed, name in enumerate(["a.wav", "b.wav"]))
    time.sleep(0.1)
    measure([Request(old)], cache=tmp_path / "cache")

    printed = subprocess.check_output([sys.executable, "-c", SECOND_HEAD_START], cwd=tmp_path, text=True)

    assert printed.split() == ["b.wav"]
