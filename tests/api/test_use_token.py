import io
import re

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from earwitness.accounts import tokens
from earwitness.jobs.worker import Worker
from earwitness.models import Job, Token
from earwitness.workbench.api.site import api as ninja_api
from scoring.models import Batch
from tests.api.helpers import contents


def run(*arguments):
    output = io.StringIO()
    call_command("token", *arguments, stdout=output)
    return output.getvalue()


def status(secret):
    return Client().get("/api/token", headers={"Authorization": f"Bearer {secret}"}).status_code


def test_a_token_works_until_it_is_revoked_and_is_never_stored(researcher):
    secret = run("add", "gpu").strip()
    assert "never used" in run("list")
    assert (status(secret), status(secret[:-1]), status(Token.objects.get().hash)) == (200, 401, 401)
    assert "last used" in run("list")
    assert secret[3:] not in str(Token.objects.values()[0])
    run("revoke", "gpu")
    assert status(secret) == 401


def test_a_token_ends_with_its_researcher(researcher, secret):
    researcher.delete()
    assert (status(secret), Token.objects.count()) == (401, 0)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["add", "gpu-box"], "already a token"),
        (["add", "x" * 41], "1 to 40 characters"),
        (["add", "new", "--researcher", "nobody"], "no researcher named"),
        (["revoke", "gpubox"], "Did you mean 'gpu-box'"),
        (["revoke"], "Say which"),
    ],
)
def test_the_command_says_what_is_wrong(secret, arguments, message):
    with pytest.raises(CommandError, match=message):
        run(*arguments)


def test_the_page_shows_a_secret_once_and_revokes_it(researcher_client):
    made = researcher_client.post("/tokens/", {"name": "<b>gpu</b>"}).text
    secret = re.search('id="secret">(.+?)<', made)[1]
    again = researcher_client.get("/tokens/").text
    assert status(secret) == 200
    assert secret not in again
    assert "&lt;b&gt;gpu" in again
    researcher_client.post(revoke := f"/tokens/{Token.objects.get().pk}/revoke/")
    assert status(secret) == 401
    assert "already been revoked" in researcher_client.post(revoke, follow=True).text


def test_no_call_takes_a_login_in_place_of_a_token(researcher_client):
    paths = ninja_api.get_openapi_schema()["paths"]
    assert len(paths) > 10
    for path, methods in paths.items():
        for method in methods:
            assert researcher_client.generic(method.upper(), re.sub("{.*}", "1", path)).status_code == 401


def test_a_token_opens_no_page(api):
    for path in "/", "/tokens/", "/upload/", "/jobs/1/", "/studies/", "/api/docs":
        assert api.client.get(path).url.startswith("/login/")


def test_the_schema_is_for_tokens_and_researchers(api, researcher_client):
    clients = api.client, researcher_client, Client()
    assert [each.get("/api/openapi.json").status_code for each in clients] == [200, 200, 401]


def test_an_unknown_call_or_number_is_refused_in_json(api):
    for path in ("batches/999", "batches/", "bathces"):
        reply = api.get(path)
        assert reply.status_code == 404
        assert reply.json()["problems"][0].startswith(f"There is nothing at /api/{path}.")


def test_a_wrong_method_is_refused_in_json(api):
    reply = api.client.delete("/api/batches/1")
    assert (reply.status_code, reply["Allow"]) == (405, "GET")
    assert reply.json()["problems"][0].startswith("/api/batches/1 does not take DELETE.")


@pytest.mark.parametrize("made_again", [False, True])
def test_a_revoked_tokens_queued_job_does_not_run(api, small, researcher, made_again):
    queued = api.post("sweeps", sweep="sweep.yaml", files=api.send(contents(small)))
    tokens.revoke("gpu-box")
    if made_again:
        tokens.create(researcher, "gpu-box")
    Worker().drain()
    job = Job.objects.get(pk=queued.json()["job"])
    assert (job.state, job.problems) == ("refused", ["The token gpu-box was revoked before this job ran."])
    assert not Batch.objects.exists()
