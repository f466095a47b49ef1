"""The manual's own nginx configuration and commands, with loopback addresses in place of its examples."""

import http.client
import re
import shlex
import ssl
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import pytest

from tests.support.processes import free_port, is_listening, wait_until

pytestmark = pytest.mark.services

MANUAL = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text().replace("10.0.0.", "127.0.0.")
ONE_MACHINE, SEVERAL_UPSTREAMS = re.findall(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)
SEVERAL_MACHINES = SEVERAL_UPSTREAMS + ONE_MACHINE[ONE_MACHINE.index("server {") :]
SERVE_ONE, *SERVE_SEVERAL = re.findall(r"^(\w+)=(\S+) earwitness (serve.*)$", MANUAL, re.MULTILINE)


@contextmanager
def nginx(configuration, folder, *, port, upstream_port, source):
    """Yields a TLS context that trusts its certificate."""
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=ears -addext subjectAltName=DNS:localhost"
    files = ["-keyout", folder / "ears.key", "-out", folder / "ears.pem"]
    subprocess.run([*certify.split(), *files], check=True, capture_output=True)
    configuration = configuration.replace("listen 443", f"listen 127.0.0.1:{port}")
    configuration = configuration.replace(":8000;", f":{upstream_port};").replace("/etc/ssl", str(folder))
    scratch = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}\n"
        f"http {{ access_log off; proxy_bind {source}; {scratch}\n{configuration} }}"
    )
    with subprocess.Popen(["/usr/sbin/nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_until(lambda: process.poll() is not None or is_listening(port))
            yield ssl.create_default_context(cafile=folder / "ears.pem")
        finally:
            process.terminate()


@pytest.mark.parametrize(
    ("configuration", "commands", "source"),
    [(ONE_MACHINE, [SERVE_ONE], "127.0.0.1"), (SEVERAL_MACHINES, SERVE_SEVERAL, "127.0.0.9")],
    ids=["one machine", "several machines"],
)
def test_a_researcher_logs_in_and_a_strangers_upload_is_refused_at_once(
    installation, tmp_path, configuration, commands, source
):
    public = f"https://localhost:{(port := free_port())}"
    password = re.search(r"Password: (\S+)", installation.run("researcher", "add", "first").stdout)[1]
    for variable, value, command in commands:
        installation.variables |= {variable: value, "EARWITNESS_PUBLIC_URL": public}
        server = installation.start(
            *shlex.split(command), "--port", installation.port, stdout=subprocess.PIPE
        )
        assert public.encode() in server.stdout.readline()

    with (
        nginx(configuration, tmp_path, port=port, upstream_port=installation.port, source=source) as trust,
        httpx.Client(
            base_url=public, verify=trust, trust_env=False, follow_redirects=True, timeout=60
        ) as web,
    ):
        assert "Secure" in web.get("/").headers["Set-Cookie"]
        login = {"username": "first", "password": password, "csrfmiddlewaretoken": web.cookies["csrftoken"]}
        web.post("/login/", data=login, headers={"Origin": public})
        assert all("Log out first" in web.get("/researchers/").text for _ in commands)

        with closing(http.client.HTTPSConnection("localhost", port, context=trust, timeout=20)) as stranger:
            endless = b"%x\r\n" % 10**9 + bytes(100_000)
            stranger.request("POST", "/login/", endless, {"Transfer-Encoding": "chunked"})
            assert stranger.getresponse().status == 401
