"""Bringing the database up to date on first use."""

from pathlib import Path

from django.apps import apps
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.migrations.recorder import MigrationRecorder
lazy from django.core.management import call_command

from earwitness import locks
from scoring.inputs.errors import InputError

OUR_APPS = ("earwitness", "listen", "scoring")


def migrate_if_needed() -> None:
    if is_behind(DEFAULT_DB_ALIAS):
        with locks.holding(locks.MIGRATIONS):
            call_command("migrate", verbosity=0, skip_checks=True)


def is_behind(alias: str) -> bool:
    """Whether it lacks a migration. One that is ahead is refused, since writing to it could damage it."""
    shipped, applied = _shipped_migrations(), set(MigrationRecorder(connections[alias]).applied_migrations())
    if any(app in OUR_APPS for app, _ in applied - shipped):
        raise InputError("This data was stored by a later Earwitness. Upgrade, and try again.")
    return bool(shipped - applied)


def _shipped_migrations() -> set[tuple[str, str]]:
    # By file name: Django's own loader imports every migration, which each command would pay for.
    return {
        (app.label, path.stem)
        for app in apps.get_app_configs()
        for path in Path(app.path, "migrations").glob("[0-9]*.py")
    }
