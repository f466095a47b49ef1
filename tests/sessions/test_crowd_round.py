"""Places under the cap, the ways out of a study, and what each participant is owed."""

import csv
import io

import pytest

from listen.models import Listener, Presentation, Session
from listen.results.participants import participants_csv
from listen.studies.manage import close_study, exclude_session, offer_retake
from tests.sessions.test_headphone_check import take_round
from tests.support.listening import Taker, let_time_pass, small_study, trial
from tests.support.sweeps import RESEARCHER

pytestmark = pytest.mark.django_db

CODES = {"completion_code": "DONE1", "screen_out_code": "OUT22", "no_consent_code": "NO333"}


def visitor(name):
    return Taker("/join/open/", f"?PROLIFIC_PID={name}&SESSION_ID=s-{name}")


def started(name):
    taker = visitor(name)
    assert taker.start().status_code == 200
    return taker


def decline(taker, **fields):
    return taker.client.post(f"{taker.home}decline{taker.query}", fields, follow=True)


def exclude(name):
    exclude_session(Session.objects.get(listener__external_id=name), actor=RESEARCHER, reason="A bot")


def fail_the_check(taker):
    take_round(taker, misses=1)
    take_round(taker, misses=1)


def participants(study):
    rows = csv.DictReader(io.StringIO("".join(participants_csv(study)).removeprefix("\ufeff")))
    return {row["external_id"]: row for row in rows}


@pytest.mark.parametrize(
    "leave",
    [fail_the_check, decline, lambda taker: exclude("first"), lambda taker: let_time_pass(3600)],
    ids=["screened out", "withdrew", "excluded", "idle"],
)
def test_a_place_comes_free_for_one_replacement(leave):
    small_study(open_token="open", listener_cap=1, headphone_check=True)
    first = started("first")
    assert "return your submission" in visitor("second").page().text
    leave(first)
    started("second")
    assert visitor("third").start().status_code == 410


def test_someone_who_finished_keeps_their_place_and_someone_who_was_idle_may_come_back():
    small_study(open_token="open", listener_cap=1)
    idle = started("idle")
    let_time_pass(3600)
    started("done").finish()
    let_time_pass(10**6)
    assert visitor("late").start().status_code == 410
    assert idle.start().status_code == idle.answer().status_code == 200


def test_declining_gives_the_no_consent_code_and_can_be_undone_while_there_is_room():
    small_study(open_token="open", listener_cap=1, **CODES)
    taker = visitor("shy")
    for _ in range(2):
        assert "NO333" in decline(taker).text
    assert (taker.start().status_code, Session.objects.count()) == (410, 0)
    other = started("other")
    assert "is full" in decline(taker, undo="").text
    decline(other)
    assert "A listening test" in decline(taker, undo="").text
    assert taker.start().status_code == 200


def test_a_stale_page_cannot_decline_away_a_finished_session():
    taker = Taker.of(small_study(**CODES))
    taker.finish()
    assert "DONE1" in decline(taker).text
    assert Listener.objects.get().declined is None


@pytest.mark.parametrize(
    ("stop", "words"),
    [
        (lambda taker, study: exclude("a"), "has ended your session"),
        (lambda taker, study: close_study(study), "paid for your time"),
        (lambda taker, study: decline(taker), "not taking part"),
    ],
)
def test_a_session_that_was_stopped_takes_nothing_more_and_says_so(stop, words):
    study = small_study(open_token="open", **CODES)
    taker = started("a")
    taker.answer()
    clip = taker.trial["clips"][0]["url"]
    stop(taker, study)
    assert (taker.answer().status_code, taker.trial, Presentation.objects.count()) == (409, None, 1)
    assert taker.client.get(clip).status_code == 404
    assert words in taker.page().text
    assert "DONE1" not in taker.page().text


def test_every_participant_is_listed_with_what_they_are_owed():
    study = small_study(trial("damage", "broken"), trial(), open_token="open", headphone_check=True, **CODES)
    take_round(idle := started("idle"), misses=0)
    let_time_pass(3600)
    fail_the_check(deaf := started("deaf"))
    assert "OUT22" in deaf.page().text
    take_round(careless := started("careless"), misses=0)
    careless.finish(choice=0)
    assert participants(study)["careless"]["standing"] == "void"
    offer_retake(study.listeners.get(external_id="careless"))
    offer_retake(study.listeners.get(external_id="deaf"))
    decline(visitor("shy"))
    started("bot"), started("busy")
    exclude("bot")

    def owed():
        return {name: (row["status"], row["owed"], row["code"]) for name, row in participants(study).items()}

    assert owed() == {
        "": ("not started", "nothing", ""),
        "idle": ("timed out", "nothing", ""),
        "deaf": ("screened out", "screen-out reward", "OUT22"),
        "careless": ("completed", "full reward", "DONE1"),
        "shy": ("declined", "nothing", "NO333"),
        "bot": ("stopped", "time spent", ""),
        "busy": ("active", "not yet known", ""),
    }
    assert [participants(study)["bot"][column] for column in ("SESSION_ID", "reason")] == ["s-bot", "A bot"]
    close_study(study)
    assert (owed()["busy"], owed()["idle"]) == (("stopped", "time spent", ""), ("timed out", "nothing", ""))
    assert owed()["deaf"] == ("screened out", "screen-out reward", "OUT22")
    told = {idle: "return your submission", deaf: "OUT22", careless: "DONE1", visitor("busy"): "be paid"}
    assert [words for taker, words in told.items() if words not in taker.page().text] == []
