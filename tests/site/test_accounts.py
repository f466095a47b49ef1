import re
from datetime import timedelta
from io import StringIO

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.db.models import F
from django.test import Client

pytestmark = pytest.mark.django_db


def researcher_command(*arguments):
    out = StringIO()
    call_command("researcher", *arguments, stdout=out)
    return out.getvalue()


def password_in(text):
    return re.search(r"\b[0-9a-f]{20}\b", text)[0]


def log_in(name, password, address="127.0.0.1"):
    client = Client(REMOTE_ADDR=address)
    return client, client.post("/login/", {"username": name, "password": password})


def is_logged_in(client):
    return client.get("/researchers/").status_code == 200


def test_a_new_installation_has_no_login():
    assert not User.objects.exists()


def test_an_added_researcher_logs_in_and_a_removed_one_is_logged_out():
    client, _ = log_in("first", password_in(researcher_command("add", "first")))
    assert is_logged_in(client)
    researcher_command("remove", "first")
    assert not is_logged_in(client)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["add", "Researcher"], "already a researcher"),
        (["add", "two words"], "valid username"),
        (["add", ""], "Name '': This field cannot be blank"),
        (["add"], "Say whom"),
        (["remove", "reseacher"], "Did you mean 'researcher'"),
    ],
)
def test_a_bad_name_is_refused(researcher, arguments, message):
    with pytest.raises(CommandError, match=message) as refusal:
        researcher_command(*arguments)
    assert refusal.value.returncode == 2


def test_researchers_are_added_and_removed_in_the_browser(researcher_client, researcher):
    page = researcher_client.post("/researchers/", {"name": "second"})
    client, _ = log_in("second", password_in(page.text))
    assert is_logged_in(client)
    researcher_client.post(f"/researchers/{User.objects.get(username='second').pk}/remove/")
    assert not is_logged_in(client)
    for number, told in (researcher.pk, "cannot remove yourself"), (999, "already been removed"):
        assert told in researcher_client.post(f"/researchers/{number}/remove/", follow=True).text


def test_changing_a_password_ends_other_logins_and_refuses_a_weak_one():
    old = password_in(researcher_command("add", "first"))
    (here, _), (elsewhere, _) = log_in("first", old), log_in("first", old)

    def change(new):
        return here.post("/password/", {"old_password": old, "new_password1": new, "new_password2": new})

    assert "too common" in change("password123").text
    assert change("a quiet listening room").status_code == 302
    assert is_logged_in(here)
    assert not is_logged_in(elsewhere)
    assert is_logged_in(log_in("first", "a quiet listening room")[0])


def test_five_wrong_passwords_lock_that_address_out_for_a_while():
    password = password_in(researcher_command("add", "first"))
    for _ in range(5):
        log_in("first", "wrong")
    client, response = log_in("first", password)
    assert response.status_code == 429
    assert not is_logged_in(client)
    assert is_logged_in(log_in("first", password, address="127.0.0.2")[0])

    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert is_logged_in(log_in("first", password)[0])


def test_a_good_login_forgives_the_wrong_passwords_before_it():
    password = password_in(researcher_command("add", "first"))
    for _ in range(2):
        for _ in range(4):
            log_in("first", "wrong")
        assert is_logged_in(log_in("first", password)[0])


def test_logging_out_twice_leads_to_the_login(researcher_client):
    assert [researcher_client.post("/logout/")["Location"] for _ in range(2)] == ["/login/"] * 2


def test_a_reset_gives_a_new_password_and_ends_the_lockout():
    old = password_in(researcher_command("add", "first"))
    for _ in range(5):
        log_in("first", "wrong")
    new = password_in(researcher_command("reset", "first"))
    assert not is_logged_in(log_in("first", old)[0])
    assert is_logged_in(log_in("first", new)[0])
