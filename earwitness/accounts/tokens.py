"""Making, recognizing and revoking API tokens."""

import hashlib
import secrets
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.utils import timezone

from earwitness.models import Token
from scoring.inputs.errors import InputError, suggestion

PREFIX = "ew_"  # lets people and secret scanners tell what the string is
MAX_NAME = 40
USE_RESOLUTION = timedelta(minutes=1)  # a push makes thousands of calls, and each write waits for the disk


def create(researcher: User, name: str) -> str:
    """Returns the secret, which cannot be shown again."""
    name = name.strip()
    if not (0 < len(name) <= MAX_NAME and name.isprintable()):
        raise InputError(f"Give the token a name of 1 to {MAX_NAME} characters, such as gpu-box.")
    secret = PREFIX + secrets.token_urlsafe(32)
    try:
        with transaction.atomic():
            Token.objects.create(researcher=researcher, name=name, hash=_hash(secret))
    except IntegrityError as error:
        raise InputError(
            f"There is already a token named {name!r}. Revoke it, or pick another name."
        ) from error
    return secret


def find(secret: str) -> Token | None:
    return Token.objects.filter(hash=_hash(secret.strip()), researcher__is_active=True).first()


def note_use(token: Token) -> None:
    now = timezone.now()
    if token.last_used is None or now - token.last_used > USE_RESOLUTION:
        Token.objects.filter(pk=token.pk).update(last_used=now)


def revoke(name: str) -> None:
    names = list(Token.objects.values_list("name", flat=True))
    if name not in names:
        raise InputError(f"There is no token named {name!r}.{suggestion(name, names)}")
    Token.objects.filter(name=name).delete()


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
