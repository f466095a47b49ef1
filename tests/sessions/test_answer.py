from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from listen.models import Presentation, Session
from listen.sessions.answer import Outcome, start_session, submit
from listen.studies.manage import close_study, offer_retake
from tests.support.listening import Taker, let_time_pass, small_study, tone, trial

pytestmark = pytest.mark.django_db


def test_an_answer_is_stored_with_its_time_and_plays_and_the_next_trial_comes_back():
    taker = Taker.of(small_study())
    let_time_pass()
    reply = taker.send(taker.body(1) | {"response_ms": 1234, "plays": [2, 5]}).json()
    assert (reply["outcome"], reply["trial"]["count"]) == ("stored", "Trial 2 of 3")
    assert list(Presentation.objects.values_list("position", "milliseconds", "plays")) == [(0, 1234, [2, 5])]


def test_the_stored_choice_is_the_clip_that_was_shown_under_the_button():
    Taker.of(small_study(*[trial()] * 4)).finish(choice=0)
    stored = Presentation.objects.values_list("order", "responses__value")
    assert sorted(stored) == [([0, 1], 0)] * 2 + [([1, 0], 1)] * 2


@pytest.mark.parametrize(("method", "audio_seconds"), [("damage", 20), ("forced", 40), ("abx", 60)])
def test_an_answer_needs_95_percent_of_the_audio_to_have_passed(method, audio_seconds):
    taker = Taker.of(small_study(*[trial(method, seconds=20)] * 2))
    for step in (0, 1):
        let_time_pass(0.85 * audio_seconds)
        refusal = taker.send(taker.body())
        assert (refusal.status_code, taker.state["outcome"], taker.trial["step"]) == (409, "early", step)
        let_time_pass(0.1 * audio_seconds)
        assert taker.send(taker.body()).status_code == 200


def test_opening_a_second_tab_does_not_make_the_first_tabs_answer_early():
    taker = Taker.of(small_study(trial(seconds=20)))
    let_time_pass()
    taker.start()
    assert taker.send(taker.body()).json()["outcome"] == "stored"


def mushra_taker(seconds):
    return Taker.of(small_study(trial("mushra", clips=[tone(440)] * 4, seconds=seconds)))


@pytest.mark.parametrize(("seconds", "needed"), [(10, 4 * 3), (2, 4 * 2)])
def test_ratings_need_three_seconds_of_each_clip_or_all_of_it(seconds, needed):
    taker = mushra_taker(seconds)
    let_time_pass(0.8 * needed)
    assert taker.send(taker.body([100, 0, 55])).json()["outcome"] == "early"
    let_time_pass(0.2 * needed)
    assert taker.send(taker.body([100, 0, 55])).json()["outcome"] == "stored"
    shown = Presentation.objects.get()
    stored = dict(shown.responses.values_list("stimulus__index", "value"))
    assert [stored[index] for index in shown.order[1:]] == [100, 0, 55]


def test_ratings_that_are_not_whole_and_on_the_scale_with_one_at_100_are_refused():
    taker = mushra_taker(1)
    wrong = [
        [99, 0, 5],
        [100, 101, 5],
        [100, -1, 5],
        [100, 5],
        [100] * 4,
        [100, 5.5, 5],
        [100, None, 5],
        [],
        0,
    ]
    for sent in wrong:
        assert taker.answer(sent).status_code == 400
        assert taker.state["error"].startswith("ratings:")
    assert not Presentation.objects.exists()


def test_a_clock_that_was_set_back_costs_one_more_hearing():
    taker = Taker.of(small_study())
    let_time_pass(-3600)
    assert taker.send(taker.body()).json()["outcome"] == "early"
    assert taker.answer().json()["outcome"] == "stored"


def test_a_second_sending_is_acknowledged_at_once_and_changes_nothing():
    taker = Taker.of(small_study())
    body = taker.body(0)
    taker.answer(0)
    before = list(Presentation.objects.values())
    again = taker.send(body | {"choice": 1})
    assert (again.status_code, taker.state["outcome"], taker.trial["step"]) == (200, "duplicate", 1)
    assert list(Presentation.objects.values()) == before


def test_the_last_answer_can_be_sent_again_even_after_closing():
    taker = Taker.of(study := small_study(trial()))
    body = taker.body()
    taker.answer()
    close_study(study)
    assert taker.send(body).json()["outcome"] == "duplicate"


@pytest.mark.parametrize("change", [{"step": 1}, {"step": 10**30}, {"attempt": 2}])
def test_an_answer_out_of_order_is_refused_with_the_current_trial(change):
    taker = Taker.of(small_study())
    let_time_pass()
    refusal = taker.send(taker.body() | change)
    assert (refusal.status_code, taker.state["outcome"], taker.trial["step"]) == (409, "out of order", 0)
    assert not Presentation.objects.exists()


def test_nothing_can_follow_the_last_answer():
    taker = Taker.of(small_study(trial()))
    body = taker.body()
    taker.answer()
    assert taker.send(body | {"step": 1}).json()["outcome"] == "out of order"


def test_a_malformed_answer_is_refused_naming_its_field():
    taker = Taker.of(small_study())
    let_time_pass()
    wrong = {
        "choice": [2, -1, "0", True, None],
        "plays": [[1], [1, 0], "x"],
        "response_ms": [1.5],
        "step": [None],
    }
    for field, values in wrong.items():
        for value in values:
            assert taker.send(taker.body() | {field: value}).status_code == 400
            assert taker.state["error"].startswith(f"{field}:")
    for body in (b"", b"[]", b"\xff", b"[" * 10_000):
        assert taker.send(body).status_code == 400
    assert not Presentation.objects.exists()


def test_an_answer_after_a_pause_of_months_is_stored():
    taker = Taker.of(small_study())
    let_time_pass()
    assert taker.send(taker.body() | {"response_ms": 10**11}).json()["outcome"] == "stored"


def test_a_closed_study_takes_no_more_answers():
    taker = Taker.of(study := small_study())
    close_study(study)
    assert taker.answer().status_code == 409
    assert (taker.state["outcome"], taker.trial, Presentation.objects.count()) == ("closed", None, 0)


@pytest.mark.django_db(transaction=True)
def test_racing_requests_store_one_answer():
    start_session(small_study().listeners.get())
    let_time_pass()

    def race(session):
        try:
            return submit(session, 1, 0, 0, response_ms=1, plays=[1, 1])
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        outcomes = list(pool.map(race, [Session.objects.get() for _ in range(4)]))
    assert sorted(outcomes) == [Outcome.DUPLICATE] * 3 + [Outcome.STORED]
    assert (Presentation.objects.count(), Session.objects.get().position) == (1, 1)


def test_a_failure_in_judging_leaves_the_last_trial_to_be_answered_again(monkeypatch):
    taker = Taker.of(small_study(trial()))
    monkeypatch.setattr("listen.methods.attention.count_controls", lambda responses: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        taker.answer()
    assert (Presentation.objects.count(), Session.objects.get().position) == (0, 0)


def test_only_the_practice_trial_gives_feedback():
    taker = Taker.of(small_study(trial("direction", "practice"), trial("direction"), trial("direction")))
    order = Session.objects.get().plan[0][1]
    assert taker.answer().json()["feedback"]["intended"] == order.index(0)
    assert "feedback" not in taker.answer().json()


def test_a_missed_control_voids_the_session_and_the_retake_opens_from_the_same_link():
    taker = Taker.of(study := small_study(trial("damage", "broken", gains=[0])))
    stale = taker.body(0)
    taker.finish(choice=0)
    assert "broken control" in Session.objects.get().why_void
    assert "Thank you" in taker.page().text

    offer_retake(study.listeners.get())
    assert "once more" in taker.page().text
    let_time_pass()
    assert taker.send(stale).json()["outcome"] == "out of order"
    taker.finish(choice=2)
    retake = Session.objects.get(attempt=2)
    assert (bool(retake.finished), retake.void_reason) == (True, "")


def test_an_answer_takes_four_queries(django_assert_max_num_queries):
    taker = Taker.of(small_study())
    taker.answer()
    let_time_pass()
    savepoint_and_release = 2
    with django_assert_max_num_queries(4 + savepoint_and_release):
        taker.send(taker.body())
