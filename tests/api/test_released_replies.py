"""Every key that version 0.1.0's API gave is still there, for the programs that read it."""

from scoring.batches.schemas import ConfirmationJson
from scoring.concepts.policy import sign_off
from scoring.contract.results import from_json
from scoring.models import Batch
from tests.api.helpers import contents
from tests.support.listeners import listen
from tests.support.sweeps import RESEARCHER

RELEASED = {
    "job": "job state step done total lacks_worker problems needs_revision batch confirmation",
    "batch": "batch sweep concept revision contract host captions_approved axis null retrain_floor notes",
    "candidate": "name role status failed rank score effect gates problems notes confirmation",
    "summary": "batch sweep concept created",
    "confirmation": "status batch candidate attempt checks",
    "sentinel": "study batch concept promoted trials simulated link",
    "state": "concept state simulated evidence promoted low_scorers fisher_p sentinels",
    "reading": "study batch finished promoted low_scorers evidence",
}


def test_a_training_loop_from_scoring_to_the_sentinels_evidence(api, small):
    replies = {"job": api.score(contents(small))}
    batch = Batch.objects.get()
    sign_off(batch, actor=RESEARCHER)
    replies["batch"] = api.get(f"batches/{batch.pk}").json()
    replies["candidate"] = replies["batch"]["candidates"][0]
    [replies["summary"]] = api.get("batches").json()
    replies["confirmation"] = api.confirm(batch.pk)
    replies["sentinel"] = api.post(f"batches/{batch.pk}/promote").json()
    listen(batch.sentinels.get().study)
    [replies["state"]] = api.get("sentinels/states").json()
    [replies["reading"]] = replies["state"]["sentinels"]
    lost = {name: set(keys.split()) - replies[name].keys() for name, keys in RELEASED.items()}
    assert lost == {name: set() for name in RELEASED}
    assert from_json(ConfirmationJson, replies["confirmation"]).status == "confirmed"
