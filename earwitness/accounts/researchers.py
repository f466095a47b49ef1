"""Adding and removing researchers. Passwords are generated, so there is never a default one."""

import secrets

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import IntegrityError

from scoring.inputs.errors import InputError, suggestion


def add(name: str) -> str:
    """Returns the first password."""
    taken = InputError(f"There is already a researcher named {name!r}.")
    if User.objects.filter(username__iexact=name).exists():
        raise taken
    user = User(username=name)
    try:
        user.full_clean(exclude=["password"])
        return reset_password(user)
    except ValidationError as error:
        raise InputError(*(f"Name {name[:60]!r}: {message}" for message in error.messages)) from error
    except IntegrityError as error:  # a colleague added them while the password was being hashed
        raise taken from error


def reset_password(user: User) -> str:
    password = secrets.token_hex(10)
    user.set_password(password)
    user.save()
    return password


def named(name: str) -> User:
    if user := User.objects.filter(username=name).first():
        return user
    names = User.objects.values_list("username", flat=True)
    raise InputError(f"There is no researcher named {name!r}.{suggestion(name, names)}")
