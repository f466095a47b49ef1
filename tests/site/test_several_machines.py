"""Two web servers and a worker that share only PostgreSQL, a clip folder and the secret key."""

import os
import re
import time
from contextlib import closing

import httpx
import psycopg
import pytest

from tests.support.processes import Installation, is_listening, wait_until

pytestmark = pytest.mark.services


@pytest.fixture
def empty_database():
    server = os.environ["TEST_DATABASE_URL"].rpartition("/")[0]
    name = f"several_machines_{os.getpid()}"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        yield f"{server}/{name}"
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def machines(empty_database, tmp_path):
    shared = {
        "DATABASE_URL": empty_database,
        "EARWITNESS_CLIPS": str(tmp_path / "clips"),
        "EARWITNESS_SECRET_KEY": "the same on every machine",
    }
    made = [Installation(tmp_path / name, **shared) for name in ("first", "second", "worker")]
    yield made
    for machine in made:
        machine.kill()


def test_work_begun_on_one_machine_goes_on_at_another(machines, sweep, tmp_path):
    first, second, worker = machines
    # All at once, so that they race to make the tables.
    started = [web.start("serve", "--port", web.port, "--no-worker") for web in (first, second)]
    started.append(worker.start("worker"))
    wait_until(lambda: is_listening(first.port) and is_listening(second.port))

    password = re.search(r"Password: (\S+)", first.run("researcher", "add", "first").stdout)[1]
    renderer = Installation(tmp_path / "unused", EARWITNESS_TOKEN=second.run("token", "add", "gpu").stdout)
    batch = renderer.json("push", sweep, "--to", first.url)
    assert [each["name"] for each in batch["candidates"] if each["rank"] == 1] == ["strong"]
    link = first.json("study", batch["batch"], "--candidates", "strong")["link"]

    with closing(httpx.Client(trust_env=False, timeout=60)) as web:
        state = web.post(f"{link}start").json()
        for machine in (second, first, second):
            trial = state["trial"]
            assert {web.get(machine.url + clip["url"]).content[:4] for clip in trial["clips"]} == {b"fLaC"}
            time.sleep(2)  # as long as the trial lasts
            answer = {"attempt": 1, "step": trial["step"], "choice": 0, "response_ms": 1, "plays": [1, 1]}
            state = web.post(f"{machine.url}{state['home']}answer", json=answer).json()
            assert state["outcome"] == "stored"

        web.get(f"{first.url}/login/")
        login = {"username": "first", "password": password, "csrfmiddlewaretoken": web.cookies["csrftoken"]}
        web.post(f"{first.url}/login/", data=login)
        assert web.get(f"{second.url}/batches/{batch['batch']}/").status_code == 200
    assert [process.poll() for process in started] == [None] * 3

    second.run("backup", tmp_path / "backup.zip")
    laptop = Installation(tmp_path / "laptop")
    assert "Answers: 3." in laptop.run("restore", tmp_path / "backup.zip").stdout
    assert laptop.json("doctor")["clips"] == []
