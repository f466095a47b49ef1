"""Telling another service that something needs a researcher's attention."""

import uuid
from datetime import timedelta
from http import HTTPStatus

from django.conf import settings
from django.utils import timezone
from django_tasks import task

TIMEOUT_SECONDS = 10
RETRY_MINUTES = [0.25, 1, 5, 30, 120, 480]
WORTH_RETRYING = {HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS, *range(500, 600)}


class Undelivered(Exception):
    """Says why without the webhook's address, which is often a secret."""


def notify(event: str, text: str, path: str) -> None:
    """Queue a call to the webhook, if one is set. Inside a transaction, it is queued only if that commits."""
    if settings.WEBHOOK_URL:
        # A message may arrive twice, as when its reply is lost; the id lets the receiver tell.
        deliver.enqueue(
            {"id": str(uuid.uuid4()), "event": event, "text": text, "url": settings.PUBLIC_URL + path}
        )


@task(priority=10)
def deliver(message: dict[str, str], retries: int = 0) -> None:
    import httpx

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
