"""Opening an SQLite file safely, and telling a damaged one from a disk that will not work."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from kiosk.box.dice_memory import MOMENTS_KEPT
from kiosk.home.durable import beside, replace_with
from kiosk.home.lock import HomeError

FORMAT = 2
_LOG_HEADER_BYTES = 32
# In KB. The kernel caches the file as well, and the default is 2 MB a connection.
_SMALL_CACHE = "PRAGMA cache_size = -128"
# `json` is compressed with zlib, and `crc` finds damage without unpacking it.
_STATE_TABLES = {
    "front": "(id INTEGER PRIMARY KEY CHECK (id = 1), json BLOB NOT NULL, crc INTEGER NOT NULL)",
    "timelines": "(name TEXT PRIMARY KEY, now INTEGER NOT NULL) WITHOUT ROWID",
    "steps": """(
        timeline TEXT, number INTEGER, games TEXT NOT NULL, json BLOB NOT NULL,
        crc INTEGER NOT NULL, PRIMARY KEY (timeline, number)
    )""",
}
_OTHER_TABLES = """
CREATE TABLE faces (
    sequence INTEGER PRIMARY KEY,
    stream TEXT NOT NULL, moment INTEGER NOT NULL, roller TEXT NOT NULL,
    die INTEGER NOT NULL, nth INTEGER NOT NULL, face INTEGER NOT NULL,
    why TEXT NOT NULL, name TEXT,
    UNIQUE (stream, moment, roller, die, nth)
);
CREATE TABLE good_files (name TEXT PRIMARY KEY, text TEXT NOT NULL);
"""
RECENT_FACES = (
    "stream = :stream AND moment >"
    f" (SELECT max(moment) FROM faces WHERE stream = :stream) - {MOMENTS_KEPT}"
)
"""Picks the faces that undo can still reach. Older ones are only history."""
_NOT_THE_FILES_FAULT = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


class DamagedError(HomeError):
    pass


class NewerError(HomeError):
    pass


def parts(path: Path) -> list[Path]:
    """The file, its write-ahead log, and the log's index."""
    return [beside(path, ending) for ending in ("", "-wal", "-shm")]


@contextmanager
def as_home_error(path: Path) -> Iterator[None]:
    try:
        yield
    except HomeError:
        raise
    except OSError as error:
        raise HomeError(f"cannot use {path}: {error.strerror}") from error
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _NOT_THE_FILES_FAULT:
            raise HomeError(f"cannot use {path}: {error}") from error
        raise DamagedError(f"{path} is damaged ({error})") from error
    except UnicodeDecodeError as error:
        # SQLite quotes a damaged schema in its message, rubbish and all.
        raise DamagedError(f"{path} is damaged (its schema is not text)") from error


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Writes nothing, so it works on a full or read-only disk and leaves a bad file as it is."""
    with as_home_error(path):
        # SQLite takes an empty file for a new one, and would throw its log away.
        if not path.stat().st_size:
            raise DamagedError(f"{path} is damaged (it is empty)")
        with closing(_open_to_read(path)) as db:
            version = format_of(db)
            if version > FORMAT:
                raise NewerError(f"{path} is from a newer dice tower; upgrade to open it")
            if version < 1:
                raise DamagedError(f"{path} is damaged (it has no format number)")
            db.execute(_SMALL_CACHE)
            yield db


def _open_to_read(path: Path) -> sqlite3.Connection:
    try:
        log_has_pages = parts(path)[1].stat().st_size > _LOG_HEADER_BYTES
    except FileNotFoundError:
        log_has_pages = False
    if not log_has_pages:
        # Without `immutable`, SQLite would have to write in order to find the log empty.
        return _connect(path, "immutable=1")
    try:
        return _connect(path, "mode=ro")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_IOERR:
            raise
    # Even a reader writes the log's index. With no room for that, it can keep one in memory.
    return _connect(path, "mode=ro&readonly_shm=1")


def _connect(path: Path, how: str) -> sqlite3.Connection:
    db = sqlite3.connect(f"{path.absolute().as_uri()}?{how}", uri=True)
    try:
        # SQLite opens the log only at the first read.
        format_of(db)
    except BaseException:
        db.close()
        raise
    return db


def writing(path: Path) -> sqlite3.Connection:
    # SQLite would open it to read instead, and can then spend ten seconds on a log with no pages.
    if not os.access(path, os.W_OK):
        raise HomeError(f"cannot use {path}: it is read-only")
    db = sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True, check_same_thread=False)
    try:
        db.execute("PRAGMA journal_mode = WAL")
        # Pulling the plug is a normal way to turn the box off.
        db.execute("PRAGMA synchronous = FULL")
        db.execute(_SMALL_CACHE)
    except BaseException:
        db.close()
        raise
    return db


def create(path: Path) -> None:
    """Creates a store atomically, so that an empty file can only be a damaged one."""
    with closing(in_memory()) as db:
        copy(db, path)


def in_memory() -> sqlite3.Connection:
    """An empty store that needs no disk."""
    db = sqlite3.connect(":memory:")
    db.execute("PRAGMA temp_store = MEMORY")
    create_state_tables(db)
    db.executescript(_OTHER_TABLES)
    return db


def create_state_tables(db: sqlite3.Connection) -> None:
    """Creates the tables empty and in the current format, replacing any that were there."""
    for name, columns in _STATE_TABLES.items():
        db.execute(f"DROP TABLE IF EXISTS {name}")
        db.execute(f"CREATE TABLE {name} {columns}")
    db.execute(f"PRAGMA user_version = {FORMAT}")


def format_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    return version


def check(db: sqlite3.Connection) -> None:
    """Reads every page."""
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise DamagedError("a page is damaged")


def is_sound(path: Path) -> bool:
    try:
        with reading(path) as db:
            check(db)
    except HomeError:
        return False
    return True


def empty_the_log(db: sqlite3.Connection) -> None:
    """Makes the file whole by itself. Closing does so too, but says nothing if it fails."""
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def copy(db: sqlite3.Connection, path: Path) -> None:
    """A compact copy. Making it reads every row, so it fails on damage that play has not met."""
    with replace_with(path) as draft:
        db.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(draft),))
        # Switch to WAL now. Doing so later writes a journal that a reader could not roll back.
        with closing(sqlite3.connect(draft)) as new:
            new.execute("PRAGMA journal_mode = WAL")
