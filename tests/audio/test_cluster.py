"""`score --scheduler`, on a real Dask scheduler and two workers on loopback."""

import subprocess
import sys
from pathlib import Path

import pytest

from scoring.audio.workers import cluster
from scoring.batches.storing import score_and_store
from scoring.inputs.errors import InputError
from scoring.models import Batch, Clip
from tests.support.processes import Installation, free_port, is_listening, wait_until
from tests.support.sweeps import RESEARCHER

pytestmark = pytest.mark.services
DASK = Path(sys.executable).with_name("dask")


class Cluster:
    def __init__(self, folder):
        self.folder, self.processes = folder, []
        port = free_port()
        self.address = f"tcp://127.0.0.1:{port}"
        self.scheduler = self.start("scheduler", "--port", port, "--dashboard-address", "127.0.0.1:0")
        wait_until(lambda: is_listening(port))

    def start(self, *arguments):
        command = [DASK, *map(str, arguments), "--host", "127.0.0.1", "--no-dashboard"]
        self.processes.append(subprocess.Popen(command, cwd=self.folder, stderr=subprocess.DEVNULL))
        return self.processes[-1]

    def client(self):
        from distributed import Client

        return Client(self.address, set_as_default=False)

    def add_workers(self, count):
        options = ["--nthreads", 1, "--no-nanny", "--dashboard-address", "127.0.0.1:0"]
        for _ in range(count):
            self.start("worker", self.address, *options, "--local-directory", self.folder)
        with self.client() as client:
            client.wait_for_workers(count, timeout=90)


@pytest.fixture
def dask(tmp_path, settings):
    settings.CLIPS_ROOT, settings.CACHE_ROOT = tmp_path / "clips", tmp_path / "cache"
    made = Cluster(tmp_path)
    yield made
    for process in made.processes:
        process.kill()
        process.wait()


def test_a_cluster_gives_the_same_batch_as_this_machine(dask, sweep, installation, tmp_path):
    dask.add_workers(2)

    on_cluster = installation.json("score", sweep, "--scheduler", dask.address)

    assert on_cluster == Installation(tmp_path / "alone").json("score", sweep)
    assert installation.run("doctor").returncode == 0
    with dask.client() as client:
        jobs_run = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert len(jobs_run) == 2
    assert min(jobs_run.values()) > 0


def test_a_cluster_that_fails_in_mid_sweep_gets_a_message_and_stores_nothing(db, dask, sweep):
    dask.add_workers(1)

    with pytest.raises(InputError, match="failed while measuring"):
        score_and_store(
            sweep, actor=RESEARCHER, scheduler=dask.address, progress=lambda *_: dask.scheduler.kill()
        )

    assert Batch.objects.count() == Clip.objects.count() == 0


def test_a_cluster_that_cannot_do_the_work_is_refused_with_the_cause(dask, tmp_path, monkeypatch):
    def refusal(address, shared=tmp_path):
        with pytest.raises(InputError) as refused, cluster.cluster_workers(address, shared):
            pass
        return str(refused.value)

    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 2)
    assert "has no workers" in refusal(dask.address)

    dask.add_workers(1)
    assert "cannot see" in refusal(dask.address, tmp_path / "not shared")
    monkeypatch.setattr(cluster, "PASS_VERSION", 0)
    assert "does not have this version" in refusal(dask.address)

    dask.scheduler.kill()
    dask.scheduler.wait()
    assert "No Dask scheduler answers" in refusal(dask.address)
