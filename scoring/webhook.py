"""Telling another service that something needs a researcher's attention."""

import html
import re
import uuid
from datetime import timedelta
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.tasks import task
from django.utils import timezone
from django.utils.text import Truncator
lazy import httpx

LONGEST_TEXT = 800  # Discord takes 2,000 characters, with the escapes and the link
DISCORD_MARKUP = re.compile(r"[\\*_~`|<>\[\]]")
TIMEOUT_SECONDS = 10
RETRY_MINUTES = [0.25, 1, 5, 30, 120, 480]
WORTH_RETRYING = {HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS, *range(500, 600)}


class Undelivered(Exception):
    """Says why without the webhook's address, which is often a secret."""


def notify(event: str, text: str, path: str) -> None:
    """Queue a call to the webhook, if one is set. Inside a transaction, it is queued only if that commits."""
    if settings.WEBHOOK_URL:
        deliver.enqueue(_message(event, Truncator(text).chars(LONGEST_TEXT), settings.PUBLIC_URL + path))


def _message(event: str, text: str, url: str) -> dict[str, Any]:
    """Slack shows `text` and Discord `content`. Each is escaped, so that no name can call or link anyone."""
    return {
        "id": str(uuid.uuid4()),  # a message may arrive twice, as when its reply is lost
        "event": event,
        "url": url,
        "text": f"{html.escape(text, quote=False)} {url}",
        "content": DISCORD_MARKUP.sub(r"\\\g<0>", text) + f" {url}",
        "allowed_mentions": {"parse": []},
    }


@task(priority=10)
def deliver(message: dict[str, Any], retries: int = 0) -> None:
    try:
        with httpx.stream("POST", settings.WEBHOOK_URL, json=message, timeout=TIMEOUT_SECONDS) as response:
            if response.is_success:
                return
            problem, may_pass = f"status {response.status_code}", response.status_code in WORTH_RETRYING
    except httpx.TransportError as error:
        problem, may_pass = type(error).__name__, True
    if not may_pass or retries == len(RETRY_MINUTES):
        raise Undelivered(f"{problem}, on attempt {retries + 1}. Check EARWITNESS_WEBHOOK_URL.")
    later = timezone.now() + timedelta(minutes=RETRY_MINUTES[retries])
    deliver.using(run_after=later).enqueue(message, retries + 1)
