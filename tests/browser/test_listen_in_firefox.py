"""A session in the Firefox on PATH, which decodes and schedules audio in its own way."""

import pytest

from listen.models import Presentation, Session
from tests.browser.firefox import open_firefox
from tests.browser.listener import Tab
from tests.support.listening import path_of, small_study, tone, trial
from tests.support.processes import wait_until

pytestmark = pytest.mark.services


@pytest.fixture
def page(tmp_path):
    with open_firefox(tmp_path) as opened:
        yield opened


def test_every_widget_plays_its_clips_and_takes_its_answer(page, live_server):
    clips = [tone(440), tone(660, rate=16000, channels=1), tone(880)]
    trials = [trial("mushra", "practice", clips=clips), trial("mos"), trial("damage", "broken", gains=[0])]
    tab = Tab(
        page, f"http://127.0.0.1:{live_server.thread.port}{path_of(small_study(*trials).listeners.get())}"
    )
    tab.begin()
    tab.slide(1, 100)
    tab.slide(2, 30)
    page.keyboard.press("Enter")
    for key in "43":
        tab.enter("begin-part")
        tab.until_unlocked()
        played = tab.played()[-5:]
        page.keyboard.press(key)
    wait_until(Session.objects.exclude(finished=None).exists)

    # Each is 0.2 s of a sine at 0.4, halved since the rates differ. The last is silence, and mostly filler.
    assert [clip["seconds"] for clip in played] == pytest.approx([0.2] * 5, abs=0.001)
    assert [clip["rms"] for clip in played] == pytest.approx([0.141] * 4 + [0], abs=0.005)
    stored = Presentation.objects.order_by("position", "responses__value").values_list("responses__value")
    assert [value for (value,) in stored] == [30, 100, 4, 2]
