from tests.browser.listener import Tab, check_access
from tests.sessions.test_questionnaire import QUESTIONS
from tests.support.listening import path_of, small_study, trial


def test_every_screen_passes_axe_and_fits_the_width(page, hurried, live_server):
    question = {"question": "Which is more " + "Glossy" * 12 + "?", "hint": "bright, shiny"}
    study = small_study(
        trial("direction", "practice", **question),
        trial("cmos"),
        trial("damage", "zero"),
        consent="I take part.",
        instructions="Sit still.",
        questionnaire=QUESTIONS,
        completion_code="C0DE",
        completion_url="https://crowd.example/done",
    )
    tab = Tab(page, live_server.url + path_of(study.listeners.get()))
    check_access(page)
    page.route("**/audio/1/0/1", lambda route: route.abort())
    tab.enter("continue")
    tab.sees("Set your volume")
    check_access(page)
    tab.enter("start")
    tab.until(".clip:nth-child(2)[data-state=loading]")
    tab.sees("did not arrive")
    check_access(page)
    page.unroute("**/audio/1/0/1")
    tab.until_unlocked()
    page.keyboard.press("p")
    tab.sees("Paused")
    check_access(page)
    page.keyboard.press("Enter")
    tab.answer()
    tab.sees("intended answer")
    check_access(page)
    tab.enter("practised")
    tab.sees("Part 2 of 3")
    check_access(page)
    for key in "g1":
        tab.until_answerable()
        check_access(page)
        tab.answer(key)
    tab.sees("A few last questions")
    check_access(page)
    page.get_by_label("How <old>?").fill("34")
    page.get_by_label("In-ear").check()
    page.get_by_role("button", name="Finish").click()
    tab.sees("Thank you")
    check_access(page)
