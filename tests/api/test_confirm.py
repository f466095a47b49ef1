import shutil

import pytest

from earwitness.jobs import files, running
from earwitness.models import Job
from scoring.batches import confirming
from scoring.batches.schemas import ConfirmationJson
from scoring.batches.storing import score_and_store
from scoring.concepts.policy import set_neutral_captions
from scoring.contract.results import from_json
from scoring.inputs.errors import InputError
from scoring.models import Concept, Confirmation
from tests.api.helpers import contents, early, later, zip_of
from tests.support.sweeps import RESEARCHER


def test_holdout_clips_that_came_with_the_sweep_are_used(api, small):
    confirmation = api.confirm(api.score(contents(small))["batch"])
    assert from_json(ConfirmationJson, confirmation).status == "confirmed"


def test_later_folders_add_up_over_uploads(api, small):
    sent = contents(small, clips="../renders")
    tree = {
        f"renders/{path}": data
        for path, data in sent.items()
        if "-seed22/" not in path and "-long" not in path
    }
    tree["sweeps/a.yaml"] = tree.pop("renders/sweep.yaml")
    batch = api.finish(api.post("sweeps", sweep="sweeps/a.yaml", files=api.send(tree)))["batch"]

    long_only = {path: data for path, data in sent.items() if "-long/" in path}
    assert api.confirm(batch, files=api.send(long_only))["status"] == "incomplete"
    rest = zip_of({path: data for path, data in sent.items() if "-seed22/" in path}, "Later/")
    job = api.finish(api.client.post(f"/api/batches/{batch}/confirm/zip", {"name": "steady", "zip": rest}))
    assert api.get(f"confirmations/{job['confirmation']}").json()["status"] == "confirmed"


def test_clips_that_were_tidied_away_are_asked_for(api, small):
    batch = api.score(contents(small))["batch"]
    shutil.rmtree(files.folder())
    job = api.finish(api.post(f"batches/{batch}/confirm", name="steady"))
    assert "no longer on the server" in job["problems"][0]
    assert api.confirm(batch, files=api.send(later(contents(small))))["status"] == "confirmed"


def test_only_a_passed_candidate_is_queued(api, small):
    batch = api.score(early(contents(small)))["batch"]
    for name, message in ("no-op", "is vetoed"), ("stedy", "Did you mean 'steady'"):
        assert message in api.post(f"batches/{batch}/confirm", name=name).json()["problems"][0]


def test_a_token_is_held_to_neutral_captions_that_it_cannot_read(api, small):
    batch = score_and_store(small, actor=RESEARCHER).pk
    set_neutral_captions(Concept.objects.get(), {"plain": "a planted prompt"}, actor=RESEARCHER)
    confirmation = api.confirm(batch)
    assert confirmation["status"] == "incomplete"
    replies = [api.get(path).text for path in (f"batches/{batch}?rungs=true", "batches", "sentinels/states")]
    assert "planted" not in str([confirmation, replies])


@pytest.fixture
def job(api, small):
    batch = score_and_store(small, actor=RESEARCHER).pk
    return api.post(f"batches/{batch}/confirm", name="steady").json()["job"]


def test_a_worker_that_dies_just_after_recording_an_attempt_leaves_one(job, monkeypatch):
    def die(hashes):
        raise SystemExit

    monkeypatch.setattr(confirming, "free_clips", die)
    with pytest.raises(SystemExit):
        running.run_job.call(job)
    running.run_job.call(job)
    assert Job.objects.get().confirmation == Confirmation.objects.get()


def test_a_worker_that_was_taken_for_dead_adds_no_second_attempt(job):
    overtaken = Job.objects.get()
    running.run_job.call(job)
    with pytest.raises(InputError, match="Another worker"):
        running._confirm(overtaken, overtaken.candidate)
    assert Job.objects.get().confirmation == Confirmation.objects.get()
