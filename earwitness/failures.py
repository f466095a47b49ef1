"""Messages for what stops a command and is no bug: a full disk, a folder or database out of reach."""

import errno
import os
from concurrent.futures import BrokenExecutor

from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, OperationalError

from earwitness import home
from scoring.inputs.errors import InputError

FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
ELSEWHERE = "set EARWITNESS_HOME to a folder that you can write to"
KILLED = "A measuring process was killed, most likely for lack of memory. Nothing was stored. Try again."


def explain(error: Exception) -> str | None:
    if isinstance(error, InputError | ImproperlyConfigured):
        return str(error)
    if isinstance(error, BrokenExecutor):
        return KILLED
    if isinstance(error, OSError):
        return _explain_file(error)
    # SQLite reports a damaged file with the plain class. Its other subclasses mean a bug.
    if isinstance(error, OperationalError) or type(error) is DatabaseError:
        return _explain_database(error)
    return None


def _explain_file(error: OSError) -> str | None:
    if error.errno in FULL:
        where = f" for {error.filename}" if error.filename else ""
        return f"There is no room on the disk{where}: {error.strerror}. Free some space, and try again."
    if not error.filename:
        return None
    path, folder = os.fsdecode(error.filename), home.folder()
    if folder.is_relative_to(path) or path.startswith(f"{folder}{os.sep}"):
        return (
            f"The data folder {folder} cannot be used: {error.strerror} ({path}). Mend that, or {ELSEWHERE}."
        )
    return f"{path}: {error.strerror}."


def _explain_database(error: Exception) -> str:
    cause = str(error).strip().rstrip(".")
    if os.environ.get("DATABASE_URL"):
        return f"The database cannot be used: {cause}\nCheck DATABASE_URL, and that its server is running."
    if isinstance(error, OperationalError):
        advice = f"Check that its disk has room and that no other program holds it, or {ELSEWHERE}."
    else:
        advice = "Move that folder aside, and run `earwitness restore` on a backup."
    return f"The database in {home.folder()} cannot be used: {cause}. {advice}"
