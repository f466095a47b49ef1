"""The open link: telling one visitor from another, letting new ones in, and letting anyone say no."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from listen.models import Listener, Study
from listen.results.participants import PLATFORM_IDS, places_taken
from listen.studies.manage import add_listener

PROLIFIC_ID = "PROLIFIC_PID"
KEPT_PARAMETERS = (PROLIFIC_ID, *PLATFORM_IDS)
LONGEST_ID = 200


class Refusal(Exception):
    def __init__(self, reason: str, study: Study) -> None:
        """`reason` names the page that says why."""
        super().__init__(reason)
        self.reason, self.study = reason, study


@dataclass(frozen=True)
class Visitor:
    """Known by a platform's id where the link has one, and otherwise by a cookie."""

    study: Study
    external_id: str
    parameters: dict[str, str]
    cookie: str

    @property
    def token(self) -> str:
        """The cookie is set before joining, so a second tab or a lost reply makes no second listener."""
        return hashlib.sha256(f"{self.study.open_token}/{self.cookie}".encode()).hexdigest()[:32]

    def listener(self) -> Listener | None:
        known_by = {"external_id": self.external_id} if self.external_id else {"token": self.token}
        return self.study.listeners.filter(**known_by).first()


def identify(study: Study, query: Mapping[str, str], cookie: str) -> Visitor:
    name = study.id_parameter or PROLIFIC_ID
    given = {key: query[key].strip() for key in (name, *KEPT_PARAMETERS) if key in query}
    usable = {key: value for key, value in given.items() if _is_id(value)}
    if name not in usable and (study.id_parameter or name in given):
        raise Refusal("no id", study)
    return Visitor(study, usable.pop(name, ""), usable, cookie)


def check_room(study: Study) -> None:
    if study.listener_cap is not None and places_taken(study) >= study.listener_cap:
        raise Refusal("full", study)


@transaction.atomic
def join(visitor: Visitor, *, declining: bool = False) -> Listener:
    """The visitor's listener, made if there is none. Visitors take turns, so a rush cannot pass the cap."""
    study = visitor.study
    study.lock()
    if known := visitor.listener():
        return known
    if not study.takes_listeners:
        raise Refusal("closed", study)
    if not declining:
        check_room(study)
    recent = study.listeners.filter(joined=True, created__gt=timezone.now() - timedelta(minutes=1))
    if recent.count() >= settings.JOINS_PER_MINUTE:
        raise Refusal("busy", study)
    listener = add_listener(
        study, external_id=visitor.external_id, parameters=visitor.parameters, joined=True
    )
    if not visitor.external_id:
        listener.token = visitor.token
    listener.declined = timezone.now() if declining else None
    listener.save(update_fields=["token", "declined"])
    return listener


def decline(listener: Listener) -> None:
    """Give up the listener's place. Someone who has nothing left to answer has nothing to decline."""
    # A listener with no session has no finishing time either.
    Listener.objects.filter(pk=listener.pk, declined=None, sessions__finished=None).update(
        declined=timezone.now()
    )


@transaction.atomic
def reconsider(listener: Listener) -> None:
    """Take part after all, if there is still room."""
    listener.study.lock()
    if listener.declined and listener.joined:
        check_room(listener.study)
    Listener.objects.filter(pk=listener.pk).update(declined=None)


def _is_id(text: str) -> bool:
    # A link that the platform did not fill in still has its {{%PLACEHOLDER%}}, which everyone would share.
    return 0 < len(text) <= LONGEST_ID and text.isprintable() and "{" not in text
