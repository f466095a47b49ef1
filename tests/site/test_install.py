"""The product as it is installed: outside the checkout, with none of the development tools."""

import os
import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.processes import Installation

CHECKOUT = Path(__file__).resolve().parents[2]
UV = Path(sys.executable).with_name("uv")
PINNED = ["--constraints", CHECKOUT / "requirements.txt"]


def wheel(folder):
    subprocess.run([UV, "build", "--quiet", "--wheel", "--out-dir", folder, CHECKOUT], check=True)
    return [*PINNED, next(folder.glob("*.whl"))]


def repository(folder):
    return [*PINNED, f"git+{CHECKOUT.as_uri()}"]


def lowest_declared_versions(folder):
    return ["--resolution", "lowest-direct", "--requirements", CHECKOUT / "pyproject.toml", CHECKOUT]


@pytest.mark.services
@pytest.mark.parametrize(
    "platform", ["aarch64-apple-darwin", "x86_64-apple-darwin", "x86_64-pc-windows-msvc"]
)
@pytest.mark.parametrize("pins", [[], PINNED], ids=["newest", "pinned"])
def test_every_dependency_has_a_wheel_for_each_laptop(platform, pins):
    target = ["--python-platform", platform, "--only-binary", ":all:"]
    resolved = subprocess.run(
        [UV, "pip", "compile", *target, *pins, CHECKOUT / "pyproject.toml"],
        capture_output=True,
        text=True,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"},
    )
    assert "numpy==" in resolved.stdout, resolved.stderr


@pytest.mark.services
@pytest.mark.parametrize("source", [wheel, repository, lowest_declared_versions])
def test_a_fresh_install_serves_the_demo(source, tmp_path, request):
    environment = tmp_path / "venv"
    subprocess.run([UV, "venv", "--quiet", "--python", sys.executable, environment], check=True)
    install = [UV, "pip", "install", "--quiet", "--compile-bytecode", "--python", environment]
    subprocess.run([*install, *source(tmp_path)], check=True)
    site = Installation(tmp_path / "home", command=environment / "bin" / "earwitness")
    request.addfinalizer(site.kill)

    demo = site.start("demo", "--port", site.port, cwd=tmp_path, stdout=subprocess.PIPE, text=True)
    printed = ""
    while "Ctrl+C" not in printed:
        printed += (line := demo.stdout.readline())
        assert line, printed
    assert [path.name for path in site.home.iterdir()] == ["earwitness-demo"]

    with httpx.Client(base_url=site.url, follow_redirects=True, trust_env=False, timeout=60) as web:
        listening = web.get(re.search(r"Listener: +(\S+)", printed)[1]).raise_for_status()
        web.get("/login/")
        login = {"username": "demo", "password": re.search(r"password: +(\S+)", printed)[1]}
        front = web.post("/login/", data=login | {"csrfmiddlewaretoken": web.cookies["csrftoken"]})
        assert "faint-to-strong" in front.text
        assert "simulated" in front.text.lower()
        files = re.findall(r'"(/static/[^"]+)"', listening.text + front.text + web.get("/api/docs").text)
        assert {web.get(file).status_code for file in files} == {200}
