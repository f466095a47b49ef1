"""Whatever goes wrong, no answer is lost or doubled, and the listener is not left stuck."""

import sqlite3
from contextlib import closing

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect

from listen.models import Presentation
from listen.studies.manage import close_study, erase_listener
from tests.browser.listener import Tab
from tests.support.listening import path_of, small_study, tone, trial


def positions():
    return sorted(Presentation.objects.values_list("position", flat=True))


def test_a_reload_resumes_at_the_same_trial_and_its_plays_still_count(page, live_server):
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


def test_a_second_tab_takes_over_and_the_first_catches_up(page, live_server):
    study = small_study()
    first = Tab.on(page, live_server, study)
    first.until_unlocked()
    second = Tab.on(page.context.new_page(), live_server, study)
    second.answer("1")
    second.answer("1")
    second.until_unlocked()
    stored = list(Presentation.objects.values())
    first.sees("playing in another tab")
    first.page.keyboard.press("Enter")
    first.answer("2")
    first.sees("already saved")
    first.sees("Trial 3 of 3")
    assert list(Presentation.objects.values()) == stored


def test_an_answer_waits_out_a_dropped_network_and_a_proxys_404(page, live_server):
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


def test_an_answer_whose_reply_is_lost_is_stored_once(page, live_server):
    tab = Tab.on(page, live_server, small_study())
    page.route("**/answer", lambda route: route.fetch() and route.abort(), times=1)
    tab.answer()
    tab.sees("Trial 2 of 3")
    assert positions() == [0]


def test_a_double_press_answers_one_trial(page, live_server):
    tab = Tab.on(page, live_server, small_study())
    sent = []
    page.on("request", lambda request: request.url.endswith("/answer") and sent.append(request))
    tab.until_unlocked()
    tab.choices.first.dblclick()
    tab.sees("Trial 2 of 3")
    tab.until_unlocked()
    assert (len(sent), positions()) == (1, [0])


@pytest.mark.parametrize("failure", [None, {"status": 404}, {"body": "<h1>Log in to this network</h1>"}])
def test_a_failed_download_unlocks_nothing_and_is_tried_again(page, live_server, failure):
    page.route("**/audio/1/0/1", lambda route: route.fulfill(**failure) if failure else route.abort())
    tab = Tab.on(page, live_server, small_study(trial()))
    tab.until(".clip:nth-child(2)[data-state=loading]")
    tab.sees("did not arrive")
    page.keyboard.press("1")
    expect(tab.choices.first).to_be_disabled()
    page.unroute("**/audio/1/0/1")
    tab.answer("2")
    tab.sees("Thank you")
    assert positions() == [0]


def test_a_clip_that_the_server_has_lost_ends_the_wait_with_a_message(page, live_server):
    study = small_study(trial(b=(lost := tone(321))))
    lost.path.unlink()
    Tab.on(page, live_server, study).sees("A clip is missing on the server")


def test_a_page_that_cannot_run_says_so_and_one_without_newer_features_runs(page, live_server):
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


def test_a_study_that_closes_in_mid_session_says_so(page, live_server):
    tab = Tab.on(page, live_server, study := small_study())
    tab.until_unlocked()
    close_study(study)
    tab.answer()
    tab.sees("This test has closed")


def test_a_listener_who_is_erased_in_mid_session_is_told_that_the_link_is_gone(page, live_server):
    tab = Tab.on(page, live_server, study := small_study())
    tab.until_unlocked()
    erase_listener(study.listeners.get())
    tab.answer()
    tab.sees("does not open a test")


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
        assert database.execute("SELECT position FROM listen_presentation ORDER BY 1").fetchall() == [
            (0,),
            (1,),
        ]
