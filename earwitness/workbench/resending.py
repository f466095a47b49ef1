"""Making every researcher's form safe to send twice, as by a double click, a reload or the Back button.

Each rendering of a page has a CSRF token of its own, so the same token with the same fields is the same form
sent again. It is acted on once, and gets the first reply. A form that changed nothing is not remembered.
"""

import hashlib
import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.db import IntegrityError, connection, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from earwitness.models import SentForm

View = Callable[[HttpRequest], HttpResponse]

FORM_TYPES = ("application/x-www-form-urlencoded", "multipart/form-data")
KEPT = timedelta(days=1)
WAIT_SECONDS = 10  # for the first reply, and all that time on one of the server's few threads
POLL_SECONDS = 0.05


def act_once(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        is_form = request.method == "POST" and request.content_type in FORM_TYPES
        if not (is_form and request.user.is_authenticated and "csrfmiddlewaretoken" in request.POST):
            return get_response(request)
        secret = _fingerprint(request)
        key, deadline = hashlib.sha256(secret).hexdigest(), time.monotonic() + WAIT_SECONDS
        while not _claim(key):
            if reply := SentForm.objects.filter(key=key).values_list("reply", flat=True).first():
                return _replay(request, _sealed(bytes(reply), secret))
            if time.monotonic() > deadline:
                return render(request, "still_working.html", status=HTTPStatus.CONFLICT)
            time.sleep(POLL_SECONDS)
        with _noting_changes() as changes:
            response = get_response(request)
        if changes and not response.streaming:
            SentForm.objects.filter(key=key).update(reply=_sealed(_record(request, response), secret))
        else:
            SentForm.objects.filter(key=key).delete()
        return response

    return middleware


def _fingerprint(request: HttpRequest) -> bytes:
    sender = [request.user.pk, request.META.get("CSRF_COOKIE")]  # each login has a new cookie
    digest = hashlib.sha256(json.dumps([sender, request.get_full_path(), [*request.POST.lists()]]).encode())
    for field, files in request.FILES.lists():
        for file in files:
            digest.update(json.dumps([field, file.name, file.size]).encode())
            for chunk in file.chunks():
                digest.update(chunk)
            file.seek(0)
    return digest.digest()


def _claim(key: str) -> bool:
    try:
        with transaction.atomic():
            SentForm.objects.filter(created__lt=timezone.now() - KEPT).delete()
            SentForm.objects.create(key=key)
    except IntegrityError:
        return False
    return True


@contextmanager
def _noting_changes() -> Iterator[list[str]]:
    """The kinds of statement that wrote to the database, and were committed."""
    changes: list[str] = []

    def note(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        result = execute(sql, *rest)
        if (verb := sql.lstrip()[:6]) in ("INSERT", "UPDATE", "DELETE"):
            transaction.on_commit(lambda: changes.append(verb))
        return result

    with connection.execute_wrapper(note):
        yield changes


def _record(request: HttpRequest, response: HttpResponse) -> bytes:
    # A page has shown its messages. A redirect's are still to come, and reading them uses them up.
    notes = [(each.level, str(each)) for each in messages.get_messages(request) if "Location" in response]
    for level, text in notes:
        messages.add_message(request, level, text)
    return json.dumps([response.status_code, dict(response.headers), response.text, notes]).encode()


def _replay(request: HttpRequest, record: bytes) -> HttpResponse:
    status, headers, content, notes = json.loads(record)
    if "Location" in headers:
        messages.info(request, "This form had already been sent, so nothing was done a second time.")
    for level, text in notes:
        messages.add_message(request, level, text)
    return HttpResponse(content, status=status, headers=headers)


def _sealed(data: bytes, secret: bytes) -> bytes:
    """A reply may show a new password, which the database must not hold. Sealing it again opens it."""
    pad = hashlib.shake_256(secret).digest(len(data))
    return (int.from_bytes(data) ^ int.from_bytes(pad)).to_bytes(len(data))
