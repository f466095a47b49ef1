"""The `earwitness` command as users run it: a process of its own, on a data folder of its own."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

EARWITNESS = Path(sys.executable).with_name("earwitness")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return result


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Installation:
    def __init__(self, home, command=EARWITNESS, **variables):
        self.home, self.command = Path(home), command
        self.variables = {"EARWITNESS_HOME": str(home), **variables}
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.processes = []

    @property
    def environment(self):
        """With nothing of a real installation, whatever the shell has set."""
        ours = ("EARWITNESS_", "DATABASE_URL")
        others = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        return others | self.variables

    def run(self, *arguments, check=True, **options):
        command = [self.command, *map(str, arguments)]
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True, **options)
        assert not (check and done.returncode), done.stderr
        return done

    def json(self, *arguments):
        return json.loads(self.run(*arguments, "--json").stdout)

    def start(self, *arguments, **options):
        command = [self.command, *map(str, arguments)]
        process = subprocess.Popen(command, env=self.environment, process_group=0, **options)
        self.processes.append(process)
        return process

    def serve(self, *arguments, **options):
        process = self.start("serve", "--port", self.port, *arguments, stdout=subprocess.DEVNULL, **options)
        wait_until(lambda: process.poll() is not None or is_listening(self.port))
        assert process.poll() is None, "the server stopped"
        return process

    def kill(self):
        """`kill -9` all that was started, with its children."""
        while self.processes:
            process = self.processes.pop()
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


@pytest.fixture(scope="session")
def migrated_home(tmp_path_factory):
    home = tmp_path_factory.mktemp("migrated") / "home"
    Installation(home).run("migrate")
    return home


@pytest.fixture
def installation(migrated_home, tmp_path):
    made = Installation(shutil.copytree(migrated_home, tmp_path / "home"))
    yield made
    made.kill()
