"""The database as one SQLite file, whichever database is in use.

A snapshot is migrated before it is read back, so one from any earlier release opens, on either database.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from itertools import batched
from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.models import DateField, Model
from django.db.utils import load_backend

from earwitness.database import is_behind

ROWS_AT_ONCE = 2000


def take(path: Path) -> None:
    """Write the database as it stands at one instant, without making a writer wait."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(path)])
        return
    with opened(path) as snapshot, transaction.atomic():
        with connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        copy_rows(DEFAULT_DB_ALIAS, snapshot)


@contextmanager
def opened(path: Path, *, first: Callable[[], object] = lambda: None) -> Iterator[str]:
    """Connect to the file, give it today's tables, and yield the connection's alias.

    `first` is called before any migration, once the file is known not to be from a later version.
    """
    alias, engine = f"snapshot {path}", "django.db.backends.sqlite3"
    options = connection.settings_dict | {"ENGINE": engine, "NAME": str(path), "OPTIONS": {}}
    connections[alias] = load_backend(engine).DatabaseWrapper(options, alias)
    try:
        needs_migrating = is_behind(alias)
        first()
        if needs_migrating:
            call_command("migrate", database=alias, verbosity=0, skip_checks=True)
        yield alias
    finally:
        connections[alias].close()
        del connections[alias]


def copy_rows(source: str, target: str) -> None:
    """Make the target hold just what the source does, in one transaction."""
    models = list(apps.get_models(include_auto_created=True))
    database = connections[target]
    with transaction.atomic(target), database.cursor() as cursor:
        for statement in database.ops.sql_flush(no_style(), [model._meta.db_table for model in models]):
            cursor.execute(statement)
        for model in models:
            _copy_table(model, source, target)
        for statement in database.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _copy_table(model: type[Model], source: str, target: str) -> None:
    table = model._base_manager
    # Creating a row sets its automatic dates anew, so they are put back afterwards.
    dates = [field.name for field in model._meta.fields if _is_automatic(field)]
    for rows in batched(table.using(source).order_by().iterator(), ROWS_AT_ONCE, strict=False):
        table.using(target).bulk_create(map(copy, rows) if dates else rows)
        if dates:
            table.using(target).bulk_update(rows, dates)


def _is_automatic(field: object) -> bool:
    return isinstance(field, DateField) and (field.auto_now or field.auto_now_add)
