import pytest

from listen.studies.manage import close_study
from listen.studies.options import Setup
from listen.studies.promotion import promote
from listen.studies.sliders import create_study
from scoring.batches.confirming import confirm
from scoring.models import Screen
from tests.overview.reading import raise_alarm, read, reworded, score, words
from tests.support.listeners import listen
from tests.support.sweeps import RESEARCHER


@pytest.fixture
def attention(researcher_client):
    return lambda: [words(item) for item in read(researcher_client, "/").select("#attention + ul li")]


def test_an_empty_site_says_what_to_do_first(researcher_client):
    page = read(researcher_client, "/")
    assert "earwitness score" in words(page.main)
    assert page.main.find("a", href="/upload/")


def test_a_sentinel_needs_attention_until_it_is_heard(batch, attention):
    assert attention() == []
    sentinel = promote(batch, actor=RESEARCHER)
    [item] = attention()
    assert "Waits for a listener: 12 trials" in item
    listen(sentinel.study)
    assert attention() == []


def test_a_study_needs_attention_while_it_runs(batch, attention):
    study = create_study([batch], actor=RESEARCHER, names=["strong"], setup=Setup(listeners=3))
    listen(study)
    [item] = attention()
    assert "1 of 3 listeners" in item
    close_study(study)
    assert attention() == []


def test_alarms_come_first_and_a_simulated_one_says_so(db, renders, attention):
    first, _ = reworded(renders)
    raise_alarm(first, simulated=True)
    Screen.objects.create(name="policies", source="dumps", outcome="reorder", registration_json={})
    alarm, reorder, captions = attention()
    assert alarm.startswith("alarm gloss simulated")
    assert reorder.startswith("reorder policies")
    assert captions.startswith("sign-off gloss 1 batch")


def test_only_a_confirmed_candidate_is_called_a_winner(researcher_client, renders):
    batch = score(renders)
    assert "winner" not in words(read(researcher_client, "/").select_one("#batches"))
    confirm(batch.candidates.get(name="strong"), actor=RESEARCHER)
    assert "2 of 2 strong winner" in words(read(researcher_client, "/").select_one("#batches"))
