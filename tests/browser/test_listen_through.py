"""A trial cannot be answered until it has been heard."""

import pytest
from playwright.sync_api import expect

from listen.models import Presentation
from tests.browser.listener import Tab
from tests.support.listening import path_of, small_study, tone, trial


def test_keys_clicks_and_requests_do_nothing_until_every_clip_has_ended(page, live_server):
    study = small_study(trial(a=tone(440, seconds=30), b=tone(660, seconds=30), seconds=None))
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


def test_hearing_a_alone_is_not_enough(page, live_server):
    tab = Tab.on(page, live_server, small_study(trial(seconds=1)))
    tab.until_playing(2, then="document.querySelector('.choice').click()")
    tab.until_unlocked()
    assert not Presentation.objects.exists()


def test_a_refused_answer_is_followed_by_the_same_trial_again(page, live_server):
    tab = Tab.on(page, live_server, small_study(trial()))
    tab.until_unlocked()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("listen.sessions.answer.HEARD_SHARE", 1000)
        tab.answer()
        tab.sees("came too soon")
    tab.answer()
    tab.sees("Thank you")
    assert Presentation.objects.count() == 1


@pytest.mark.parametrize(
    ("interruption", "message"),
    [("contexts[0].suspend()", "The sound stopped"), ("document.getElementById('pause').click()", "Paused")],
)
def test_an_interrupted_clip_does_not_count_and_plays_again(page, live_server, interruption, message):
    tab = Tab.on(page, live_server, small_study(trial(seconds=1)))
    tab.until_playing(2, then=interruption)
    tab.sees(message)
    page.wait_for_timeout(1400)  # past the time at which B would have ended
    expect(page.locator(".choice").first).to_be_disabled()
    page.keyboard.press("Enter")
    tab.answer()
    tab.sees("Thank you")
    assert Presentation.objects.get().plays == [1, 2]


def test_a_context_that_is_suspended_between_trials_is_resumed(page, live_server):
    tab = Tab.on(page, live_server, small_study(trial(), trial()))
    tab.until_unlocked()
    page.evaluate("contexts[0].suspend()")
    tab.answer()
    tab.sees("Trial 2 of 2")
    tab.until_unlocked()
    assert page.evaluate("contexts.map((each) => [each.state, each.sampleRate])") == [["running", 22050]]


def test_afterwards_replays_are_free_and_a_switch_keeps_its_place(page, live_server):
    tab = Tab.on(page, live_server, small_study(trial(seconds=1)))
    tab.until_unlocked()
    page.evaluate(
        """async () => {
          const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
          const later = contexts[0].currentTime + 0.2;
          press("q");
          while (contexts[0].currentTime < later) await new Promise((resolve) => setTimeout(resolve, 5));
          press("w");
        }"""
    )
    replay, switch = tab.played()[-2:]
    assert replay["offset"] == 0 < switch["offset"]
    tab.answer()
    tab.sees("Thank you")
    assert Presentation.objects.get().plays == [2, 2]


def test_an_abx_trial_plays_x_last(page, live_server):
    tab = Tab.on(page, live_server, small_study(trial("abx", expected=1)))
    tab.until_unlocked()
    a, b, x = (clip["brightness"] for clip in tab.played()[-3:])
    page.get_by_role("button", name=f"X is {'AB'[[a, b].index(x)]}").click()
    tab.sees("Thank you")
    assert Presentation.objects.get().responses.get().value == 1


def test_a_preference_plays_unequal_clips_whole(page, live_server):
    long, short = tone(300, seconds=1.2, rate=16000, channels=1), tone(900, rate=48000)
    tab = Tab.on(page, live_server, small_study(trial("preference", a=long, b=short, seconds=None)))
    tab.until_unlocked()
    lengths = [clip["seconds"] for clip in tab.played()[-2:]]
    assert sorted(lengths) == pytest.approx([1, 1.2])
    page.get_by_role("button", name=f"Choose {'AB'[lengths.index(max(lengths))]}").click()
    tab.sees("Thank you")
    assert Presentation.objects.get().responses.get().value == 0


def test_a_phone_on_plain_http_can_take_the_test(page, live_server):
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


def test_a_crowd_listener_consents_resumes_and_gets_the_code_last(page, live_server):
    study = small_study(trial(), trial(), open_token="open", consent="I take part.", completion_code="C0DE")
    tab = Tab(page, f"{live_server.url}/join/open/?PROLIFIC_PID=007&STUDY_ID=s&SESSION_ID=x")
    tab.sees("I take part.")
    tab.begin()
    tab.answer()
    tab.sees("Trial 2 of 2")
    page.context.clear_cookies()
    page.reload()
    tab.begin()
    tab.answer()
    tab.sees("C0DE")
    assert study.listeners.get(external_id="007").sessions.get().presentations.count() == 2
