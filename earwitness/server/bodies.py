"""Taking in a request's body. Only a researcher or a token may send a large one.

A view's own checks come after the whole body, too late to keep strangers from filling the disk.
"""

import asyncio
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import IO, Any

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponse

from earwitness.accounts import tokens

Receive = Callable[[], Awaitable[dict[str, Any]]]

STRANGER_BYTES = 64 * 1024  # far more than a login or a listener's answer
MAX_BYTES = 4 * 2**30
PATIENCE_SECONDS = 60  # with a connection on which nothing moves


async def receive_into(file: IO[bytes], request: HttpRequest, receive: Receive) -> HttpResponse | None:
    """Returns the refusal, if there is one."""
    size, is_known, has_more = int(request.headers.get("Content-Length", 0)), False, True
    while size <= MAX_BYTES:
        if size >= STRANGER_BYTES and not (is_known := is_known or await asyncio.to_thread(_knows, request)):
            return _refusal(HTTPStatus.UNAUTHORIZED, "Log in again, or send a valid token.")
        if not has_more:
            request.META["CONTENT_LENGTH"] = str(size)  # a body that came in chunks had none
            file.seek(0)
            return None
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                message = await receive()
            file.write(message["body"])
        except TimeoutError, KeyError:  # word that the sender has left has no body
            return _refusal(HTTPStatus.REQUEST_TIMEOUT, "The request broke off.")
        size, has_more = max(size, file.tell()), message["more_body"]
    return _refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "A request may hold up to 4 GiB.")


def _refusal(status: HTTPStatus, reason: str) -> HttpResponse:
    return HttpResponse(reason, content_type="text/plain", status=status)


def _knows(request: HttpRequest) -> bool:
    close_old_connections()
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    secret = request.headers.get("Authorization", "").partition(" ")[2]
    return bool(tokens.find(secret)) or get_user(request).is_authenticated
