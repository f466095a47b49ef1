"""How far reading runs ahead of measuring."""

import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from scoring.audio import jobs, measuring
from scoring.audio.measures import Request
from scoring.audio.sources import Source

FILES = 1000


@pytest.mark.parametrize(("is_local", "low", "high"), [(True, 32, 110), (False, FILES, FILES)])
def test_while_measuring_stalls_reading_goes_on_only_for_a_cluster(monkeypatch, is_local, low, high):
    pinned, at_release, all_pinned = [], [], threading.Event()

    def pin(path):
        pinned.append(path)
        if len(pinned) == FILES:
            all_pinned.set()
        return Source(path.name, path, is_ours=True)

    def run(job):
        if not at_release:
            all_pinned.wait(1 if is_local else 60)
            at_release.append(len(pinned))
        return jobs.Fault(job.clip.hash)

    monkeypatch.setattr(jobs, "run", run)
    monkeypatch.setattr(measuring, "cores", lambda: 2)
    requests = [Request(Path(f"/{number}")) for number in range(FILES)]
    with ThreadPoolExecutor(1) as worker:
        outcomes = measuring.Pipeline(worker, pin, is_local=is_local).measure(requests)

    assert low <= at_release[0] <= high
    assert [outcome.reason for outcome in outcomes.values()] == [str(number) for number in range(FILES)]
