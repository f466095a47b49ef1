"""Refusing a stranger's large request from its headers.

The web server takes in a whole body before Django sees the request, so a view's own checks come too late
to keep strangers from filling memory and disk.
"""

import copy

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.backends.db import SessionStore
from django.db import Error, close_old_connections
from django.http import parse_cookie
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser

from earwitness.accounts import tokens

STRANGER_BYTES = 64 * 1024  # far more than a login or a listener's answer


def guard() -> None:
    """From now on, for every server of this process."""
    HTTPChannel.parser_class = _Parser


class _Parser(HTTPRequestParser):
    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if (self.chunked or self.content_length >= STRANGER_BYTES) and not _is_known(dict(self.headers)):
            self.adj = copy.copy(self.adj)
            self.adj.max_request_body_size = STRANGER_BYTES


def _is_known(headers: dict[str, str]) -> bool:
    secret = headers.get("AUTHORIZATION", "").partition(" ")[2]
    session = parse_cookie(headers.get("COOKIE", "")).get(settings.SESSION_COOKIE_NAME, "")
    try:
        close_old_connections()
        return bool(secret and tokens.find(secret)) or _is_logged_in(session)
    except Error:
        return False


def _is_logged_in(session: str) -> bool:
    user = SessionStore(session).get(SESSION_KEY) if session.isalnum() else None
    return user is not None and User.objects.filter(pk=user, is_active=True).exists()
