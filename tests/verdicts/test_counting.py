from listen.results.analysis import describe
from listen.results.eligibility import counted_listeners, standings
from listen.sessions.answer import start_session
from listen.studies.manage import add_listener, close_study, exclude_session, offer_retake
from tests.support.listeners import inattentive, listen
from tests.support.sweeps import RESEARCHER


def heard(study):
    data = describe(study)
    return data["candidates"][0]["correct"], data["candidates"][0]["trials"], data["provisional"]


def test_void_and_unfinished_sessions_count_for_nothing_and_a_retake_does(study):
    (void,) = listen(study, 0, rating=inattentive)
    unfinished = start_session(add_listener(study))
    assert heard(study) == (0, 0, True)
    assert describe(study)["sessions"] == {"counted": 0, "void": 1, "unfinished": 1}
    assert describe(study)["doubts"] == ["1 session void. Missed 2 of 2 broken controls."]

    offer_retake(void.listener)
    (retake,) = listen(study, 1, listeners=void.listener)
    assert standings(study) == {void.pk: "void", unfinished.pk: "unfinished", retake.pk: "counted"}
    assert heard(study) == (11, 11, False)
    assert describe(study)["answers"] == 2 * study.trial_count


def test_only_a_listeners_first_valid_session_counts(new_study):
    study = new_study("strong", listeners=2)
    (first,) = listen(study, 1)
    first.listener.sessions.create(attempt=2, plan=first.plan)
    (second,) = listen(study, 0, listeners=first.listener)
    assert standings(study) == {first.pk: "counted", second.pk: "spare"}
    assert heard(study) == (11, 11, True)


def test_verdicts_are_fixed_on_the_first_to_finish_and_the_next_replaces_one_excluded(new_study):
    study = new_study("strong", listeners=2)
    slow = start_session(study.listeners.first())
    first, _ = listen(study, 1, listeners=2)
    listen(study, 0, listeners=slow.listener)
    assert heard(study) == (22, 22, False)

    exclude_session(first, actor=RESEARCHER, reason="knew the answers")
    assert heard(study) == (11, 22, False)
    assert describe(study)["sessions"] == {"counted": 2, "void": 0, "unfinished": 0, "excluded": 1}


def test_closing_fixes_the_verdicts_on_those_who_have_finished(new_study):
    study, other = new_study("strong", listeners=3), new_study("strong")
    listen(study, 1)
    listen(other, 1, listeners=2)
    close_study(study)
    listen(study, 0)
    assert heard(study) == (11, 11, False)
    assert counted_listeners([study, other]) == {study.pk: 1, other.pk: 1}


def test_a_flagged_session_counts_and_says_why(study):
    listen(study, lambda trial: trial.role != "repeat")
    assert heard(study) == (10, 11, False)
    assert describe(study)["doubts"] == ["1 session flagged, but counted. Only 0 of 1 repeats consistent."]


def test_a_verdict_needs_a_far_smaller_p_until_the_plan_is_met_and_when_closed_short(new_study):
    def verdict(study):
        (row,) = describe(study)["candidates"]
        return row["verdict"], row["marks"], row["disagreements"]

    met, short = new_study("strong"), new_study("strong", listeners=2)
    for study in (met, short):
        listen(study, lambda trial: trial.role != "repeat")
    assert verdict(met) == ("audible", [], [])
    assert verdict(short) == ("not established", ["needs p ≤ 0.005"], [])
    close_study(short)
    assert verdict(short) == ("not established", ["needs p ≤ 0.005"], [])
    assert "closed with 1 of its 2 planned" in describe(short)["cautions"][0]


def test_from_four_listeners_on_repeats_are_counted_but_not_tested(new_study):
    study = new_study("strong", listeners=4)
    listen(study, lambda trial: trial.role == "repeat" or trial.side == "plus", listeners=4)
    (row,) = describe(study)["candidates"]
    assert (row["correct"], row["trials"], row["p"]) == (24, 44, 0.5)
