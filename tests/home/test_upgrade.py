"""From format 1 to format 2. That play then goes on as before is in tests/released."""

import json
import shutil
import sqlite3
import zipfile
import zlib
from collections import Counter
from contextlib import closing

import pytest

from kiosk.box import notices
from kiosk.home import durable
from kiosk.home.files.family import read_family
from kiosk.home.files.spelling import MistakeError
from kiosk.home.saves import database, packing
from kiosk.home.saves.recovery import SafeStore
from kiosk.home.saves.store import Store
from kiosk.language import ENGLISH
from tests.faults.backups import restore
from tests.faults.steps import killed_at
from tests.support.effort import share_of, some_of
from tests.support.fixtures import FIXTURES
from tests.support.table import TableBox, heroes

BACKUP = FIXTURES / "format-1-backup" / "backup.zip"
WHERE_IT_WAS_LEFT = "Next, Tess saves against Hug at -2, and needs 15.\n"


@pytest.fixture
def store(home):
    with zipfile.ZipFile(BACKUP) as backup:
        backup.extractall(home)
    return home / "saves.db"


def sql(path, query, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(query, values).fetchall()


def format_of(path):
    return sql(path, "PRAGMA user_version")[0][0]


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        return format_of(path), list(db.iterdump())


def values_in(json):
    if isinstance(json, dict | list):
        parts = json.values() if isinstance(json, dict) else json
        return sum(map(values_in, parts), Counter())
    return Counter([str(json).casefold()])


def test_the_first_start_upgrades_the_store_and_keeps_the_old_one(store, home, cli):
    old, history = contents(store), cli("history --json")
    for _ in range(2):
        assert cli("play wait:1")[1].endswith(WHERE_IT_WAS_LEFT)
    assert (format_of(store), cli("history --json")) == (2, history)
    assert [*map(contents, (home / "replaced").iterdir())] == [old]


def test_every_value_of_every_step_is_still_there(store, cli):
    query = (
        "SELECT json FROM steps WHERE timeline != 'adventure' "
        "ORDER BY replace(timeline, 'story', 'daughters'), number"
    )
    old = sql(store, query)
    cli("play wait:1")
    assert len(old) == 30
    for (then,), (now,) in zip(old, sql(store, query), strict=True):
        assert values_in(json.loads(then)) <= values_in(json.loads(zlib.decompress(now)))


@pytest.mark.parametrize("command", ["history", "check", "doctor"])
def test_looking_upgrades_nothing(store, cli, command):
    before = store.read_bytes()
    cli(command)
    assert store.read_bytes() == before


@pytest.mark.parametrize("file_was_edited", [False, True])
def test_an_old_tally_belongs_to_those_who_were_seated_then(store, home, file_was_edited):
    if file_was_edited:
        sql(store, "INSERT INTO good_files VALUES ('party.toml', ?)", heroes("Tess", "Søren"))
        (home / "party.toml").write_text(heroes("Ann", "Søren", "Tess"), "utf-8")
    with closing(SafeStore(home)) as safe_store:
        box = TableBox(heroes("Ann", "Søren", "Tess"), saves=safe_store).go_to("duel").press("d8")
        assert (box.names, box.player.loop.view.scene.tally) == (["Ann", "Søren"], (0, 0))
        box.edit(heroes("Tess", "Søren"))
        assert (box.names, box.player.loop.view.scene.tally) == (["Tess", "Søren"], (1, 0))


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_at_any_step_leaves_one_format_or_the_other_whole(store, tmp_path):
    old, whole = contents(store), Store(store.parent).load()
    original, formats = store.read_bytes(), []
    for at in some_of(range(1, 1000)):
        (home := tmp_path / f"killed-{at}").mkdir()
        (home / "saves.db").write_bytes(original)
        shutil.copy(store.with_name("party.toml"), home)
        if not killed_at(at, lambda home=home: SafeStore(home).close()):
            break
        with database.reading(home / "saves.db") as db:
            formats.append(database.format_of(db))
        with closing(SafeStore(home)) as again:
            assert again.load_problem is None
        box, faces = Store(home).load()
        assert (box, sorted(faces), format_of(home / "saves.db")) == (whole[0], sorted(whole[1]), 2)
        assert [*map(contents, (home / "replaced").glob("*.db"))] == [old], at
    assert formats == sorted(formats)
    assert min(formats.count(1), formats.count(2)) >= share_of(4)


def test_with_no_room_for_the_copy_the_old_store_stays_and_the_upgrade_comes_later(
    store, home, monkeypatch
):
    def full(_):
        raise OSError(28, "No space left on device")

    old = contents(store)
    with monkeypatch.context() as patch:
        patch.setattr(durable, "sync_folder", full)
        safe_store = SafeStore(home)
        box = TableBox((home / "party.toml").read_text("utf-8"), saves=safe_store).press("sun", 20)
        assert (box.player.loop.presenter.settled().trouble, contents(store)) == ("not_saved", old)
    with closing(safe_store):
        assert box.press("wait:2100").player.loop.presenter.settled().trouble is None
    assert Store(home).load()[0] == box.player.loop.box


def test_a_damaged_store_goes_on_from_a_backup_in_the_old_format(store, home, cli):
    store.rename(home / "saves-backup.db")
    store.write_text("rubbish" * 99)
    assert cli("play tap:moon tap:oops wait:900")[1].endswith(WHERE_IT_WAS_LEFT)
    assert (format_of(store), format_of(home / "saves-backup.db")) == (2, 2)


def test_a_restored_backup_is_upgraded_and_saved_to(home):
    with closing(SafeStore(home)) as safe_store:
        box = TableBox(saves=safe_store).press("d6")
        restored = restore(home, safe_store, BACKUP)
        box.player.loop.adopt(read_family(home, {}), saves=restored)
        assert "Tess casts Freezing Ray" in box.press("wait:1000 oops").say
    assert (format_of(home / "saves.db"), Store(home).load()[0]) == (2, box.player.loop.box)


def alter_format_1(store, old, new):
    for table in ("steps", "front"):
        sql(store, f"UPDATE {table} SET json = replace(json, ?, ?)", old, new)


def alter_format_2(store, old, new):
    """As a later release would have written it."""
    with closing(SafeStore(store.parent)):
        pass
    for table, games in (("steps", "games"), ("front", "''")):
        for row, data, of in sql(store, f"SELECT rowid, json, {games} FROM {table}"):
            data = zlib.compress(zlib.decompress(data).replace(old.encode(), new.encode()))
            change = f"UPDATE {table} SET json = ?, crc = ? WHERE rowid = ?"
            sql(store, change, data, packing.crc(data, of), row)


@pytest.mark.parametrize(
    ("alter", "old", "new", "named"),
    [
        (alter_format_1, '"battle":{', '"melee":{', "$.state.melee"),
        (alter_format_1, '"volume"', '"bass":1,"volume"', "$.preferences.bass"),
        (alter_format_2, '"battle":{', '"melee":{', "$.state.melee"),
        (alter_format_2, '"fled"', '"hat":1,"fled"', "[0].hat"),
        (alter_format_2, '"side":"bad"', '"side":"grey"', "grey"),
        (alter_format_2, '"game":"dagger"', '"game":"chess"', "chess"),
    ],
)
def test_what_this_release_does_not_know_is_named_and_left_alone(
    store, home, cli, caplog, tmp_path, alter, old, new, named
):
    alter(store, old, new)
    before = contents(store)
    assert cli("play d6")[1].startswith(ENGLISH.say(notices.NEWER.words))
    assert named in caplog.text
    assert (contents(store), list(home.glob("damaged-*"))) == (before, [])

    with zipfile.ZipFile(packed := tmp_path / "backup.zip", "w") as backup:
        for name in ("party.toml", "settings.toml", "saves.db"):
            backup.write(home / name, name)
    with pytest.raises(MistakeError, match="newer") as refusal:
        restore(home, None, packed)
    assert named in str(refusal.value)


def test_a_flipped_bit_in_an_old_step_is_found_at_the_start(store, home, cli):
    cli("play wait:1")
    ((row, data),) = sql(store, "SELECT rowid, json FROM steps WHERE timeline = 'dagger' LIMIT 1")
    sql(store, "UPDATE steps SET json = ? WHERE rowid = ?", data[:-1] + bytes([data[-1] ^ 1]), row)
    assert cli("play wait:1")[1].startswith(ENGLISH.say(notices.RESTORED.words))
