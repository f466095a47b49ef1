"""What need not be worked out again: files' hashes, clips' measures and metrics' values.

Losing any of it costs time and nothing else. An entry that fails its checksum is a miss, and a file that
SQLite cannot read is started again.

diskcache would not do: it takes twice as long to write these entries, importing it loads Django into a
training loop, and it would return a damaged entry as a clip's measures.
"""

import json
import sqlite3
import threading
import zlib
from collections.abc import MutableMapping
from contextlib import suppress
from pathlib import Path

from cachetools import LRUCache

from scoring.audio import constants
from scoring.audio.measures import ClipInfo, Comparison, Measured, NoValue, Value

REMEMBERED_BYTES = 64_000_000  # about 50,000 clips

_remembered: LRUCache[bytes, bytes] = LRUCache(REMEMBERED_BYTES, len)
_lock = threading.Lock()


class Cache:
    """For use by any thread. New entries are written by `close`, in one transaction.

    With no folder, nothing is written, and entries last as long as this process.
    """

    def __init__(self, folder: Path | None) -> None:
        self._new: MutableMapping[bytes, bytes] = _remembered if folder is None else {}
        self._connection: sqlite3.Connection | None = None
        if folder is not None:
            self._path = Path(folder, "measures.sqlite3")
            self._connect()

    def hash_of(self, path: Path, stamp: str) -> str | None:
        """The first fields of a stamp will do."""
        known = (self._get(b"file " + bytes(path)) or b"").decode()
        return known.rpartition(" ")[2] if known.startswith(f"{stamp} ") else None

    def add_hash(self, path: Path, stamp: str, digest: str) -> None:
        self._add(b"file " + bytes(path), f"{stamp} {digest}".encode())

    def measures(self, key: str) -> Measured | None:
        if not (value := self._get(_measures_key(key))):
            return None
        data = json.loads(value)
        return Measured(
            ClipInfo(**data["clip"]),
            data["features"],
            data["comparison"] and Comparison(**data["comparison"]),
            [Comparison(**window) for window in data["windows"]],
        )

    def add_measures(self, key: str, measured: Measured) -> None:
        self._add(_measures_key(key), json.dumps(measured, default=vars).encode())

    def value(self, key: str) -> Value | NoValue | None:
        if not (stored := self._get(_measures_key(key))):
            return None
        data = json.loads(stored)
        return NoValue(data, is_final=True) if isinstance(data, str) else tuple(data)

    def add_value(self, key: str, value: Value | NoValue) -> None:
        if not isinstance(value, NoValue) or value.is_final:
            self._add(_measures_key(key), json.dumps(value, default=lambda none: none.reason).encode())

    def close(self) -> None:
        if not self._connection:
            return
        rows = [(key, value, zlib.crc32(key + value)) for key, value in self._new.items()]
        try:
            with self._connection as transaction:
                transaction.executemany("INSERT OR REPLACE INTO entry VALUES (?, ?, ?)", rows)
        except sqlite3.Error as error:
            self._give_up(error)
        else:
            self._connection.close()

    def _connect(self) -> None:
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._connection = sqlite3.connect(self._path, check_same_thread=False)
            self._connection.executescript(
                "PRAGMA synchronous = OFF;"
                "CREATE TABLE IF NOT EXISTS entry (key BLOB PRIMARY KEY, value BLOB, checksum INTEGER)"
            )
        except (sqlite3.Error, UnicodeError) as error:
            self._give_up(error)

    def _add(self, key: bytes, value: bytes) -> None:
        with _lock:
            self._new[key] = value

    def _get(self, key: bytes) -> bytes | None:
        with _lock:
            if key in self._new:
                return self._new[key]
            if not self._connection:
                return None
            try:
                query = "SELECT value, checksum FROM entry WHERE key = ?"
                value, checksum = self._connection.execute(query, [key]).fetchone() or (None, None)
            except sqlite3.Error as error:
                self._give_up(error)
                return None
        return value if isinstance(value, bytes) and zlib.crc32(key + value) == checksum else None

    def _give_up(self, error: Exception) -> None:
        """Do without the file for now. Unless it is only busy, the next run makes a new one."""
        if self._connection:
            self._connection.close()
            self._connection = None
        if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
            with suppress(OSError):
                self._path.unlink()


def _measures_key(key: str) -> bytes:
    return f"pass {constants.PASS_VERSION} {key}".encode()
