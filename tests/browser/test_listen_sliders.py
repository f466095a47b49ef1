"""The MUSHRA screen."""

import pytest
from playwright.sync_api import expect

from listen.models import Presentation
from tests.browser.listener import Tab, check_access
from tests.support.listening import small_study, tone, trial


def mushra(hidden, seconds=0.2):
    return small_study(trial("mushra", clips=[tone(440)] * (1 + hidden), seconds=seconds))


def test_a_trial_is_complete_only_when_all_is_heard_and_rated_with_one_at_100(page, live_server):
    held = []
    page.route("**/audio/1/0/2", lambda route: held.append(route), times=1)
    tab = Tab.on(page, live_server, mushra(2, seconds=1))
    tab.until("#reference.heard[data-state=playing]")
    expect(page.locator(".lane").last).to_have_attribute("data-state", "loading")
    held[0].continue_()

    # A slider whose clip is silent does not move. Its clip plays, from where the other was, and then it does.
    slider, track = page.get_by_role("slider", name="Rating of clip 1"), page.locator(".track").first
    quarter_down = {"x": 10, "y": track.bounding_box()["height"] / 4}
    track.click(position=quarter_down)
    tab.until("#bands + .lane[data-state=playing]")
    expect(slider).to_have_attribute("aria-valuetext", "Not rated yet")
    assert tab.played()[-1]["offset"] > 0
    track.click(position=quarter_down)
    expect(slider).to_have_attribute("aria-valuetext", "75, Good")
    page.locator(".thumb").first.click(position={"x": 10, "y": 3})  # taken by its edge, it stays
    tab.until("#bands + .lane.heard")
    page.keyboard.press("r")
    tab.until("#reference[data-state=playing]")
    page.keyboard.press("Home")
    expect(slider).to_have_value("75")

    # The ends of the loop stop half a second apart.
    page.get_by_role("slider", name="Start of the loop").press("End")
    tab.sees("Loop: 0.5 to 1.0 s")
    assert tab.played()[-1]["loop"] == pytest.approx([0.5, 1])

    page.reload()
    tab.begin()
    tab.sees("Still to play and rate: 2")
    expect(slider).to_have_value("75")
    tab.slide(2, 40)
    tab.sees("give at least one of them 100")
    page.keyboard.press("Enter")  # which leads to the best clip so far
    tab.slide(1, 100)
    assert not Presentation.objects.exists()
    page.keyboard.press("Enter")
    tab.sees("Thank you")
    shown = Presentation.objects.get()
    stored = dict(shown.responses.values_list("stimulus__index", "value"))
    assert [stored[index] for index in shown.order[1:]] == [100, 40]
    assert page.evaluate("localStorage.length") == 0


def test_eleven_sliders_pass_axe_and_on_a_phone_a_swipe_over_them_rates_nothing(page, live_server):
    tab = Tab.on(page, live_server, mushra(11))
    tab.slide(11, 20)
    tab.slide(3, 100)
    check_access(page)

    touch = page.context.new_cdp_session(page)
    touch.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    slider = page.get_by_role("slider", name="Rating of clip 3")

    def swipe(right, down):
        """From the middle of the slider whose clip plays."""
        box = slider.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1), ("touchEnd", 1)):
            point = {"x": x + share * right * box["width"], "y": y + share * down}
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})

    swipe(-0.2, 0)
    expect(slider).to_have_value("30")
    before = page.evaluate("scrollY")
    swipe(0, 100 if before else -100)
    page.wait_for_function("(before) => scrollY !== before", arg=before)
    expect(slider).to_have_value("30")
