"""Each method that compares systems, by keyboard, from its link to its table, and with no leak on the way."""

import re

import numpy as np
import pytest
import soundfile
from django.urls import reverse
from playwright.sync_api import expect

from listen.methods import SYSTEM_METHODS
from listen.models import Session
from tests.browser.listener import Tab, Wiretap
from tests.support.listening import path_of
from tests.support.studies import system_study

RATE, TAG = 22050, "planted-tag"
# Each system is a tone, which this listener likes the more, the higher it is. The anchors cut off the best.
PITCHES = {"planted-ref": 9000, "planted-mid": 3000, "planted-low": 1000}
RANKED = list(PITCHES)
MEANS = {
    "mos": dict(zip(RANKED, (5, 3, 1), strict=True)),
    "dcr": dict(zip(RANKED, (5, 3, 1), strict=True)),
    "cmos": dict(zip(RANKED[1:], (-1, -2), strict=True)),
    "mushra": dict(zip([*RANKED, "anchor35", "anchor70"], (100, 60, 30, 10, 10), strict=True)),
}


@pytest.fixture(scope="module")
def systems(tmp_path_factory):
    folder = tmp_path_factory.mktemp("planted-folder")
    time = np.arange(RATE // 5) / RATE
    for system, pitch in PITCHES.items():
        (folder / system).mkdir()
        for item in (1, 2):
            with soundfile.SoundFile(folder / system / f"planted-item{item}.wav", "w", RATE, 1) as file:
                file.title = TAG
                file.write(0.1 * np.sin(2 * np.pi * np.outer([pitch, 100 * item], time)).sum(axis=0))
    return folder


def grade(played):
    """3, 2 and 1 for the systems, and 0 for an anchor."""
    return int(np.searchsorted([0.015, 0.15, 1], played["brightness"]))


def take_trial(tab, method):
    if tab.page.locator("#trial").get_attribute("data-widget") == "sliders":
        for number in range(1, tab.page.locator(".lane").count() + 1):
            tab.select(number)
            tab.slide(number, (10, 30, 60, 100)[grade(tab.played()[-1])])
        return tab.page.keyboard.press("Enter")
    first, last = (tab.played() * 2)[-2:]
    if tab.page.locator("#choices.described").count():
        key = 3 if last["rms"] < 0.02 else 1
    elif method == "cmos":
        key = "sdfghjk"[3 + grade(last) - grade(first)]
    elif method == "preference":
        key = 3 if grade(first) + grade(last) == 3 else 1 + (grade(last) > grade(first))
    else:
        key = 2 * grade(last) - 1
    return tab.page.keyboard.press(str(key))


def assert_nothing_tells(wire, study):
    assert wire.told(study, "planted", "anchor3", "anchor7") == []
    assert len(set(wire.replies()[:-1])) == 2  # the method's card, and the controls'

    # All clips of each of the two items look alike, and so do the controls. Yet no two are the same file.
    trials = study.trials.in_bulk()
    plan = [trials[pk] for pk, _ in Session.objects.get().plan]
    items = [None if trial.method.name == "damage" else trial.item for trial in plan]
    clips = list(wire.clips())
    assert len({(items[step], looks) for step, _, looks in clips}) == 3
    assert len({file for _, file, _ in clips}) == len(clips)


@pytest.mark.parametrize("method", SYSTEM_METHODS)
def test_what_a_listener_hears_reaches_the_table_and_nothing_else_reaches_them(
    method, systems, live_server, researcher_page, hurried
):
    page, wire = researcher_page, Wiretap(researcher_page)
    study = system_study(systems, method, reference=RANKED[0], ties=method == "preference")
    tab = Tab(page, live_server.url + path_of(study.listeners.get()))
    tab.begin()
    for _ in range(study.trial_count):
        tab.until_answerable()
        take_trial(tab, method)
    tab.sees("Thank you for listening")
    page.unroute_all(behavior="wait")
    assert_nothing_tells(wire, study)

    page.goto(live_server.url + reverse("ears", args=[study.pk]))
    if method == "preference":  # the best wins all, and the other two tie
        shares = page.locator(".item-grid tbody tr").first.locator("td")
        expect(shares).to_have_text([re.compile(share) for share in ("^100", "^25", "^25")])
        expect(page.locator("#systems tbody th").first).to_have_text(RANKED[0])
    for system, mean in MEANS.get(method, {}).items():
        shown = page.locator("#systems tbody tr", has_text=system).locator(".number").first.inner_text()
        assert float(shown.replace("\N{MINUS SIGN}", "-")) == mean
