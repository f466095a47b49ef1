"""A whole round with a stand-in for Prolific, which follows its documentation.

It sends each participant to the study's address with the three placeholders filled in, and takes them back at
`/submissions/complete?cc=CODE`. A submission that is screened out or returned makes room for another person.
"""

import csv
import io
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qs, urlsplit

import pytest

from listen.models import Presentation
from listen.results.participants import participants_csv
from tests.browser.listener import Tab
from tests.support.listening import small_study, trial

PLACEHOLDERS = "?PROLIFIC_PID={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}&SESSION_ID={{%SESSION_ID%}}"
STATUSES = {"C1DONE": "AWAITING REVIEW", "C2OUT": "SCREENED OUT", "C3NO": "RETURNED"}


class Prolific(BaseHTTPRequestHandler):
    def do_GET(self):
        site, url = self.server, urlsplit(self.path)
        query = {name: value for name, (value,) in parse_qs(url.query).items()}
        if url.path == "/studies/start":
            site.participant = pid = query["as"]
            address = site.study_url
            for name, value in {"PROLIFIC_PID": pid, "STUDY_ID": "st1", "SESSION_ID": f"sub-{pid}"}.items():
                address = address.replace(f"{{{{%{name}%}}}}", value)
            self.send_response(302)
            self.send_header("Location", address)
        else:
            if url.path == "/submissions/complete":
                site.submissions[site.participant] = STATUSES[query["cc"]]
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b"Back on the platform")


@pytest.fixture
def prolific():
    with ThreadingHTTPServer(("127.0.0.1", 0), Prolific) as site:
        site.url, site.submissions = f"http://127.0.0.1:{site.server_port}", {}
        Thread(target=site.serve_forever, daemon=True).start()
        yield site
        site.shutdown()


def take_round(tab, *, on_headphones):
    """Of the headphone check. Without headphones, this listener always picks a noise with no tone."""
    tab.sees("Example: noise with the tone")
    tab.enter("begin-part")
    for _ in range(6):
        tab.until_unlocked()
        tab.page.keyboard.press("q")  # which would play a clip again in any other trial
        noises = tab.played()[-3:]
        assert [noise["seconds"] for noise in noises] == pytest.approx([1] * 3)
        tab.answer(str(1 + [noise["earsDiffer"] for noise in noises].index(on_headphones)))


def test_one_place_goes_to_the_first_who_consents_and_passes(page, hurried, live_server, prolific):
    back = f"{prolific.url}/submissions/complete?cc="
    study = small_study(
        trial(),
        open_token="open",
        listener_cap=1,
        consent="I take part.",
        headphone_check=True,
        completion_url=f"{back}C1DONE",
        screen_out_url=f"{back}C2OUT",
        screen_out_code="C2OUT",
        no_consent_url=f"{back}C3NO",
        no_consent_code="C3NO",
    )
    prolific.study_url = f"{live_server.url}/join/open/{PLACEHOLDERS}"
    tab = Tab(page, f"{prolific.url}/studies/start?as=shy")

    def arrive(pid):
        page.goto(f"{prolific.url}/studies/start?as={pid}")
        tab.begin()

    def go_back(code):
        tab.sees(code)
        page.get_by_role("link", name="Finish and go back").press("Enter")
        tab.sees("Back on the platform")

    page.get_by_role("button", name="I do not want to take part").click()
    go_back("C3NO")

    arrive("deaf")
    take_round(tab, on_headphones=False)
    tab.sees("second try")
    take_round(tab, on_headphones=False)
    go_back("C2OUT")

    arrive("good")
    take_round(tab, on_headphones=True)
    tab.sees("You passed the headphone check")
    assert list(Presentation.objects.values_list("plays", flat=True)) == [[1, 1, 1]] * 18
    tab.enter("begin-part")
    tab.answer()
    tab.sees("Back on the platform")  # with no code to copy, the page goes there by itself

    page.goto(f"{prolific.url}/studies/start?as=late")
    tab.sees("return your submission")

    assert prolific.submissions == {"shy": "RETURNED", "deaf": "SCREENED OUT", "good": "AWAITING REVIEW"}
    _, *rows = csv.DictReader(io.StringIO("".join(participants_csv(study))))
    assert [(row["external_id"], row["SESSION_ID"], row["owed"]) for row in rows] == [
        ("shy", "sub-shy", "nothing"),
        ("deaf", "sub-deaf", "screen-out reward"),
        ("good", "sub-good", "full reward"),
    ]
