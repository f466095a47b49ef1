import json
import os
import shutil
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from earwitness.jobs import files, running, submitting
from earwitness.jobs.tidying import tidy
from earwitness.jobs.worker import Worker
from earwitness.models import Job, Upload
from scoring.batches.schemas import BatchJson, batch_json
from scoring.batches.storing import score_and_store
from scoring.contract.results import from_json
from scoring.models import Batch, Clip, Revision
from tests.api.helpers import contents, early, later, sha256, zip_of
from tests.support.sweeps import RESEARCHER


def waiting():
    return {path.name for path in files.folder().iterdir()}


def test_an_uploaded_sweep_is_the_batch_that_score_would_store(api, small, settings):
    job = api.score(contents(small))
    assert (job["state"], job["step"], job["total"] > 0) == ("done", "measuring", True)
    reply = api.get(f"batches/{job['batch']}")
    assert reply.json() == batch_json(score_and_store(small, actor=RESEARCHER))
    assert str(settings.CLIPS_ROOT) not in reply.text
    detailed = from_json(BatchJson, api.get(f"batches/{job['batch']}?rungs=true").json())
    assert [(each.status, len(each.rungs)) for each in detailed.candidates] == [
        ("passed", 12),
        ("vetoed", 12),
    ]
    lists = [
        api.get(f"batches?{query}").json()
        for query in ("concept=GLOSS", "concept=x", f"before={job['batch']}")
    ]
    assert [len(each) for each in lists] == [1, 0, 0]


def test_a_zip_gives_the_same_batch_and_nothing_is_kept_twice(api, small):
    sent = contents(small)
    job = api.finish(api.client.post("/api/sweeps/zip", {"zip": zip_of(sent, "Mes essais/")}))
    assert waiting() == {sha256(sent["sweep.yaml"]), *map(sha256, later(sent).values())}
    assert api.missing(sent) == []
    assert api.score(sent)["batch"] == job["batch"] == Batch.objects.get().pk


def test_bytes_that_do_not_match_their_hash_are_not_kept(api):
    reply = api.put(b"these", claimed=sha256(b"those"))
    assert (reply.status_code, waiting()) == (422, set())


def test_several_files_travel_in_one_request(api):
    def put(query):
        return api.client.put(f"/api/files/many?{query}", b"onethree")

    parts = {"a": b"one", "b": b"", "c": b"three"}
    assert [put(query).status_code for query in ("size=3", "size=9&size=-1", "")] == [422] * 3
    assert put("size=3&size=0&size=5").json()["hashes"] == list(map(sha256, parts.values()))
    assert api.missing(parts) == []


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-2] + b"!!"], ids=["emptied", "altered"]
)
def test_a_file_that_was_damaged_while_waiting_is_not_scored_and_is_asked_for_again(api, small, damage):
    sent = early(contents(small))
    hashes = api.send(sent)
    damaged = hashes["null-seed31/slider_zero.wav"]
    (files.folder() / damaged).write_bytes(damage(sent["null-seed31/slider_zero.wav"]))
    job = api.finish(api.post("sweeps", sweep="sweep.yaml", files=hashes))
    assert "null-seed31/slider_zero.wav is damaged" in job["problems"][0]
    assert api.missing(sent) == [damaged]


def test_a_stored_clip_that_was_altered_is_not_scored_in_a_later_upload(api, small):
    sent = early(contents(small))
    assert api.score(sent)["state"] == api.score(sent)["state"] == "done"
    data = sent["null-seed31/slider_zero.wav"]
    Clip.objects.get(hash=sha256(data)).path.write_bytes(data[:-2] + b"!!")

    assert "null-seed31/slider_zero.wav is damaged" in api.score(sent)["problems"][0]


@pytest.mark.parametrize("key", ["clips", "checkpoints"])
@pytest.mark.parametrize("is_absolute", [True, False])
def test_a_sweep_can_name_nothing_outside_its_upload(api, small, key, is_absolute):
    outside = str(small.parent) if is_absolute else os.path.relpath(small.parent, files.folder() / "job")
    job = api.score({"sweep.yaml": contents(small, **{key: outside})["sweep.yaml"]})
    assert job["state"] == "refused"
    assert job["problems"][0].startswith(f"sweep.yaml: {key} ")
    assert not Clip.objects.exists()


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"files": {"../sweep.yaml": sha256(b"")}}, "not a path inside"),
        ({"files": {"other.yaml": sha256(b"")}}, "not among the files"),
        ({"files": {"sweep.yaml": sha256(b"never sent")}}, "lacks 1 of the files"),
        ({"files": {"sweep.yaml": "../../secret-key"}}, "body.files.sweep.yaml: String should match"),
        ({"files": {"sweep.yaml": sha256(b"")}, "reason": "mine"}, "'reason' is not known"),
    ],
)
def test_a_bad_listing_is_refused_at_once(api, body, message):
    api.put(b"")
    reply = api.post("sweeps", sweep="sweep.yaml", **body)
    assert (reply.status_code, Job.objects.count()) == (422, 0)
    assert message in reply.json()["problems"][0]


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("[" * 100_000, 400),
        (json.dumps({"hashes": [[]] * 400_000}), 400),
        (json.dumps({"sweep": "a", "files": dict.fromkeys(range(1000), "")}), 422),
        (json.dumps(dict.fromkeys(range(1000))), 422),
    ],
    ids=["deep", "many values", "many bad hashes", "many unknown keys"],
)
def test_a_mass_of_bad_json_gets_one_problem(api, body, status):
    reply = api.client.post("/api/sweeps", body, content_type="application/json")
    assert (reply.status_code, len(reply.json()["problems"])) == (status, 1)


@pytest.mark.parametrize("paths", [["a", "a/b"], ["a/b/c", "a"]])
def test_a_path_that_is_both_file_and_folder_is_refused(api, paths):
    assert "clashes" in api.score(dict.fromkeys(["sweep.yaml", *paths], b""))["problems"][0]


def test_a_token_cannot_change_a_frozen_measurement(api, small):
    api.score(early(contents(small)))
    job = api.score(early(contents(small, unit=0.5)))
    assert (job["state"], job["needs_revision"], Revision.objects.count()) == ("refused", True, 1)


def test_a_token_sees_no_researchers_job(api):
    job = submitting.score_later(Upload(sweep="a.yaml"), actor=RESEARCHER)
    assert api.get(f"jobs/{job.pk}").status_code == 404


def test_a_job_that_meets_a_bug_fails_without_showing_it(api, monkeypatch):
    monkeypatch.setattr(running, "_score", lambda *_: {}["planted"])
    job = api.score({"sweep.yaml": b""})
    assert job["state"] == "failed"
    assert "planted" not in str(job)


def test_a_waiting_job_says_whether_any_worker_runs(api):
    job = api.post("sweeps", sweep="a.yaml", files=api.send({"a.yaml": b""})).json()
    assert (job["state"], job["lacks_worker"]) == ("waiting", True)
    Worker().beat()
    assert not api.get(f"jobs/{job['job']}").json()["lacks_worker"]


def test_uploads_leave_room_on_the_disk(api, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=files.SPARE_BYTES + 5))
    replies = api.put(b"123456"), api.client.post("/api/sweeps/zip", {"zip": zip_of({"a.yaml": b""})})
    assert ([reply.status_code for reply in replies], waiting()) == ([507, 507], set())
    assert api.put(b"12345").status_code == 204


def test_the_queue_has_an_end(api, monkeypatch):
    monkeypatch.setattr(submitting, "MAX_UNFINISHED", 1)
    hashes = api.send({"a.yaml": b""})
    assert [api.post("sweeps", sweep="a.yaml", files=hashes).status_code for _ in "12"] == [202, 429]


def test_old_leftovers_go_but_not_what_a_waiting_job_needs(api):
    api.score({"sweep.yaml": b"refused"})
    api.send({"a": b"abandoned", "b": b"asked about"})
    api.post("sweeps", sweep="a.yaml", files=api.send({"a.yaml": b"waiting"}))
    (files.folder() / "job-killed" / "clips").mkdir(parents=True)
    long_ago = timezone.now() - timedelta(days=31)
    DBTaskResult.objects.finished().update(finished_at=long_ago)
    for path in files.folder().iterdir():
        os.utime(path, (long_ago.timestamp(),) * 2)
    api.missing({"b": b"asked about"})
    tidy()
    assert waiting() == {sha256(b"waiting"), sha256(b"asked about")}
    assert Job.objects.get().upload == Upload.objects.get(sweep="a.yaml") == Upload.objects.get()


def test_revising_on_a_tokens_upload_does_not_let_it_reword_the_question(api, small, researcher_client):
    first = score_and_store(small, actor=RESEARCHER)
    concept = first.sweep["concept"] | {"plus": {"label": "Glossy", "hint": "the one that clicks"}}
    job = api.score(contents(small, unit=1.25, concept=concept))
    researcher_client.post(f"/jobs/{job['job']}/", {"reason": "A longer unit"})
    Worker().drain()
    revised = Batch.objects.latest("pk")
    assert (revised.revision.number, revised.spec.concept) == (2, first.spec.concept)
