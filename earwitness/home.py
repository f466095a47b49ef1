"""The data folder, which holds all state. No Django here: the command line needs it before Django loads."""

import os
import secrets
from pathlib import Path

from platformdirs import user_data_path
lazy from filelock import FileLock

ADDRESS_FILE = "address"
DATABASE_FILE = "earwitness.sqlite3"
DEMO_MARK = "this-is-the-demo"
SECRET_KEY_FILE = "secret-key"


def folder() -> Path:
    return Path(os.environ.get("EARWITNESS_HOME") or user_data_path("earwitness")).expanduser().resolve()


def clips_folder() -> Path:
    return Path(os.environ.get("EARWITNESS_CLIPS") or folder() / "clips").expanduser().resolve()


def cache_folder() -> Path:
    """For whatever can be computed again from the clips and the database. Backups leave it out."""
    return folder() / "cache"


def enter_demo() -> None:
    """Turn this process and its children to the demo's own data, away from real clips, rows and webhooks."""
    demo = folder()
    if not (demo / DEMO_MARK).exists():
        demo.mkdir(mode=0o700, parents=True, exist_ok=True)
        demo /= "earwitness-demo"
        demo.mkdir(mode=0o700, exist_ok=True)
        (demo / DEMO_MARK).touch()
    os.environ["EARWITNESS_HOME"] = str(demo)
    for name in ("DATABASE_URL", "EARWITNESS_CLIPS", "EARWITNESS_PUBLIC_URL", "EARWITNESS_WEBHOOK_URL"):
        os.environ.pop(name, None)


def create() -> Path:
    """Make the folder, its secret key and an empty database, readable by their owner alone."""
    home = folder()
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not (home / DATABASE_FILE).exists():
        # SQLite gives its journal files the database's permissions.
        (home / DATABASE_FILE).touch(mode=0o600)
    if not (home / SECRET_KEY_FILE).exists():
        _write_secret_key(home)
    return home


def _write_secret_key(home: Path) -> None:
    with FileLock(home / "setup.lock"):
        if not (home / SECRET_KEY_FILE).exists():
            draft = home / f"{SECRET_KEY_FILE}.new"
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_urlsafe(50))
            draft.replace(home / SECRET_KEY_FILE)


def last_address() -> str:
    """Where `earwitness serve` last listened, so that links printed in another terminal open."""
    path = folder() / ADDRESS_FILE
    return path.read_text() if path.exists() else "http://127.0.0.1:8000"


def remember_address(url: str) -> None:
    draft = folder() / f"{ADDRESS_FILE}.{os.getpid()}"
    draft.write_text(url)
    draft.replace(folder() / ADDRESS_FILE)
