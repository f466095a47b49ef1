"""A key or a tap does what the listener meant by it, and no more."""

from playwright.sync_api import expect

from listen.models import Presentation, Session
from tests.browser.listener import Tab
from tests.support.listening import path_of, small_study, trial


def test_space_scrolls_a_long_consent_and_a_double_tap_passes_one_screen(page, live_server):
    study = small_study(consent="I take part.\n\n" * 80)
    tab = Tab(page, live_server.url + path_of(study.listeners.get()))
    tab.until("#continue[aria-disabled=false]")
    page.keyboard.press("Space")
    page.wait_for_function("() => scrollY > 0")
    assert not Session.objects.exists()

    # Whatever the server's pace, the second tap comes 0.2 s after the first, where Start now is.
    page.evaluate(
        """async () => {
          const tap = (id, value) => {
            const event = new MouseEvent("click", { bubbles: true, detail: 1, clientY: 500 });
            document.getElementById(id).dispatchEvent(Object.defineProperty(event, "timeStamp", { value }));
          };
          tap("continue", 0);
          while (document.getElementById("volume").hidden) await new Promise(requestAnimationFrame);
          tap("start", 200);
        }"""
    )
    expect(page.locator("#volume")).to_be_visible()
    page.get_by_role("button", name="Start").click()
    tab.sees("Trial 1 of 3")


def test_keys_work_on_a_cyrillic_layout_and_a_held_enter_answers_once(page, hurried, live_server):
    tab = Tab(page, live_server.url + path_of(small_study(*[trial("abx")] * 3).listeners.get()))
    tab.enter("continue")
    expect(page.locator("#coming kbd")).to_have_text(["Q", "W", "E", "1", "2", "P"])
    tab.enter("start")
    tab.until_unlocked()
    expect(page.locator(":focus")).to_have_id("question")
    for key, code in (("й", "KeyQ"), ("з", "KeyP")):
        page.dispatch_event("body", "keydown", {"key": key, "code": code})
    tab.sees("Paused")
    page.keyboard.press("Enter")

    tab.choices.first.focus()
    page.keyboard.down("Enter")
    tab.sees("Trial 2 of 3")
    tab.until_unlocked()
    tab.choices.first.focus()
    page.keyboard.down("Enter")  # while it is down, this repeats
    expect(page.locator(".chosen")).to_have_count(0)
    assert Presentation.objects.get().plays == [2, 1, 1]


def test_on_a_phone_on_its_side_the_answers_are_in_view(page, hurried, live_server):
    page.set_viewport_size({"width": 640, "height": 320})
    hint = "Glossy: bright and shiny.\nThe opposite is Matte: dull."
    trials = [trial("direction", hint=hint), trial("cmos", text="A line that is read."), trial("damage")]
    tab = Tab.on(page, live_server, small_study(*trials))
    for key in "1g1":
        tab.until_answerable()
        expect(tab.choices.last).to_be_in_viewport(ratio=1)
        tab.answer(key)


def test_a_double_click_answers_one_trial(page, live_server):
    tab = Tab.on(page, live_server, small_study())
    sent = []
    page.on("request", lambda request: request.url.endswith("/answer") and sent.append(request))
    tab.until_unlocked()
    tab.choices.first.dblclick()
    tab.sees("Trial 2 of 3")
    tab.until_unlocked()
    assert len(sent) == Presentation.objects.count() == 1
