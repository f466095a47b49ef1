from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import F

from listen.models import Listener, Session
from tests.support.listening import Taker, small_study

pytestmark = pytest.mark.django_db

LINK = "/join/open/"


def joined():
    return Listener.objects.filter(joined=True)


def test_each_browser_becomes_one_listener_and_is_remembered_by_cookie():
    small_study(open_token="open")
    first, second = Taker(LINK), Taker(LINK)
    first.start()
    first.answer()
    second.start()
    assert "Welcome back" in first.page().text
    first.start()
    assert (first.trial["step"], second.trial["step"], joined().count()) == (1, 0, 2)


def test_a_lost_reply_makes_no_second_listener():
    small_study(open_token="open")
    taker = Taker(LINK)
    cookie = taker.page().cookies["listener"].value
    for _ in range(2):
        taker.client.cookies["listener"] = cookie
        taker.start()
    assert joined().count() == 1


def test_prolifics_three_ids_are_kept_and_the_same_id_resumes_elsewhere():
    small_study(open_token="open")
    first = Taker(LINK, "?PROLIFIC_PID=5f2a&STUDY_ID=s1&SESSION_ID=x9&other=dropped")
    assert 'data-start="/join/open/start?PROLIFIC_PID=5f2a&amp;STUDY_ID=s1' in first.page().text
    first.start()
    first.answer()
    again = Taker(LINK, "?PROLIFIC_PID=5f2a")
    again.start()
    assert again.trial["step"] == 1
    assert joined().values_list("external_id", "parameters").get() == (
        "5f2a",
        {"STUDY_ID": "s1", "SESSION_ID": "x9"},
    )


def test_ids_stay_text_and_tell_apart_people_who_share_a_browser():
    small_study(open_token="open", id_parameter="worker")
    taker = Taker(LINK)
    for worker in ("007", "7", "7.0", "007"):
        taker.query = f"?worker={worker}"
        taker.start()
    assert list(joined().values_list("external_id", flat=True)) == ["007", "7", "7.0"]


@pytest.mark.parametrize(
    "query", ["", "?id=", "?id=%20", "?id=a%00b", "?id={{%25ID%25}}", "?id=" + "x" * 201]
)
def test_a_link_without_a_usable_id_says_so(query):
    small_study(open_token="open", id_parameter="id")
    taker = Taker(LINK, query)
    assert "lacks your participant ID" in taker.page().text
    assert taker.start().status_code == 410
    assert not joined().exists()


def test_a_full_study_turns_away_newcomers_and_no_one_else():
    small_study(open_token="open", listener_cap=1)
    early, late = Taker(LINK), Taker(LINK)
    assert late.page().status_code == 200
    early.start()
    assert late.start().status_code == 410
    assert "is full" in late.page().text
    assert early.page().status_code == early.start().status_code == 200


@pytest.mark.django_db(transaction=True)
def test_a_rush_cannot_pass_the_cap_or_join_one_id_twice():
    small_study(open_token="open", listener_cap=3)

    def join(number):
        try:
            return Taker(LINK, f"?PROLIFIC_PID={number // 2}").start().status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(join, range(8)))
    assert sorted(statuses) == [200] * 6 + [410] * 2
    assert joined().count() == Session.objects.count() == 3


def test_newcomers_past_the_rate_limit_wait_for_a_minute(settings):
    settings.JOINS_PER_MINUTE = 2
    small_study(open_token="open")
    takers = [Taker(LINK) for _ in range(3)]
    assert [taker.start().status_code for taker in takers] == [200, 200, 429]
    assert takers[0].start().status_code == 200
    Listener.objects.update(created=F("created") - timedelta(seconds=61))
    assert takers[2].start().status_code == 200


def test_the_completion_code_and_address_appear_only_after_the_last_answer():
    taker = Taker.of(small_study(completion_code="C0DE", completion_url="https://crowd.example/done"))
    while taker.trial:
        seen = f"{taker.page().serialize()} {taker.start().serialize()} {taker.answer().serialize()}"
        assert "C0DE" not in seen
        assert "crowd.example" not in seen
    thanks = taker.page()
    assert "C0DE" in thanks.text
    assert 'href="https://crowd.example/done"' in thanks.text
    assert "Refresh" not in thanks


def test_a_completion_address_alone_is_followed_by_itself():
    taker = Taker.of(small_study(completion_url="https://crowd.example/done?cc=A1"))
    taker.finish()
    assert taker.page()["Refresh"] == "3; url=https://crowd.example/done?cc=A1"
