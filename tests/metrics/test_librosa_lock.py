"""Loading librosa from several processes at once, and from an account with no home."""

import os
import subprocess
import sys
import time

import pytest

LOAD = """
import os
from scoring.metrics.librosa_lock import compiling_alone
with compiling_alone():
    import librosa.filters
print(os.environ.get("NUMBA_CACHE_DIR"))
"""
SLOW_FILTERS = """
import os, pathlib, time

def note(word):
    with pathlib.Path(__file__).with_name("log").open("a") as log:
        print(word, file=log)

note("start")
if folder := os.environ.get("NUMBA_CACHE_DIR"):
    pathlib.Path(folder, "compiled").touch()
    note(folder)
time.sleep(0.3)
note("end")
"""
PEAKS = """
import librosa, numpy
for kind in "float32", "float64":
    series = numpy.array([0, 1, 0, 2, 0], kind)
    peaks = librosa.util.peak_pick(series, pre_max=1, post_max=2, pre_avg=1, post_avg=2, delta=0.0, wait=0)
    assert list(peaks) == list(numpy.flatnonzero(librosa.util.localmax(series))) == [1, 3]
"""


def start(code, variables):
    others = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    environment = others | {name: str(value) for name, value in variables.items()}
    return subprocess.Popen([sys.executable, "-c", code], env=environment, stdout=subprocess.PIPE)


@pytest.fixture
def load(tmp_path):
    """Runs processes together over a stand-in for librosa, and returns what that noted as it loaded."""
    (tmp_path / "librosa").mkdir()
    (tmp_path / "librosa/__init__.py").touch()
    (tmp_path / "librosa/filters.py").write_text(SLOW_FILTERS)

    def run(count, home=tmp_path):
        variables = {"PYTHONPATH": tmp_path, "HOME": home, "XDG_CACHE_HOME": home / "cache"}
        for process in [start(LOAD, variables) for _ in range(count)]:
            assert (process.communicate()[0], process.returncode) == (b"None\n", 0)
        return (tmp_path / "librosa/log").read_text().splitlines()

    return run


def test_processes_take_turns_to_load_librosa(load):
    assert load(3) == ["start", "end"] * 3


def test_an_account_with_no_home_compiles_in_a_folder_that_is_then_removed(load, tmp_path):
    (tmp_path / "file").touch()
    _, folder, _ = load(1, home=tmp_path / "file")
    assert not os.access(folder, os.F_OK)


@pytest.mark.services
def test_librosa_still_works_after_processes_start_together_on_a_fresh_install(tmp_path):
    fresh, processes = {"NUMBA_CACHE_DIR": tmp_path}, []
    for _ in range(3):
        processes.append(start(LOAD, fresh))
        time.sleep(4)  # a latecomer finds part of the cache, and numbers the rest differently
    assert [process.wait() for process in processes] == [0, 0, 0]
    assert start(PEAKS, fresh).wait() == 0
