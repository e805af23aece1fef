"""Restoring a backup, all or nothing. A bad one is refused before anything changes."""

import math
import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from kiosk.box.timeline import UNDO_DEPTH
from kiosk.games import GAMES
from kiosk.home import archive, durable, swap
from kiosk.home.archive import ROLLS_FILE, UNSHOWABLE_FILE, Backup, Live
from kiosk.home.files import toml_text
from kiosk.home.files.edits import FILES
from kiosk.home.files.family import Family, mistakes_in, read_family
from kiosk.home.files.finding import SETTINGS_FILE, find_file, is_more_than_its_text
from kiosk.home.files.spelling import MistakeError
from kiosk.home.files.toml_edit import Document
from kiosk.home.lock import HomeError
from kiosk.home.saves import database
from kiosk.home.saves.database import DamagedError, NewerError
from kiosk.home.saves.recovery import BACKUP_FILE, Restored, SafeStore
from kiosk.home.saves.salvage import SOUND_FACE, Row, add_rolls
from kiosk.home.saves.store import STORE_FILE, Store
from kiosk.home.stories import files as story_files

# The first release put the whole history in the store.
_MOST_BYTES = {STORE_FILE: 2 * 1024**3, **dict.fromkeys(FILES, toml_text.MOST_BYTES)}
_MOST_OPTIONAL_BYTES = {ROLLS_FILE: math.inf, UNSHOWABLE_FILE: 1024}
# zipfile reads its whole list of members into memory before it can be asked how many there are.
_MOST_LISTING_BYTES = 128 * 1024
_PIECE_BYTES = 64 * 1024
# Steps stay in memory, packed, so no box that can run has this many.
_MOST_STEP_BYTES = 40 * 1024 * 1024
_THIS_BOX_ONLY = ("display", "pins", "strip", "pages")
"""Not restored: another box's could blank the screen, overload the supply or shut out phones."""


def restore(
    home: Path, safe_store: SafeStore, now: Family, live: Callable[[], Live], packed: Path
) -> Restored:
    """Restores the home from a zip, and backs up what was there into `replaced`."""
    with database.as_home_error(home), swap.drafting(home, "restore") as draft:
        texts = _unpack_and_check(packed, draft)
        settings = Document(texts[SETTINGS_FILE])
        own = Document(now.good_texts.get(SETTINGS_FILE, ""))
        for table in _THIS_BOX_ONLY:
            settings.take(table, own)
        # Nor may a backup switch on this computer's webcam, or have it fetch another voice.
        for key in ("camera", "panel", "voice"):
            settings.take_key(key, own)
        if mistakes_in(SETTINGS_FILE, str(settings)):
            # Each was sound alone, so the backup's `drop` needs beams that this box lacks.
            settings.take_key("drop", own)
        for name, text in (texts | {SETTINGS_FILE: str(settings)}).items():
            (draft / name).write_bytes(text.encode())
        # Or damage to the restored store would bring the replaced game back.
        shutil.copyfile(draft / STORE_FILE, draft / BACKUP_FILE)
        (draft / durable.REPLACED).mkdir()
        with (draft / durable.REPLACED / "backup-1.zip").open("wb") as file:
            file.writelines(Backup(home, safe_store, now, live()).pieces())
        return safe_store.restore(draft, _keep_misread_files(home, draft))


def _keep_misread_files(home: Path, draft: Path) -> list[Path]:
    """A backup holds only their text. Gives those that cannot be copied, to be moved instead."""
    unreadable = []
    for name in FILES:
        if (path := find_file(home, name)) and is_more_than_its_text(home, name):
            if (data := archive.read_if_it_fits(path)) is None:
                unreadable.append(path)
            else:
                durable.keep_replaced(draft, name, data)
    return unreadable


class _Guarded:
    """A file that refuses any read too large to be part of a real backup."""

    def __init__(self, path: Path) -> None:
        self._file, self._size = path.open("rb"), path.stat().st_size
        self.seek, self.tell, self.close = self._file.seek, self._file.tell, self._file.close
        self.seekable = self._file.seekable

    def read(self, size: int = -1) -> bytes:
        if (self._size - self.tell() if size < 0 else size) > _MOST_LISTING_BYTES:
            raise zipfile.BadZipFile("it lists too many files")
        return self._file.read(size)


@contextmanager
def _as_bad_zip() -> Iterator[None]:
    """Only around reading, so that a full disk is not blamed on the backup."""
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError) as error:
        raise MistakeError(f"that backup cannot be unpacked ({error})") from error


def _unpack_and_check(packed: Path, draft: Path) -> dict[str, str]:
    """Gives the texts of the two files."""
    with closing(_Guarded(packed)) as file:
        with _as_bad_zip():
            opened = zipfile.ZipFile(file)
        listed = _listed(opened)
        members = _members(listed)
        if sum(each.file_size for each in members.values()) > shutil.disk_usage(draft).free:
            raise HomeError(f"there is no room in {draft.parent} to unpack that backup")
        rolls, excuses = members.pop(ROLLS_FILE, None), members.pop(UNSHOWABLE_FILE, None)
        if any(name.startswith(f"{story_files.FOLDER}/") for name in listed):
            (draft / story_files.FOLDER).mkdir()
        for name, member in members.items():
            with (draft / name).open("xb") as target:
                target.writelines(_pieces(opened, member))
        family = read_family(draft, {})
        if family.problems:
            raise MistakeError(f"the backup's {family.problems[0].removeprefix(str(draft))[1:]}")
        excused = b"".join(_pieces(opened, excuses)).decode(errors="replace").split()
        _check_store(draft, _pieces(opened, rolls))
    if {*archive.unshowable(Store(draft).load()[0], family.party)} - {*excused}:
        raise MistakeError("the saves in that backup hold a game that cannot be shown")
    return dict(family.good_texts)


def _listed(opened: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """The members by their paths in a home."""
    # A phone or a Mac may have unpacked it, and packed it again inside a folder.
    stores = (name for name in opened.namelist() if name.rpartition("/")[2] == STORE_FILE)
    root = min(stores, key=len, default="").removesuffix(STORE_FILE)
    inside = (each for each in opened.infolist() if each.filename.startswith(root))
    return {each.filename.removeprefix(root): each for each in inside}


def _members(found: dict[str, zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    """Those that a restore unpacks."""
    for name in _MOST_BYTES:
        if name not in found:
            raise MistakeError(f"that is not a dice tower's backup: it has no {name}")
    limits = _MOST_BYTES | _MOST_OPTIONAL_BYTES
    members = {name: found[name] for name in limits if name in found}
    members |= _stories(found)
    for name, member in members.items():
        if member.file_size > (most := limits.get(name, story_files.MOST_BYTES)):
            raise MistakeError(f"the backup's {name} is larger than {most // 1024:,} KB")
        # zipfile unpacks the other methods (bzip2 and LZMA) with no limit on memory.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise MistakeError("that backup cannot be unpacked (it is packed in an unusual way)")
    return members


def _stories(found: dict[str, zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    """Only those directly in the folder, so that no name can lead out of it."""
    stories = {
        name: member
        for name, member in found.items()
        if name == f"{story_files.FOLDER}/{Path(name).name}" and story_files.is_story(name)
    }
    if len(stories) > story_files.MOST_STORIES:
        raise MistakeError(f"that backup has more than {story_files.MOST_STORIES} stories")
    return stories


def _pieces(opened: zipfile.ZipFile, member: zipfile.ZipInfo | None) -> Iterator[bytes]:
    if member:
        with _as_bad_zip(), opened.open(member) as source:
            while piece := source.read(_PIECE_BYTES):
                yield piece


def _check_store(draft: Path, older_rolls: Iterator[bytes]) -> None:
    """Also adds the older rolls, once the store is known to be safe to write to."""
    path = draft / STORE_FILE
    try:
        with closing(database.in_memory()) as usual, database.reading(path) as db:
            if not _schema(db) <= _schema(usual):
                raise DamagedError
            database.check(db)
            steps, size = db.execute("SELECT count(*), total(length(json)) FROM steps").fetchone()
            if steps > len(GAMES) * (UNDO_DEPTH + 1) or size > _MOST_STEP_BYTES:
                raise DamagedError
        with database.as_home_error(path), closing(database.writing(path)) as db:
            # The draft is synced once, when it is committed.
            db.execute("PRAGMA synchronous = OFF")
            for rows in _rows(older_rolls):
                add_rolls(db, rows)
            if db.execute(f"SELECT 1 FROM faces WHERE NOT ({SOUND_FACE})").fetchone():
                raise DamagedError
            database.empty_the_log(db)
        Store(draft).check_every_step()
        Store(draft).good_files()
    except NewerError as error:
        cause = f" ({error.__cause__})" if error.__cause__ else ""
        raise MistakeError(
            f"that backup is from a newer dice tower{cause}; upgrade this one"
        ) from error
    except (DamagedError, msgspec.DecodeError, UnicodeError, OverflowError) as error:
        raise MistakeError("the saves in that backup are damaged") from error


def _rows(pieces: Iterator[bytes]) -> Iterator[list[Row]]:
    decoder, rest = msgspec.json.Decoder(Row), b""
    for piece in pieces:
        lines, _, rest = (rest + piece).rpartition(b"\n")
        if len(rest) > _PIECE_BYTES:
            raise DamagedError
        yield decoder.decode_lines(lines)
    yield decoder.decode_lines(rest)


def _schema(db: sqlite3.Connection) -> set[tuple[str, str]]:
    """What a store defines. It is checked because an uploaded trigger or view would run here."""
    return set(db.execute("SELECT type, name FROM sqlite_master"))
