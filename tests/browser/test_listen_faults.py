"""Whatever goes wrong, no answer is lost or doubled, and the listener is not left stuck."""

import sqlite3
from contextlib import closing

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect

from listen.models import Presentation, Response
from listen.studies.manage import close_study, erase_listener, exclude_session
from tests.browser.listener import Tab
from tests.support.listening import path_of, small_study, tone, trial
from tests.support.sweeps import RESEARCHER


def positions():
    return sorted(Presentation.objects.values_list("position", flat=True))


def test_a_reload_resumes_at_the_same_trial_and_its_plays_still_count(page, hurried, live_server):
    tab = Tab.on(page, live_server, small_study())
    tab.answer()
    tab.sees("Trial 2 of 3")
    tab.until_unlocked()
    page.reload()
    tab.sees("Welcome back")
    tab.begin()
    tab.answer()
    tab.sees("Trial 3 of 3")
    assert list(Presentation.objects.order_by("position").values_list("plays", flat=True)) == [[1, 1], [2, 2]]


def test_a_second_tab_spoils_no_answer_in_the_first_and_either_catches_up(page, live_server):
    study = small_study()
    first = Tab.on(page, live_server, study)
    first.until_unlocked()
    second = Tab.on(page.context.new_page(), live_server, study)
    first.sees("playing in another tab")
    second.until_unlocked()
    first.page.keyboard.press("Enter")
    first.answer("1")
    first.sees("Trial 2 of 3")
    stored = list(Response.objects.values())
    second.sees("playing in another tab")
    second.page.keyboard.press("Enter")
    second.answer("2")
    second.sees("already saved")
    second.sees("Trial 2 of 3")
    assert list(Response.objects.values()) == stored


def test_an_answer_is_stored_once_through_a_dropped_network_a_proxys_404_and_a_lost_reply(
    page, hurried, live_server
):
    tab = Tab.on(page, live_server, small_study())
    tab.until_unlocked()
    page.context.set_offline(True)
    tab.answer()
    tab.sees("has not reached the server")
    tab.sees("Trial 1 of 3")
    assert positions() == []
    with page.expect_response(lambda response: response.status == 404):
        page.route("**/answer", lambda route: route.fulfill(status=404, json={"error": "no route"}), times=1)
        page.context.set_offline(False)
    tab.sees("Trial 2 of 3")
    expect(page.get_by_role("alert")).to_be_empty()
    assert positions() == [0]

    page.route("**/answer", lambda route: route.fetch() and route.abort(), times=1)
    tab.answer()
    tab.sees("Trial 3 of 3")
    assert positions() == [0, 1]


def test_a_lost_clip_does_not_hide_that_an_answer_is_unsent(page, hurried, live_server):
    held = []
    page.route("**/audio/1/1/0", lambda route: held.append(route))
    page.route("**/answer", lambda route: route.abort())
    tab = Tab.on(page, live_server, small_study())
    tab.answer()
    tab.sees("has not reached the server")
    page.route("**/audio/1/1/0", lambda route: route.abort())
    held.pop().abort()
    expect(page.get_by_role("alert")).to_contain_text("A clip did not arrive")
    tab.sees("has not reached the server")


def test_a_failed_download_unlocks_nothing_and_is_tried_again(page, hurried, live_server):
    held = []
    page.route("**/audio/1/0/1", lambda route: held.append(route))
    tab = Tab.on(page, live_server, small_study(trial()))

    def request():
        while not held:
            page.wait_for_timeout(20)
        return held.pop()

    request().abort()
    request().fulfill(status=404)
    request().fulfill(body="<h1>Log in to this network</h1>")
    tab.sees("did not arrive")
    page.keyboard.press("1")
    expect(tab.choices.first).to_be_disabled()
    request().continue_()
    tab.answer("2")
    tab.sees("Thank you")
    assert positions() == [0]


def test_a_clip_or_a_volume_sample_that_the_server_has_lost_gets_a_message(page, live_server):
    study = small_study(trial(b=(lost := tone(321))))
    lost.path.unlink()
    tab = Tab.on(page, live_server, study)
    tab.sees("A clip is missing on the server")

    study = small_study(trial(a=(lost := tone(322))))
    lost.path.unlink()
    page.goto(live_server.url + path_of(study.listeners.get()))
    tab.enter("continue")
    tab.sees("A clip is missing on the server")


def test_a_page_that_cannot_run_says_so_and_one_without_newer_features_runs(page, hurried, live_server):
    page.route("**/widgets/timeline.js", lambda route: route.abort())
    tab = Tab(page, live_server.url + path_of(small_study(trial()).listeners.get()))
    tab.sees("The test has not loaded")
    page.unroute("**/widgets/timeline.js")
    page.add_init_script(
        """delete window.BroadcastChannel;
        delete AbortSignal.prototype.throwIfAborted;
        Object.defineProperty(window, "localStorage", { get() { throw new Error("Forbidden"); } });"""
    )
    page.reload()
    tab.begin()
    tab.answer()
    tab.sees("Thank you")


def test_a_listener_whose_session_ends_under_them_is_told_why(page, hurried, live_server):
    endings = {
        "This test has closed": close_study,
        "does not open a test": lambda study: erase_listener(study.listeners.get()),
        "has ended your session": lambda study: exclude_session(
            study.listeners.get().sessions.get(), actor=RESEARCHER, reason="A bot"
        ),
    }
    tab = Tab(page, "about:blank")
    for words, end in endings.items():
        page.goto(live_server.url + path_of((study := small_study()).listeners.get()))
        tab.begin()
        tab.until_unlocked()
        end(study)
        tab.answer()
        tab.sees(words)
    assert positions() == []


@pytest.mark.services
def test_a_session_outlives_a_killed_server(page, installation, tmp_path):
    for name, hz in (("a", 440), ("b", 660)):
        soundfile.write(tmp_path / f"{name}.wav", 0.3 * np.sin(np.arange(8000) * 2 * np.pi * hz / 8000), 8000)
    (pairs := tmp_path / "pairs.csv").write_text("condition,a,b\npitch,a.wav,b.wav\npitch,b.wav,a.wav\n")
    installation.serve("--no-worker")
    tab = Tab(page, installation.json("study", "--pairs", pairs)["link"])
    tab.begin()
    tab.answer()
    tab.until_unlocked()
    installation.kill()
    tab.answer()
    tab.sees("has not reached the server")
    installation.serve("--no-worker")
    tab.sees("Trial 3 of")
    with closing(sqlite3.connect(installation.home / "earwitness.sqlite3")) as database:
        stored = database.execute("SELECT position FROM listen_presentation ORDER BY 1").fetchall()
    assert stored == [(0,), (1,)]
