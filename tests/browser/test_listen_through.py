"""A trial cannot be answered until it has been heard."""

import pytest
from playwright.sync_api import expect

from listen.models import Presentation, Response
from tests.browser.listener import Tab
from tests.support.listening import path_of, small_study, tone, trial


def test_keys_clicks_and_requests_do_nothing_until_every_clip_has_ended(page, live_server):
    study = small_study(trial(a=tone(440, seconds=30, rate=8000), b=tone(660, rate=8000), seconds=None))
    tab = Tab.on(page, live_server, study)
    tab.until_playing(1)
    for key in ("1", "2", "w", "q"):
        page.keyboard.press(key)
    tab.choices.first.click(force=True)
    tab.choices.first.evaluate("button => { button.setAttribute('aria-disabled', false); button.click(); }")
    answer = {"attempt": 1, "step": 0, "choice": 0, "response_ms": 1, "plays": [1, 1]}
    refusal = page.request.post(f"{page.url}answer", data=answer)
    assert (refusal.status, refusal.json()["outcome"]) == (409, "early")
    expect(page.locator(".clip").first).to_have_attribute("data-state", "playing")
    expect(page.locator(".chosen")).to_have_count(0)
    assert not Presentation.objects.exists()


def test_a_clip_that_is_paused_or_interrupted_does_not_count_and_plays_again(page, live_server):
    tab = Tab.on(page, live_server, small_study(trial(seconds=0.6)))
    press = "document.querySelector('{}').click();".format
    for interruption, message in (
        ("contexts[0].suspend()", "The sound stopped"),
        (press("#pause"), "Paused"),
    ):
        tab.until_playing(2, then=press(".choice") + interruption)  # hearing A alone is not enough
        tab.sees(message)
        page.wait_for_timeout(1000)  # past the time at which B would have ended
        expect(page.locator(".choice").first).to_be_disabled()
        page.evaluate(f"void setTimeout(() => {{ {press('#hold .main')} }}, 200)")
    tab.answer()
    tab.sees("Thank you")
    assert Presentation.objects.get().plays == [1, 3]


def test_an_early_answer_is_followed_by_the_same_trial_again(page, hurried, live_server, monkeypatch):
    tab = Tab.on(page, live_server, small_study(trial()))
    with monkeypatch.context() as patch:
        patch.setattr("listen.sessions.answer.HEARD_SHARE", 1000)
        tab.answer()
        tab.sees("came too soon")
    tab.answer()
    tab.sees("Thank you")
    assert Presentation.objects.count() == 1


def test_afterwards_a_replay_wakes_the_sound_and_a_switch_keeps_its_place(page, live_server):
    tab = Tab.on(page, live_server, small_study(trial(seconds=0.8)))
    tab.until_unlocked()
    page.evaluate(
        """async () => {
          await contexts[0].suspend();
          const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
          const later = contexts[0].currentTime + 0.1;
          press("q");
          while (contexts[0].currentTime < later) await new Promise((resolve) => setTimeout(resolve, 5));
          press("w");
        }"""
    )
    replay, switch = tab.played()[-2:]
    assert replay["offset"] == 0 < switch["offset"]
    assert page.evaluate("contexts.map((each) => [each.state, each.sampleRate])") == [["running", 22050]]
    tab.answer()
    tab.sees("Thank you")
    assert Presentation.objects.get().plays == [2, 2]


def test_abx_plays_x_last_and_a_preference_plays_unequal_clips_whole(page, hurried, live_server):
    long, short = tone(300, seconds=1.2, rate=16000, channels=1), tone(900, rate=48000)
    study = small_study(
        trial("abx", "practice", expected=1), trial("preference", a=long, b=short, seconds=None)
    )
    tab = Tab.on(page, live_server, study)
    tab.until_unlocked()
    a, b, x = (clip["brightness"] for clip in tab.played()[-3:])
    page.get_by_role("button", name=f"X is {'AB'[[a, b].index(x)]}").click()
    tab.enter("practised")
    tab.until_answerable()
    lengths = [clip["seconds"] for clip in tab.played()[-2:]]
    assert sorted(lengths) == pytest.approx([1, 1.2])
    page.get_by_role("button", name=f"Choose {'AB'[lengths.index(max(lengths))]}").click()
    tab.sees("Thank you")
    assert dict(Response.objects.values_list("presentation__position", "value")) == {0: 1, 1: 0}


def test_a_phone_on_plain_http_can_take_the_test(page, hurried, live_server):
    site = "http://studio.test"
    page.route(
        f"{site}/**",
        lambda route: route.fulfill(
            response=route.fetch(url=route.request.url.replace(site, live_server.url))
        ),
    )
    page.set_viewport_size({"width": 360, "height": 640})
    tab = Tab(page, site + path_of(small_study(trial()).listeners.get()))
    assert page.evaluate("isSecureContext") is False
    tab.begin()
    tab.answer()
    tab.sees("Thank you")
    page.unroute_all(behavior="wait")
