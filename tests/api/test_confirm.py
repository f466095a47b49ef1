import shutil

import pytest

from earwitness.jobs import files, running
from earwitness.jobs.worker import Worker
from earwitness.models import Job
from scoring.batches import confirming
from scoring.batches.storing import score_and_store
from scoring.clips.store import Intake
from scoring.concepts.policy import set_neutral_captions
from scoring.models import Candidate, Concept, Confirmation
from tests.api.helpers import contents, early, later, zip_of
from tests.support.sweeps import RESEARCHER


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


def test_a_winner_stays_confirmed_after_the_same_sweep_is_uploaded_again(api, small):
    batch = api.score(early(contents(small)))["batch"]
    assert api.confirm(batch, files=api.send(later(contents(small))))["status"] == "confirmed"
    assert api.score(early(contents(small)))["batch"] == batch
    assert api.confirm(batch)["status"] == "confirmed"


@pytest.fixture
def twins(small):
    """The files of a sweep in which `twin` has the same clips as `steady`."""
    files = contents(small, variants=[{"name": "steady"}, {"name": "twin"}])
    return files | {path.replace("steady", "twin"): data for path, data in files.items()}


@pytest.mark.parametrize("with_sweep", [False, True])
def test_later_clips_serve_every_candidate_that_they_are_of(api, twins, with_sweep):
    batch = api.score(early(twins))["batch"]
    sent = (
        {"files": api.send(twins), "sweep": "sweep.yaml"} if with_sweep else {"files": api.send(later(twins))}
    )
    job = api.finish(api.post(f"batches/{batch}/confirm", name="twin", **sent))
    assert job["notes"] == (
        [] if with_sweep else ["The clips for steady are kept. Confirm each to use them."]
    )
    api.score(early(twins))
    assert api.confirm(batch)["status"] == "confirmed"


def test_a_trainers_config_and_loose_files_are_passed_over_and_named(api, small, researcher_client):
    batch = api.score(early(contents(small)))["batch"]
    stray = {"config.yaml": b"lr: 1e-4", "slider_zero.wav": b"", "steady-seed21/hparams.yaml": b"rank: 8"}
    page = f"/candidates/{Candidate.objects.get(batch=batch, name='steady').pk}/upload/"
    assert "No clip is in a folder" in researcher_client.post(page, {"zip": zip_of(stray)}).text
    job = researcher_client.post(page, {"zip": zip_of(stray | later(contents(small)))})["Location"]
    Worker().drain()
    assert Confirmation.objects.get().status == "confirmed"
    assert f"renders: {', '.join(stray)}." in researcher_client.get(job, follow=True).text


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


def test_a_worker_that_was_taken_for_dead_adds_no_second_attempt(job, monkeypatch):
    keep = Intake.keep

    def overtaken(intake, hashes):
        monkeypatch.setattr(Intake, "keep", keep)
        running.run_job.call(job)
        return keep(intake, hashes)

    monkeypatch.setattr(Intake, "keep", overtaken)
    running.run_job.call(job)
    assert (Job.objects.get().state, Job.objects.get().confirmation) == ("done", Confirmation.objects.get())
