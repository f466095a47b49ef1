"""`earwitness score` as a process, when something goes wrong around it."""

import json
import os
import resource
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from scoring.audio.framing import framing
from tests.support.sweeps import QUICK

# Runs the command, and sends a signal to it when the given function has returned so many times.
STRUCK = """
import itertools, os, signal, sys
from earwitness.cli import main

signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background jobs inherit it ignored
name, times, blow = sys.argv.pop(1), int(sys.argv.pop(1)), int(sys.argv.pop(1))
original, calls = getattr(os, name), itertools.count(1)

def struck(*arguments):
    original(*arguments)
    if next(calls) == times:
        os.kill(os.getpid(), blow)

setattr(os, name, struck)
main()
"""


@pytest.fixture
def site(installation):
    framing(QUICK.rate, installation.home / "cache")  # or each process would wait for librosa
    return installation


def stored(site):
    """The clip folder's files, the Clip rows, and the number of batches."""
    files = {path.name for path in (site.home / "clips").rglob("*") if path.is_file()}
    with closing(sqlite3.connect(site.home / "earwitness.sqlite3")) as database:
        rows = {digest for (digest,) in database.execute("SELECT hash FROM scoring_clip")}
        return files, rows, database.execute("SELECT count(*) FROM scoring_batch").fetchone()[0]


def score_struck(site, sweep, *blow):
    command = [sys.executable, "-B", "-c", STRUCK, *map(str, blow), "score", sweep]
    # The pipes close only when the measuring processes have gone too.
    return subprocess.run(
        command, env=os.environ | site.variables, capture_output=True, text=True, timeout=90
    )


@pytest.mark.parametrize("step", ["fsync", "replace"], ids=["copying", "placing"])
def test_what_a_killed_scorer_leaves_is_cleared_by_the_next(site, sweep, tmp_path, step):
    assert score_struck(site, sweep, step, 20, signal.SIGKILL.value).returncode == -signal.SIGKILL
    files, rows, batches = stored(site)
    assert (len(files) >= 20, rows, batches) == (True, set(), 0)

    site.run("shell", "-c", "from scoring.store import Intake\nwith Intake(): pass")

    assert stored(site) == (set(), set(), 0)


def test_ctrl_c_stores_nothing_and_prints_no_traceback(site, sweep):
    done = score_struck(site, sweep, "fsync", 20, signal.SIGINT.value)

    assert (done.returncode, done.stderr.strip()) == (130, "Interrupted.")
    assert stored(site) == (set(), set(), 0)


def test_two_scorers_at_once_store_one_whole_batch(site, sweep):
    scorers = [site.start("score", sweep, "--json", stdout=subprocess.PIPE) for _ in range(2)]

    first, second = (json.loads(scorer.communicate()[0]) for scorer in scorers)

    files, rows, batches = stored(site)
    assert first == second
    assert (files, batches) == (rows, 1)
    assert len(rows) > 100


@pytest.mark.parametrize(
    ("room", "message"), [(50_000, "Clips cannot be stored"), (100_000, "Check that its disk has room")]
)
def test_a_disk_that_fills_gets_a_message_and_stores_nothing(site, sweep, room, message):
    # No file may grow past `room`: the first is too little for a clip, and the second for the database.
    done = site.run(
        "score",
        sweep,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )

    assert done.returncode == 2
    assert message in done.stderr
    assert "Traceback" not in done.stderr
    assert stored(site) == (set(), set(), 0)
