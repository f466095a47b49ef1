"""Telling another service that something needs a researcher's attention."""

from django.conf import settings
from django_tasks import task

TIMEOUT_SECONDS = 10


def notify(event: str, text: str, path: str) -> None:
    """Queue a call to the webhook, if one is set. Inside a transaction, it is queued only if that commits."""
    if settings.WEBHOOK_URL:
        deliver.enqueue({"event": event, "text": text, "url": settings.PUBLIC_URL + path})


@task()
def deliver(message: dict[str, str]) -> None:
    import httpx

    httpx.post(settings.WEBHOOK_URL, json=message, timeout=TIMEOUT_SECONDS).raise_for_status()
