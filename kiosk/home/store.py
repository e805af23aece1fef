"""saves.db. It keeps states rather than moves, so a corrected rule cannot change a saved game."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from kiosk.box.luck import MOMENTS_KEPT, SIDE_STREAM, Face
from kiosk.box.state import Box, Front, new_box
from kiosk.box.timeline import Step, Timeline
from kiosk.home.lock import HomeError

STORE_FILE = "saves.db"
FORMAT = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE front (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
CREATE TABLE timelines (name TEXT PRIMARY KEY, now INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE steps (
    timeline TEXT, number INTEGER, json TEXT NOT NULL, PRIMARY KEY (timeline, number)
);
CREATE TABLE faces (
    sequence INTEGER PRIMARY KEY,
    stream TEXT NOT NULL, moment INTEGER NOT NULL, roller TEXT NOT NULL,
    die INTEGER NOT NULL, nth INTEGER NOT NULL, face INTEGER NOT NULL,
    why TEXT NOT NULL, name TEXT,
    UNIQUE (stream, moment, roller, die, nth)
);
CREATE TABLE good_files (name TEXT PRIMARY KEY, text TEXT NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_FACE_COLUMNS = ", ".join(Face._fields)


class Store:
    """Used by one thread at a time: the loop's at the start, and the disk lane's after."""

    def __init__(self, home: Path) -> None:
        self._path = home / STORE_FILE
        self._written: Mapping[str, Timeline[Any]] = {}
        with self._explaining():
            self._db = sqlite3.connect(self._path, check_same_thread=False)
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def close(self) -> None:
        self._db.close()

    def load(self) -> tuple[Box, list[Face]]:
        box = new_box()
        with self._explaining():
            row = self._db.execute("SELECT json FROM front").fetchone()
            front = msgspec.json.decode(row[0], type=Front) if row else box.front
            self._written = {
                name: self._timeline(name, now, type(box.timelines[name].now.state))
                for name, now in self._db.execute("SELECT name, now FROM timelines")
                if name in box.timelines
            }
            faces = [face for each in (*box.timelines, SIDE_STREAM) for face in self._faces(each)]
        return Box(front, {**box.timelines, **self._written}), faces

    def save(self, box: Box, faces: Iterable[Face]) -> None:
        with self._explaining(), self._db:
            self._db.execute("REPLACE INTO front VALUES (1, ?)", (_json(box.front),))
            for name, timeline in box.timelines.items():
                if timeline is not self._written.get(name):
                    self._write_timeline(name, timeline)
            insert = f"INSERT OR IGNORE INTO faces ({_FACE_COLUMNS}) VALUES (?,?,?,?,?,?,?,?)"
            self._db.executemany(insert, faces)
        self._written = box.timelines

    def good_files(self) -> dict[str, str]:
        with self._explaining():
            return dict(self._db.execute("SELECT name, text FROM good_files"))

    def keep_good_files(self, texts: Mapping[str, str]) -> None:
        changed = texts.items() - self.good_files().items()
        with self._explaining(), self._db:
            self._db.executemany("REPLACE INTO good_files VALUES (?, ?)", changed)

    def _prepare(self) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise HomeError(f"{self._path} is from a newer dice tower; upgrade to open it")
        self._db.execute("PRAGMA journal_mode = WAL")
        # Pulling the plug is a normal way to turn the box off.
        self._db.execute("PRAGMA synchronous = FULL")
        if version == 0:
            self._db.executescript(_SCHEMA)

    def _timeline(self, name: str, now: int, state_type: type) -> Timeline[Any]:
        decoder = msgspec.json.Decoder(Step[state_type])  # type: ignore[valid-type]
        query = "SELECT number, json FROM steps WHERE timeline = ? ORDER BY number"
        rows = self._db.execute(query, (name,)).fetchall()
        first = rows[0][0]
        return Timeline(tuple(decoder.decode(json) for _, json in rows), now - first, first)

    def _faces(self, stream: str) -> Iterator[Face]:
        rows = self._db.execute(
            f"SELECT {_FACE_COLUMNS} FROM faces WHERE stream = :stream AND moment >"
            " (SELECT max(moment) FROM faces WHERE stream = :stream) - :kept",
            {"stream": stream, "kept": MOMENTS_KEPT},
        )
        return map(Face._make, rows)

    def _write_timeline(self, name: str, timeline: Timeline[Any]) -> None:
        before = self._written.get(name)
        written = dict(enumerate(before.steps, before.first)) if before else {}
        steps = dict(enumerate(timeline.steps, timeline.first))
        self._db.executemany(
            "DELETE FROM steps WHERE timeline = ? AND number = ?",
            [(name, number) for number in written.keys() - steps.keys()],
        )
        self._db.executemany(
            "REPLACE INTO steps VALUES (?, ?, ?)",
            [(name, n, _json(step)) for n, step in steps.items() if written.get(n) is not step],
        )
        now = timeline.first + timeline.at
        self._db.execute("REPLACE INTO timelines VALUES (?, ?)", (name, now))

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, msgspec.DecodeError) as error:
            raise HomeError(f"cannot use {self._path}: {error}") from error


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
