"""Cancelling a job, and revising a concept from a job's page."""

import pytest

from earwitness.jobs import files
from earwitness.jobs.worker import Worker
from earwitness.models import Job
from scoring.batches import storing
from scoring.models import Batch, Clip, Revision
from tests.api.helpers import contents, early
from tests.support.sweeps import RESEARCHER


@pytest.fixture
def job(api, small):
    return api.post("sweeps", sweep="sweep.yaml", files=api.send(early(contents(small)))).json()["job"]


def cancel_before(monkeypatch, owner, name, api, job):
    """Returns the job's states, as they are just after each cancelling."""
    original, states = getattr(owner, name), []

    def patched(*args, **kwargs):
        states.append(api.post(f"jobs/{job}/cancel").json()["state"])
        return original(*args, **kwargs)

    monkeypatch.setattr(owner, name, patched)
    return states


def test_a_waiting_job_that_is_cancelled_never_runs(api, job):
    assert api.post(f"jobs/{job}/cancel").json()["state"] == "refused"
    Worker().drain()
    assert (Batch.objects.count(), Job.objects.get().problems) == (
        0,
        ["The job was cancelled by token gpu-box."],
    )


def test_a_running_job_stops_and_stores_nothing(api, job, monkeypatch):
    states = cancel_before(monkeypatch, storing, "open_sweep", api, job)
    Worker().drain()
    assert (states, api.get(f"jobs/{job}").json()["state"]) == (["running"], "refused")
    assert (Batch.objects.count(), Clip.objects.count(), list(files.folder().glob("job-*"))) == (0, 0, [])


def test_a_job_that_is_cancelled_too_late_says_what_it_stored(api, job, monkeypatch):
    cancel_before(monkeypatch, storing, "add_batch", api, job)
    Worker().drain()
    done = api.post(f"jobs/{job}/cancel").json()
    assert (done["state"], done["batch"], done["problems"]) == ("done", Batch.objects.get().pk, [])


def test_an_old_refusal_cannot_undo_a_later_revision(api, small, researcher_client):
    def refused(unit):
        return f"/jobs/{api.score(early(contents(small, unit=unit)))['job']}/"

    storing.score_and_store(small, actor=RESEARCHER)
    first, second, third = refused(1.25), refused(1.5), refused(1.75)
    # Both forms are sent before either job runs.
    jobs = [researcher_client.post(page, {"reason": "A longer unit"})["Location"] for page in (first, second)]
    Worker().drain()
    assert "differs from revision 2" in researcher_client.get(jobs[1]).text
    researcher_client.post(jobs[1], {"reason": "Longer still"})
    Worker().drain()

    for page in first, third:
        shown = researcher_client.post(page, {"reason": "From a page that was left open"}).text
        assert ("Already revised" in shown, "Revise and score" in shown) == (True, False)
    again = researcher_client.post(f"{third}score/")["Location"]
    Worker().drain()
    assert "differs from revision 3" in researcher_client.get(again).text
    assert [each.frozen.settings["unit"] for each in Revision.objects.all()] == [1, 1.25, 1.5]
