import io
import logging

from django.test import Client

from listen.models import Session
from tests.support.listening import small_study


def test_a_failed_request_is_logged_without_the_listeners_link(db, monkeypatch):
    token = small_study().listeners.get().token

    def fail(*args, **kwargs):
        raise RuntimeError(f"at http://ears/join/{token}/ \x1b[2J")

    (handler,) = (each for each in logging.getLogger().handlers if each.name == "stderr")
    monkeypatch.setattr(handler, "stream", log := io.StringIO())
    monkeypatch.setattr(Session, "save", fail)
    assert Client(raise_request_exception=False).post(f"/listen/{token}/start").status_code == 500
    assert "Internal Server Error: /listen/.../start" in log.getvalue()
    assert "RuntimeError" in log.getvalue()
    assert (token in log.getvalue(), "\x1b" in log.getvalue()) == (False, False)
