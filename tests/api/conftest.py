import threading

import pytest
from django.db import connection
from django.test import Client

from earwitness.accounts import tokens
from earwitness.jobs.worker import Worker
from scoring.synth.sweeps import write_sweep
from tests.api.helpers import Api
from tests.support.sweeps import QUICK, SLIDERS
from tests.support.workers import machine  # noqa: F401


@pytest.fixture(autouse=True)
def _empty_store(settings, tmp_path):
    settings.CLIPS_ROOT = tmp_path / "store"


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    """The sweep file of `steady`, which passes and has what `confirm` needs, and `no-op`."""
    sliders = {name: SLIDERS[name] for name in ("steady", "no-op")}
    return write_sweep(tmp_path_factory.mktemp("api") / "small", sliders, QUICK, confirmable=["steady"])


@pytest.fixture
def secret(researcher):
    return tokens.create(researcher, "gpu-box")


@pytest.fixture
def api(secret):
    return Api(Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {secret}"}))


@pytest.fixture
def _working(transactional_db):
    worker = Worker()

    def work():
        while not worker.stopping.wait(0.05):
            worker.drain()
        connection.close()

    thread = threading.Thread(target=work)
    thread.start()
    yield
    worker.stopping.set()
    thread.join()
