"""The manual's links lead somewhere, and its tutorials work as they are typed."""

import os
import re
import subprocess
from pathlib import Path

import httpx
import pytest
from django.utils.text import slugify

from tests.support.processes import Installation

CHECKOUT = Path(__file__).resolve().parents[2]
PAGES = [CHECKOUT / "README.md", CHECKOUT / "CHANGELOG.md", *(CHECKOUT / "docs").rglob("*.md")]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.M | re.S)


def prose(page):
    return FENCED.sub("", page.read_text())


def blocks(page, language):
    return "".join(text for kind, text in FENCED.findall(page.read_text()) if kind == language)


def test_every_link_leads_to_a_page_and_a_heading_and_every_page_is_linked():
    dead, linked = [], set()
    for page in PAGES:
        for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
            linked.add(target := (page.parent / path).resolve() if path else page)
            is_there = target.exists()
            if is_there and heading:
                is_there = heading in map(slugify, re.findall(r"^#+ (.*)", prose(target), re.M))
            dead += [] if is_there else [f"{page.name}: {path}#{heading}"]
    assert dead == []
    assert set(PAGES) <= linked


@pytest.mark.services
@pytest.mark.parametrize("name", ["sliders", "systems", "metrics"])
def test_a_tutorial_prints_what_it_shows(name, tmp_path, request):
    page = CHECKOUT / "docs" / "tutorials" / f"{name}.md"
    site = Installation(tmp_path / f"tutorial-{name}" / "data")
    request.addfinalizer(site.kill)
    # `serve` runs until it is stopped, so it is started afterwards, on a port that is free.
    script = blocks(page, "sh").replace("earwitness serve\n", "")
    variables = {"PATH": f"{site.command.parent}{os.pathsep}{os.environ['PATH']}", "COLUMNS": "110"}
    printed = subprocess.check_output(
        ["bash", "-ec", script], cwd=tmp_path, env=site.environment | variables, text=True
    )
    lines = [line.split() for line in printed.splitlines()]
    shown = [line.split() for line in blocks(page, "text").splitlines()]
    assert shown
    assert [line for line in shown if line not in lines] == []

    site.serve()
    for path in ["/login/", *re.findall(r"/listen/\S+", printed)[:1]]:
        assert httpx.get(site.url + path, trust_env=False, timeout=60).status_code == 200
