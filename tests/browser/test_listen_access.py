import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.listener import Tab
from tests.support.listening import path_of, small_study, trial


@pytest.mark.parametrize(("scheme", "width"), [("light", 1100), ("dark", 360)])
def test_every_screen_passes_axe_and_fits_the_width(page, live_server, scheme, width):
    def check():
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") <= width

    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 720})
    question = {"question": "Which is more " + "Glossy" * 12 + "?", "hint": "bright, shiny"}
    study = small_study(
        trial("direction", "practice", **question),
        trial("damage", "zero"),
        consent="I take part.",
        completion_code="C0DE",
        completion_url="https://crowd.example/done",
    )
    tab = Tab(page, live_server.url + path_of(study.listeners.get()))
    check()
    page.route("**/audio/1/0/1", lambda route: route.abort())
    tab.enter("continue")
    tab.sees("Set your volume")
    check()
    tab.enter("start")
    tab.until(".clip:nth-child(2)[data-state=loading]")
    tab.sees("did not arrive")
    check()
    page.unroute("**/audio/1/0/1")
    tab.until_unlocked()
    page.keyboard.press("p")
    tab.sees("Paused")
    check()
    page.keyboard.press("Enter")
    tab.answer()
    tab.sees("intended answer")
    check()
    tab.enter("practised")
    tab.sees("Part 2 of 2")
    check()
    tab.enter("begin-part")
    tab.until_unlocked()
    check()
    tab.answer()
    tab.sees("Thank you")
    check()
    page.goto(f"{live_server.url}/listen/nobody/")
    check()
