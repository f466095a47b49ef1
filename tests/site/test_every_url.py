"""Every URL, tried by those who are not researchers. A new view is closed, or it is listed here."""

import re

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver

from earwitness.accounts import tokens
from tests.support.listening import small_study

METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")
OPEN_TO_ALL = {"/login/", "/logout/"}
OPENED_BY_A_LINK = ("/listen/1/", "/join/1/")
FOR_TOKENS = {
    "/api/openapi.json",
    "/api/1",  # any unknown call
    "/api/token",
    "/api/files/missing",
    "/api/files/by-hash/1",
    "/api/files/many",
    "/api/surveys/zip",
    "/api/sweeps",
    "/api/sweeps/zip",
    "/api/jobs/1",
    "/api/jobs/1/cancel",
    "/api/batches",
    "/api/batches/1",
    "/api/batches/1/confirm",
    "/api/batches/1/confirm/zip",
    "/api/batches/1/promote",
    "/api/confirmations/1",
    "/api/sentinels/pending",
    "/api/sentinels/states",
    "/api/alarms",
}


def every_url(patterns=None, prefix="/"):
    """Each view's path, with 1 for every parameter."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        path = prefix + re.sub("<[^>]+>", "1", str(pattern.pattern))
        if isinstance(pattern, URLResolver):
            yield from every_url(pattern.url_patterns, path)
        else:
            yield path


def is_shut_out(response):
    to_login = response.status_code == 302 and response["Location"].startswith("/login/?next=")
    return to_login or response.status_code in (401, 405)


def let_in(client):
    """A view that looked for row 1, and found none, has let its caller in."""
    return {
        path
        for path in every_url()
        if not path.startswith(OPENED_BY_A_LINK)
        and not all(is_shut_out(client.generic(method, path)) for method in METHODS)
    }


@pytest.mark.django_db
def test_a_stranger_reaches_only_the_login():
    assert let_in(Client()) == OPEN_TO_ALL
    assert let_in(Client(headers={"Authorization": "Bearer ew_guessed"})) == OPEN_TO_ALL


@pytest.fixture
def study(db):
    return small_study()


def test_a_listener_reaches_only_their_own_link(study):
    listener, client = study.listeners.get(), Client()
    assert client.post(f"/listen/{listener.token}/start", {}, "application/json").status_code == 200
    assert let_in(client) == OPEN_TO_ALL
    assert let_in(Client(headers={"Authorization": f"Bearer {listener.token}"})) == OPEN_TO_ALL


def test_a_token_reaches_only_the_api(researcher):
    client = Client(headers={"Authorization": f"Bearer {tokens.create(researcher, 'loop')}"})
    assert let_in(client) == OPEN_TO_ALL | FOR_TOKENS


def test_a_wrong_link_opens_nothing_and_stores_nothing(study, client):
    paths = [path for path in every_url() if path.startswith(OPENED_BY_A_LINK)]
    assert "/listen/1/answer" in paths
    for path in paths:
        statuses = {client.generic(method, path, "{}", "application/json").status_code for method in METHODS}
        assert statuses == {404, 405}, path
    assert not study.listeners.get().sessions.exists()


def test_no_page_takes_a_post_from_another_site(researcher):
    client = Client(enforce_csrf_checks=True)
    client.force_login(researcher, backend="django.contrib.auth.backends.ModelBackend")
    pages = {path for path in every_url() if not path.startswith(OPENED_BY_A_LINK)} - FOR_TOKENS
    assert {path for path in pages if client.post(path).status_code != 403} == set()
