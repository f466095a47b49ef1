"""Forms that are sent twice, as by a double click. A new view is tried here without being listed."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from earwitness.accounts import researchers
from earwitness.models import SentForm
from earwitness.upkeep.restore import restore
from earwitness.workbench import resending
from tests.site.test_every_url import OPENED_BY_A_LINK, every_url
from tests.support.listening import small_study

pytestmark = pytest.mark.django_db(transaction=True)

FIELDS = {"name": "new", "title": "new", "names": "a", "reason": "why", "note": "why", "prompt": "calm"}
ANSWERS = "listener,condition,correct\n1,codec,1\n"


class Page:
    """A page that a researcher has open, from which forms are sent."""

    def __init__(self, user, cookies=None):
        self.user, self.client = user, Client(enforce_csrf_checks=True)
        if cookies:
            self.client.cookies.update(cookies)
        else:
            self.client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
        self.reload()

    def reload(self):
        self.token = re.search(r'"csrfmiddlewaretoken" value="(\w+)"', self.client.get("/password/").text)[1]

    def send(self, path, **fields):
        return self.client.post(path, fields | {"csrfmiddlewaretoken": self.token})

    def send_aside(self, path, **fields):
        with closing(connection):
            twin = Page(self.user, self.client.cookies)
            twin.token = self.token
            return twin.send(path, **fields)


def changes_by(send):
    """The reply, and whether any row was written."""
    with CaptureQueriesContext(connection) as queries:
        reply = send()
    writes = [query["sql"] for query in queries if query["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]
    return (reply.status_code, reply.get("Location")), any(
        SentForm._meta.db_table not in sql for sql in writes
    )


def every_row():
    models = (model for model in apps.get_models() if model is not SentForm)
    return {model: list(model._base_manager.order_by("pk").values()) for model in models}


def ends_something(path):
    return bool(re.search("close|erase|remove|revoke|delete", path))


def test_no_url_acts_twice_or_answers_differently(settings, tmp_path):
    settings.CLIPS_ROOT = tmp_path
    restore(Path(__file__).parents[1] / "upkeep" / "format-2.zip")  # in which most things have a number 1
    page, acted = Page(User.objects.create_user("second")), set()
    paths = (path for path in every_url() if not path.startswith((*OPENED_BY_A_LINK, "/api/", "/logout/")))
    for path in sorted(
        paths, key=lambda path: (ends_something(path), "delete" in path, "researchers" in path)
    ):

        def send(path=path):
            return page.send(path, **FIELDS, file=SimpleUploadedFile("answers.csv", ANSWERS.encode()))

        if path.endswith("/"):
            first, wrote = changes_by(send)
            rows = wrote and every_row()
            second, wrote_again = changes_by(send)
            assert second == first, path
            assert not wrote_again or every_row() == rows, path  # a refused form takes its writes back
            acted |= {path} if wrote else set()
    assert acted >= {
        "/researchers/",
        "/tokens/",
        "/studies/import/",
        "/studies/1/links/",
        "/listeners/1/erase/",
    }


@pytest.fixture
def slow_add(monkeypatch):
    """Adding a researcher waits, once it has begun, until it is told to go on."""
    began, may_go_on, add = threading.Event(), threading.Event(), researchers.add
    monkeypatch.setattr(researchers, "add", lambda name: began.set() or (may_go_on.wait(30) and add(name)))
    return began, may_go_on


def test_a_double_click_on_add_shows_the_password_which_is_not_stored(researcher, slow_add, monkeypatch):
    page, (began, may_go_on) = Page(researcher), slow_add
    with ThreadPoolExecutor() as browser:
        first = browser.submit(page.send_aside, "/researchers/", name="second")
        assert began.wait(30)
        with monkeypatch.context() as impatient:
            impatient.setattr(resending, "WAIT_SECONDS", 0)
            assert "Still working" in page.send("/researchers/", name="second").text
        threading.Timer(0.2, may_go_on.set).start()
        shown = page.send("/researchers/", name="second").text
    password = re.search(r"<code>(\w+)</code>", shown)[1]
    assert password in first.result().text
    assert User.objects.get(username="second").check_password(password)
    assert password.encode() not in bytes(SentForm.objects.get().reply)


def test_a_second_sending_is_told_what_the_first_did_and_a_fresh_page_acts_again(researcher):
    study, page = small_study(), Page(researcher)
    page.send(links := f"/studies/{study.pk}/links/", names="a\nb")
    del page.client.cookies["messages"]  # the browser dropped the first reply
    told = page.client.get(page.send(links, names="a\nb")["Location"]).text
    assert ("Added 2 links" in told, "had already been sent" in told) == (True, True)
    assert study.listeners.count() == 3
    page.send(links, names="c")
    page.reload()
    page.send(links, names="a\nb")
    assert study.listeners.count() == 6


def test_a_form_that_was_refused_can_be_sent_again_once_the_cause_is_gone(researcher):
    page, other = Page(researcher), User.objects.create_user("second")
    assert "already a researcher" in page.send("/researchers/", name="second").text
    other.delete()
    assert "first password" in page.send("/researchers/", name="second").text
