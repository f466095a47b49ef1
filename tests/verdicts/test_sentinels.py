import itertools

import pytest
from django.urls import reverse
from django_tasks_db.models import DBTaskResult

from listen.results.analysis import describe
from listen.sentinels.status import clear_alarm, concept_state, concept_states, pending_sentinels
from listen.studies.manage import close_study, erase_listener, exclude_session
from listen.studies.promotion import promote
from scoring.actor import Actor
from scoring.inputs.errors import InputError
from tests.support.listeners import inattentive, listen
from tests.support.sweeps import RESEARCHER


@pytest.fixture
def sentinel(batch):
    """Makes the study of one more sentinel, answered with so many of the six promoted trials right."""
    passed = ("strong", "steady", "gentle")
    sets = (names for size in (1, 2, 3) for names in itertools.combinations(passed, size))

    def sentinel(right=None, *, simulated=False):
        study = promote(batch, actor=RESEARCHER, names=next(sets), simulated=simulated).study
        if right is not None:
            number = itertools.count()
            listen(study, lambda trial: not trial.condition.low_scorer and next(number) < right)
        return study

    return sentinel


def alarms_sent():
    messages = [job.args_kwargs["args"][0] for job in DBTaskResult.objects.all()]
    return [message for message in messages if message["event"] == "alarm"]


def test_a_sentinel_reports_counts_and_certifies_nothing(sentinel, batch, run):
    rows = describe(study := sentinel(6))["candidates"]
    assert "Promoted: strong." in run("verdicts", study.pk)
    assert {(row["verdict"], row["p"]) for row in rows} == {("counts only", None)}
    assert [(row["correct"], row["trials"]) for row in rows if not row["low_scorer"]] == [(6, 6)]
    state = concept_state(batch.concept)
    assert (state.state, str(state.promoted), str(state.low_scorers)) == ("ok", "6/6", "0/4")
    assert state.fisher_p == pytest.approx(1 / 210)


def test_a_drifting_score_raises_one_alarm_which_stays_until_it_is_cleared(sentinel, batch, settings):
    settings.WEBHOOK_URL = "http://127.0.0.1:9/never-called"  # no worker runs, so calls only queue
    states = []
    for right in (6, 3, 3, 6, 6):
        sentinel(right)
        states.append(concept_state(batch.concept).state)
    assert states == ["ok", "watch", "alarm", "alarm", "alarm"]
    assert concept_state(batch.concept).evidence == 0
    assert [message["url"] for message in alarms_sent()] == [
        settings.PUBLIC_URL + reverse("concept", args=[batch.concept_id])
    ]

    clear_alarm(batch.concept, actor=RESEARCHER, note="Ran a full study.")
    assert concept_state(batch.concept).state == "ok"
    sentinel(0)
    assert (concept_state(batch.concept).state, len(alarms_sent())) == ("alarm", 2)


def test_clearing_takes_a_researcher_and_a_note_and_resets_the_evidence(sentinel, batch):
    with pytest.raises(InputError, match="no alarm"):
        clear_alarm(batch.concept, actor=RESEARCHER, note="Early.")
    sentinel(0)
    for actor, note in ((RESEARCHER, "  "), (Actor("loop", is_token=True), "All fine.")):
        with pytest.raises(InputError):
            clear_alarm(batch.concept, actor=actor, note=note)
    clear_alarm(batch.concept, actor=RESEARCHER, note="New revision.")
    assert concept_state(batch.concept).evidence == 0
    sentinel(3)
    assert concept_state(batch.concept).evidence == pytest.approx(2.02, abs=0.005)


def test_erasing_the_listener_does_not_lower_an_alarm(sentinel, batch):
    erase_listener(sentinel(0).listeners.get())
    assert concept_state(batch.concept).state == "alarm"


def test_only_the_first_valid_session_is_evidence_and_ends_the_wait(sentinel, batch):
    study, abandoned = sentinel(), sentinel()
    close_study(abandoned)
    listen(study, 0, rating=inattentive)
    assert [each.study for each in pending_sentinels()] == [study]
    listen(study, 1)
    listen(study, 0)
    assert not pending_sentinels()
    assert str(concept_state(batch.concept).promoted) == "6/6"


def test_a_sentinel_stops_waiting_when_its_candidate_is_refuted(sentinel):
    sentinel().sentinel.promoted.get().confirmations.create(status="refuted", checks=[])
    assert not pending_sentinels()


def test_simulated_sentinels_never_pool_with_people(sentinel, batch, settings, django_assert_num_queries):
    settings.WEBHOOK_URL = "http://127.0.0.1:9/never-called"
    sentinel(6)
    sentinel(0, simulated=True)
    with django_assert_num_queries(4):
        states = [(state.simulated, state.state, str(state.promoted)) for state in concept_states()]
    assert states == [(False, "ok", "6/6"), (True, "alarm", "0/6")]
    assert alarms_sent() == []


def test_the_concept_page_shows_the_chart_and_clears_the_alarm(sentinel, batch, researcher_client):
    sentinel(0, simulated=True)
    page, chart, clear = (
        reverse(name, args=[batch.concept_id]) for name in ("concept", "sentinel-chart", "clear-alarm")
    )
    assert f"{chart}?simulated" in researcher_client.get(page).text

    assert "say what was found" in researcher_client.post(clear, {"simulated": 1}, follow=True).text
    response = researcher_client.post(clear, {"simulated": 1, "note": "<b>Relabelled</b>"}, follow=True)
    assert "&lt;b&gt;Relabelled" in response.text
    assert concept_state(batch.concept, simulated=True).state == "ok"
    drawn = researcher_client.get(f"{chart}?simulated").text
    assert all(f">{word}" in drawn for word in ("watch", "alarm", "cleared", "Simulated sentinels"))


@pytest.mark.parametrize("erased", [False, True])
def test_an_alarm_that_a_good_session_held_off_is_raised_when_it_goes(sentinel, batch, settings, erased):
    settings.WEBHOOK_URL = "http://127.0.0.1:9/never-called"
    _, good, last = [sentinel(right).listeners.get() for right in (3, 6, 3)]
    assert concept_state(batch.concept).state == "watch"
    if erased:
        erase_listener(good)
    else:
        exclude_session(good.sessions.get(), actor=RESEARCHER, reason="Knew the answers")
    erase_listener(last)
    assert (concept_state(batch.concept).state, len(alarms_sent())) == ("alarm", 1)
