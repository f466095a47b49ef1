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

from scoring.synth import sliders
from scoring.synth.sweeps import write_sweep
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


@pytest.fixture(scope="module")
def sweep(tmp_path_factory):
    return write_sweep(tmp_path_factory.mktemp("faults") / "sweep", {"steady": sliders.honest(6)}, QUICK)


def stored(installation):
    """The clip folder's files, the Clip rows, and the number of batches."""
    files = {path.name for path in (installation.home / "clips").rglob("*") if path.is_file()}
    with closing(sqlite3.connect(installation.home / "earwitness.sqlite3")) as database:
        rows = {digest for (digest,) in database.execute("SELECT hash FROM scoring_clip")}
        return files, rows, database.execute("SELECT count(*) FROM scoring_batch").fetchone()[0]


def score_struck(installation, sweep, *blow):
    command = [sys.executable, "-c", STRUCK, *map(str, blow), "score", sweep]
    # The pipes close only when the measuring processes have gone too.
    return subprocess.run(
        command, env=os.environ | installation.variables, capture_output=True, text=True, timeout=90
    )


def test_what_a_killed_scorer_leaves_is_cleared_by_the_next(installation, sweep):
    for step in "fsync", "replace":  # while it copies clips, and while it puts them in place
        assert score_struck(installation, sweep, step, 20, signal.SIGKILL.value).returncode == -signal.SIGKILL
        files, rows, batches = stored(installation)
        assert (len(files) >= 10, rows, batches) == (True, set(), 0)

    installation.run("shell", "-c", "from scoring.clips.store import Intake\nwith Intake(): pass")

    assert stored(installation) == (set(), set(), 0)


def test_ctrl_c_stores_nothing_and_prints_no_traceback(installation, sweep):
    done = score_struck(installation, sweep, "fsync", 20, signal.SIGINT.value)

    assert (done.returncode, done.stderr.strip()) == (130, "Interrupted.")
    assert stored(installation) == (set(), set(), 0)


def test_two_scorers_at_once_store_one_whole_batch(installation, sweep):
    scorers = [installation.start("score", sweep, "--json", stdout=subprocess.PIPE) for _ in range(2)]

    first, second = (json.loads(scorer.communicate()[0]) for scorer in scorers)

    files, rows, batches = stored(installation)
    assert first == second
    assert (files, batches) == (rows, 1)
    assert len(rows) > 20


@pytest.mark.parametrize(
    ("room", "message"), [(50_000, "Clips cannot be stored"), (100_000, "Check that its disk has room")]
)
def test_a_disk_that_fills_gets_a_message_and_stores_nothing(installation, sweep, room, message):
    # No file may grow past `room`: the first is too little for a clip, and the second for the database.
    done = installation.run(
        "score",
        sweep,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )

    assert done.returncode == 2
    assert message in done.stderr
    assert "Traceback" not in done.stderr
    assert stored(installation) == (set(), set(), 0)
