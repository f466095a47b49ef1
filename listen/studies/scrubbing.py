"""Leaving no trace of erased rows in SQLite's files. PostgreSQL's files are its administrator's to clear."""

from contextlib import closing, suppress
from datetime import timedelta

from django.db import OperationalError, connection, transaction
from django.tasks import task
from django.utils import timezone

WAIT_MS = 500  # for readers, and listeners' answers wait as long
RETRY = timedelta(minutes=1)


def scrub_on_commit() -> None:
    """Call it in the transaction that erases a person's data."""
    transaction.on_commit(scrub.call)


@task()
def scrub(is_rebuilt: bool = False) -> None:
    """Rebuild the database, and empty its log. A long download or a backup puts that off."""
    if connection.vendor != "sqlite":
        return
    with suppress(OperationalError), closing(connection.copy()) as own, own.cursor() as cursor:
        if not is_rebuilt:
            cursor.execute("VACUUM")  # secure_delete misses the copies that rearranged pages keep
            is_rebuilt = True
        cursor.execute(f"PRAGMA busy_timeout = {WAIT_MS}")
        is_blocked, *_ = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if not is_blocked:
            return
    scrub.using(run_after=timezone.now() + RETRY).enqueue(is_rebuilt)
