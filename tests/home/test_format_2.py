"""An evening in format 2, with all that came in that format, as a home and as its backup."""

import shutil
from contextlib import closing

import pytest

from kiosk.home.saves.recovery import SafeStore
from kiosk.home.saves.store import Store
from tests.faults.backups import Running, restore
from tests.support.fixtures import FIXTURES

EVENING = FIXTURES / "format-2-evening"


@pytest.fixture(params=["home", "backup"])
def box(request, home):
    if request.param == "home":
        shutil.copytree(EVENING, home, dirs_exist_ok=True)
    else:
        with closing(SafeStore(home)) as safe_store:
            restore(home, safe_store, EVENING / "backup.zip")
    Store(home).check_every_step()
    with Running(home, dice=lambda sides: 1) as running:
        assert (running.safe_store.load_problem, running.loop.family.problems) == (None, ())
        yield running


def state(box, game):
    return box.loop.box.timelines[game].now.state


def test_its_files_and_the_language_of_its_menu_mean_what_they_meant(box):
    family = box.loop.family
    mia, bo, visitor = family.party.heroes
    assert (mia.strength, mia.dagger_class, bo.name) == ("Stealth", "knight", "Bo")
    assert (visitor.name, visitor.visiting) == ("Elf", True)
    assert (family.settings.language, family.language.code) == ("en", "de")
    assert family.settings.drop_reads
    assert box.loop.box.front.preferences.fair_play


def test_its_fight_in_a_story_still_waits_for_a_second_real_die(box):
    story = box.loop.view.story
    assert (story.id, story.passage, story.items) == ("box/plug", "Fight", ("bucket", "octopus"))
    box.press("see:d12=8")
    assert [each.faces for each in box.player.rolls if each.by == "Bo"] == [(3, 8)]


def test_its_stickers_and_its_place_in_a_story_of_its_own_are_kept(box):
    adventure = state(box, "adventure")
    assert ("box/birthday", "Feast") in [(each.part, each.name) for each in adventure.stickers]
    assert adventure.bookmark("sock.twee").passage == "Tree"
    assert box.loop.family.party.shelf.story("sock.twee").title == "The Lost Sock"


def test_its_tournament_and_its_handful_are_where_they_were_left(box):
    while box.loop.box.front.game != "roll":
        box.press("game")
    assert sorted(each.kept for each in box.loop.view.rolls) == [4, 7]
    view = box.press("game").loop.view
    assert [each.name for each in view.bracket.entrants] == ["Mia", "Bo", "Elf"]
    assert (view.turn, view.lucky) == ("Mia", ("Mia", "Bo"))
