"""Backups and restores of homes that are large, damaged or cut off. The API is in tests/web."""

import errno
import os
import shutil
from unittest.mock import patch

import pytest

from kiosk.home import archive, restoring, swap
from kiosk.home.files.family import read_family
from kiosk.home.lock import HomeError
from kiosk.home.saves.recovery import SafeStore
from kiosk.home.saves.store import Store
from tests.faults.backups import (
    Running,
    add_old_rolls,
    files,
    members,
    put,
    restore,
    rolls,
    zero_a_page_of_old_rolls,
    zipped,
)
from tests.faults.steps import killed_at
from tests.support.effort import some_of
from tests.support.fixtures import FIXTURES
from tests.support.table import heroes

RELEASED = (FIXTURES / "format-1-backup" / "backup.zip").read_bytes()
HERS = {
    "party.toml": heroes("Zoë").encode(),
    "settings.toml": b"good_roll = 7\n",
    "adventures/cave.twee": b":: Start\nDark.",
    "adventures/Höhle.HTML": b"<p>",
}
HIS = {
    "party.toml": heroes("Bo").encode(),
    "settings.toml": b"good_roll = 9\n",
    "adventures/cave.twee": b":: Start\nLight.",
    "adventures/map.png": b"no story",
}


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)


@pytest.fixture
def hers(tmp_path):
    """A backup of another home."""
    (other := tmp_path / "hers").mkdir()
    put(other, HERS)
    with Running(other) as box:
        return box.press("d6").backup()


@pytest.fixture
def his(home):
    put(home, HIS)
    with Running(home) as box:
        box.press("d8 d8")
    return home


def dice(home):
    return [each.die for each in rolls(home)]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_at_any_step_of_a_restore_leaves_all_old_or_all_new(his, hers, tmp_path):
    (packed := tmp_path / "backup.zip").write_bytes(hers)
    seen = []
    for at in some_of(range(1, 1000)):
        home = shutil.copytree(his, tmp_path / f"killed-{at}")

        def job(home=home):
            restore(home, SafeStore(home), packed)

        if not killed_at(at, job, statements=False):
            break
        # As `check` and `history` find it, which may not write.
        name, rolled = read_family(home, {}).party.heroes[0].name, dice(home)
        SafeStore(home).close()
        assert (name, rolled, files(home)) in (("Bo", [8, 8], HIS), ("Zoë", [6], HERS)), at
        assert dice(home) == rolled
        kept = sorted(path.name for path in home.glob("replaced/*"))
        assert kept == ([] if name == "Bo" else ["adventures-1", "backup-1.zip"]), at
        assert {each.name for each in home.iterdir() if each.is_dir()} <= {"adventures", "replaced"}
        seen.append(name)
    assert seen == sorted(seen)
    assert {*seen} == {"Bo", "Zoë"}


def test_a_restore_that_the_disk_stops_is_played_from_and_finished_later(his, hers):
    with patch.object(swap, "_put_database", side_effect=OSError(errno.EIO, "I/O error")):
        with Running(his) as box:
            assert box.restore(hers).marked
        box = Running(his)
        assert box.press("d4").marked
        assert members(box.backup()).items() >= HERS.items()
    with box:
        assert not box.press("wait:2100").marked
    assert (dice(his), files(his)) == ([6, 4], HERS)


def test_a_restore_that_could_not_be_finished_is_not_begun(his, hers):
    (his / "replaced").write_text("a file in the folder's place")
    with Running(his) as box:
        with pytest.raises(HomeError, match="replaced is not a folder"):
            box.restore(hers)
        assert not box.press("d4").marked
    assert (dice(his), files(his)) == ([8, 8, 4], HIS)


def test_a_backup_holds_what_is_on_the_screen_though_it_is_not_saved(his):
    with Running(his) as box:
        with patch.object(Store, "save", side_effect=HomeError("the disk is read-only")):
            assert box.press("d4 game").marked
            shown, backup = box.loop.box, box.backup()
        assert box.press("game").restore(backup).loop.box == shown
    assert dice(his) == [8, 8, 4]


def test_a_damaged_store_is_set_aside_by_a_restore(his, hers):
    add_old_rolls(his, 2000)
    zero_a_page_of_old_rolls(his)
    damaged = (his / "saves.db").read_bytes()
    with Running(his) as box:
        assert not box.restore(hers).press("d4").marked
    assert (dice(his), (his / "damaged-1" / "saves.db").read_bytes()) == ([6, 4], damaged)


def test_a_backup_of_a_damaged_store_lacks_only_the_damaged_page_and_says_so(his):
    add_old_rolls(his, 2000)
    whole = rolls(his)
    lost = zero_a_page_of_old_rolls(his)
    with Running(his) as box:
        box.restore(backup := box.backup())
    assert b"history could not be read" in members(backup)["left-out.txt"]
    assert (rolls(his)[:900], rolls(his)[-800:]) == (whole[:900], whole[-800:])
    # Python reads one row ahead, so the one before the page may go too.
    assert len(whole) - len(rolls(his)) in (lost, lost + 1)


def test_a_history_of_any_length_is_restored(his, monkeypatch):
    add_old_rolls(his, 5000)
    whole = rolls(his)
    monkeypatch.setattr(archive, "_ROLLS_IN_STORE", 100)
    monkeypatch.setitem(restoring._MOST_BYTES, "saves.db", (his / "saves.db").stat().st_size // 4)
    with Running(his) as box:
        backup = box.backup()
        box.press("d4").restore(backup)
    assert rolls(his) == whole


def test_a_restore_replaces_the_stories_and_keeps_the_old_folder(his, hers):
    with Running(his) as box:
        box.restore(hers)
    assert files(his) == HERS
    kept = {f"adventures/{p.name}": p.read_bytes() for p in his.glob("replaced/adventures-1/*")}
    assert kept == {name: data for name, data in HIS.items() if "/" in name}


def test_a_backup_with_no_stories_takes_them_away_but_a_released_one_does_not(home):
    with Running(home) as box:
        none = box.backup()
        put(home, HIS)
        box.restore(RELEASED)
        assert files(home)["adventures/cave.twee"] == HIS["adventures/cave.twee"]
        box.restore(none)
    assert not any((home / "adventures").iterdir())


def test_a_backup_holds_the_stories_that_fit_and_names_the_rest(home, monkeypatch):
    monkeypatch.setattr("kiosk.home.stories.files.MOST_STORIES", 5)
    fitting = [f"adventures/{name}" for name in ("b.twee", "c.tw", "d.html", "e.htm", "f.txt")]
    put(home, dict.fromkeys([*fitting, "adventures/g.txt", "adventures/map.png"], b"once"))
    put(home, {"adventures/a.txt": bytes(2**21 + 1), "adventures/old/h.txt": b""})
    with Running(home) as box:
        box.restore(backup := box.backup())
    assert sorted(files(home)) == fitting
    assert members(backup)["left-out.txt"].decode().splitlines() == [
        "adventures/a.txt: it cannot be read, or is larger than 2 MB.",
        "adventures/g.txt: there are more than 5 stories.",
    ]


def test_only_stories_directly_in_the_folder_are_restored(home, hers, tmp_path):
    others = ("adventures/../../out.txt", "adventures/old/in.txt", "adventures/run.sh")
    packed = members(hers) | dict.fromkeys(others, b"x")
    with Running(home) as box:
        box.restore(zipped({f"again/{name}": data for name, data in packed.items()}))
    assert (files(home), [*tmp_path.rglob("*.txt")]) == (HERS, [])


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("party", heroes("Маша").encode("cp1251")),
        ("settings", "# Zoë".encode("cp1252")),
        ("party", b"{\\rtf hers}"),
    ],
)
def test_a_restore_keeps_the_bytes_of_a_file_that_is_not_unicode(his, hers, name, data):
    (his / f"{name}.toml").write_bytes(data)
    with Running(his) as box:
        box.restore(hers)
    assert {p.name: p.read_bytes() for p in his.glob("replaced/*.toml")} == {f"{name}-1.toml": data}


def test_a_restore_makes_no_empty_file(home):
    with Running(home) as box:
        box.restore(box.backup())
    assert files(home) == {}


@pytest.mark.parametrize("full_at_first", [False, True])
def test_what_an_emptied_party_file_held_is_kept_once(his, cli, full_at_first):
    (his / "party.toml").write_bytes(b"")
    if full_at_first:
        with patch("kiosk.home.durable.write", side_effect=OSError(errno.ENOSPC, "No space")):
            cli("play d6")
    cli("play d6")
    cli("play d6")
    assert [path.read_bytes() for path in his.glob("replaced/*")] == [HIS["party.toml"]]
