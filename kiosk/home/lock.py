"""One kiosk to a home."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


class HomeError(OSError):
    """The home folder or the store cannot be used. The message says why."""


@contextmanager
def locked(home: Path) -> Iterator[None]:
    """SQLite's lock works on every system, and goes with its process even in a power cut."""
    try:
        home.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(home / "kiosk.lock", timeout=0, isolation_level=None)
    except (OSError, sqlite3.Error) as error:
        raise HomeError(f"cannot use {home} as the home folder: {error}") from error
    with closing(lock):
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise HomeError(
                    f"another dice tower is already running on {home}; "
                    "stop it, or give this one its own --home"
                ) from error
            raise HomeError(f"cannot lock {home / 'kiosk.lock'}: {error}") from error
        yield
