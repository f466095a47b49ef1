import pytest

from listen.models import Listener, Sentinel, Study
from scoring.batches.storing import score_and_store
from scoring.concepts.policy import sign_off
from scoring.models import Batch
from tests.api.helpers import contents, early
from tests.support.listeners import listen
from tests.support.sweeps import RESEARCHER


@pytest.fixture
def promote(api, small):
    batch = score_and_store(small, actor=RESEARCHER)
    return lambda **body: api.post(f"batches/{batch.pk}/promote", **body)


def test_a_tokens_new_concept_waits_for_sign_off(api, small):
    batch = api.score(early(contents(small)))["batch"]
    assert "sign-off" in api.post(f"batches/{batch}/promote").json()["problems"][0]
    sign_off(Batch.objects.get(), actor=RESEARCHER)
    assert api.client.generic("POST", f"/api/batches/{batch}/promote").json()["promoted"] == ["steady"]


def test_promoting_twice_gives_one_pending_sentinel(api, promote):
    sentinel = promote().json()
    assert promote(names=["steady"]).json() == sentinel
    assert api.get("sentinels/pending").json() == [sentinel]
    assert (sentinel["trials"], Sentinel.objects.count()) == (12, 1)
    assert promote(names=["no-op"]).status_code == 422


def test_the_link_opens_the_sentinel_to_a_researcher_and_not_to_the_token(api, promote, researcher_client):
    reply = promote()
    listener = Listener.objects.get()
    assert listener.token not in reply.text + api.get("sentinels/pending").text
    assert api.client.get(reply.json()["link"]).url.startswith("/login/")
    assert researcher_client.get(reply.json()["link"]).url == listener.link


def test_an_alarm_shows_once_people_hear_nothing(api, promote):
    promote()
    assert [state["state"] for state in api.get("sentinels/states").json()] == ["ok"]
    assert api.get("alarms").json() == []
    listen(Study.objects.get(), accuracy=0.0)
    [alarm] = api.get("alarms").json()
    assert (alarm["concept"], alarm["promoted"]) == ("gloss", {"correct": 0, "trials": 6})
    assert api.get("sentinels/pending").json() == api.get("alarms?simulated=true").json() == []
