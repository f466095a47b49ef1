import resource
import socket
import sqlite3
import stat
from contextlib import ExitStack, closing

import httpx
import psutil
import pytest

from tests.support.processes import is_listening, wait_until

PUBLIC = "https://ears.example.org"


def get(installation, path, **headers):
    return httpx.get(installation.url + path, headers=headers, trust_env=False, timeout=60)


def test_the_defaults_are_safe(installation):
    as_on_a_mac = (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    server = installation.serve(
        "--no-worker", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, as_on_a_mac)
    )
    get(installation, "/login/")
    # No later visitor waits for these to load.
    loaded = " ".join(each.path for each in psutil.Process(server.pid).memory_maps())
    assert [name in loaded for name in ("scipy/stats", "matplotlib", "soxr", "llvmlite")] == [1, 1, 1, 0]
    with ExitStack() as crowd:
        for _ in range(400):
            crowd.enter_context(socket.create_connection(("127.0.0.1", installation.port)))
        login = get(installation, "/login/")
    assert login.status_code == 200
    assert "unsafe" not in login.headers["Content-Security-Policy"]
    assert "default-src 'self'" in login.headers["Content-Security-Policy"]
    assert "URLconf" not in get(installation, "/no-such-page/").text  # Django's debug page
    assert get(installation, "/login/", Host="elsewhere.example.org").status_code == 400
    with socket.socket() as other_address:
        assert other_address.connect_ex(("127.0.0.2", installation.port)) != 0
    secrets = [installation.home, installation.home / "secret-key", *installation.home.glob("*.sqlite3*")]
    assert {stat.S_IMODE(path.stat().st_mode) & 0o077 for path in secrets} == {0}

    in_use = installation.run("serve", "--port", installation.port, check=False)
    assert (in_use.returncode, "Choose another" in in_use.stderr) == (2, True)
    server.terminate()
    assert (server.wait(30), is_listening(installation.port)) == (0, False)


def test_the_worker_runs_in_a_folder_that_holds_scripts_named_like_our_packages(installation, tmp_path):
    for name in ("scoring", "listen", "earwitness"):
        (tmp_path / f"{name}.py").write_text("open('was-run', 'w')")
    installation.serve(cwd=tmp_path)
    with closing(sqlite3.connect(installation.home / "earwitness.sqlite3")) as database:
        beats = "SELECT * FROM earwitness_heartbeat"
        wait_until(lambda: (tmp_path / "was-run").exists() or database.execute(beats).fetchall())
    assert not (tmp_path / "was-run").exists()


def test_behind_a_tls_proxy_the_deployment_checks_are_clean_and_cookies_are_secure(installation):
    installation.variables |= {"EARWITNESS_PUBLIC_URL": PUBLIC, "DJANGO_ALLOW_ASYNC_UNSAFE": ""}
    assert "no issues (0 silenced)" in installation.run("check", "--deploy", "--fail-level", "WARNING").stdout
    installation.serve("--no-worker")
    host = {"Host": "ears.example.org"}
    assert get(installation, "/login/", **host).headers["Location"] == f"{PUBLIC}/login/"
    login = get(installation, "/login/", **host, **{"X-Forwarded-Proto": "https"})
    assert login.status_code == 200
    assert "Secure" in login.headers["Set-Cookie"]
    assert "max-age" in login.headers["Strict-Transport-Security"]


@pytest.mark.parametrize(
    ("variables", "arguments", "message"),
    [
        ({}, ["--host", "0.0.0.0"], "EARWITNESS_PUBLIC_URL"),
        ({"EARWITNESS_PUBLIC_URL": "ears.example.org"}, [], "Give a scheme and a host"),
    ],
)
def test_an_address_that_links_could_not_use_is_refused(installation, variables, arguments, message):
    installation.variables |= variables
    refusal = installation.run("serve", *arguments, check=False, timeout=60)
    assert (refusal.returncode, message in refusal.stderr, "Traceback" in refusal.stderr) == (2, True, False)
