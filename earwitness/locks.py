"""Locks among all the processes that use one database. Each is released however its process ends.

The ORM has no such locks. filelock's ReadWriteLock works as the one for SQLite does here, but every command
would pay for loading it.
"""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.db import OperationalError, connection
from django.db.backends.base.base import BaseDatabaseWrapper

# Every command shares it while it runs, so that a restore can tell that it is alone.
IN_USE = "in-use"
MIGRATIONS = "migrations"
POLL_SECONDS = 0.1


class Taken(Exception):
    pass


@contextmanager
def holding(name: str, *, shared: bool = False, wait: bool = True) -> Iterator[None]:
    with closing(connection.copy()) as holder:
        take = _take_advisory_lock
        if holder.vendor == "sqlite":
            # An empty database beside the real one: SQLite can share a lock on a file on any system.
            path = Path(holder.settings_dict["NAME"]).with_name(f"{name}.lock")
            holder.settings_dict |= {"NAME": path, "OPTIONS": {"timeout": 0}}
            take = _take_file_lock
        while not take(holder, name, shared):
            if not wait:
                raise Taken
            time.sleep(POLL_SECONDS)
        yield


def _take_advisory_lock(holder: BaseDatabaseWrapper, name: str, shared: bool) -> bool:
    function = "pg_try_advisory_lock_shared" if shared else "pg_try_advisory_lock"
    cursor = holder.cursor()
    cursor.execute(f"SELECT {function}(hashtext(%s))", [f"earwitness {name}"])
    return bool(cursor.fetchone()[0])


def _take_file_lock(holder: BaseDatabaseWrapper, name: str, shared: bool) -> bool:
    try:
        holder.cursor().execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
        holder.cursor().execute("SELECT * FROM sqlite_master")
    except OperationalError as error:
        holder.close()
        if "locked" not in str(error):
            raise
        return False
    return True
