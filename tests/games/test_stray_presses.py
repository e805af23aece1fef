"""Children hit star by mistake, and go on pressing the big buttons."""

import random

import pytest

from kiosk.box.dice_memory import DiceMemory
from kiosk.box.press import press
from kiosk.box.view import view
from kiosk.games import GAMES
from kiosk.language import ENGLISH
from kiosk.panel import BIG_BUTTONS, Button
from tests.games.dagger.table import fight
from tests.support.effort import share_of
from tests.support.table import TableBox, family
from tests.support.wandering import OWN_PARTY, WITH_FULL_MENUS, wander

DEEPEST_MENU = 6


def dice():
    chance = random.Random(1)
    return DiceMemory(lambda sides: chance.randint(1, sides))


def assert_no_harm(box, change, party):
    """Choosing a move that the rules allow, such as an attack or a spell, is playing on."""
    was, now = box.timeline.now.state, change.box.timeline.now.state
    assert getattr(was, "real_dice", None) == getattr(now, "real_dice", None)
    before, after = view(box, party), view(change.box, party)
    in_a_fight = before.order or getattr(was, "under_way", False)
    said = ENGLISH.say(after.say) if after.say != before.say else ""
    if not in_a_fight or before.winner or change.rolls or " casts " in said:
        return
    redone = box.timeline.redone(box.game)
    # A blow that the table called is redone with no rolls.
    if redone and now == redone.now.state and not redone.now.guarded and now.real_dice:
        return
    assert (after.winner, bool(after.order)) == (None, bool(before.order))
    for old, new in zip(before.fighters, after.fighters, strict=True):
        assert (new.id, new.die, new.max_hearts) == (old.id, old.die, old.max_hearts)
        assert old.hearts <= new.hearts <= old.hearts + 1
    assert getattr(now, "under_way", True)
    assert " passes" not in said or now == was


def assert_sun_gets_out(box, party, memory):
    for _ in range(DEEPEST_MENU + 1):
        if not box.front.menu:
            return
        box = press(box, Button.SUN, party, memory).box
    pytest.fail(f"stuck at {view(box, party).say}")


@pytest.mark.parametrize("game", GAMES)
def test_from_any_state_mashing_leads_back_to_the_same_fight(game):
    party, chance, memory = family(OWN_PARTY).party, random.Random(game), dice()
    for wandered in wander(game, party, share_of(600)):
        box = wandered.box.with_front(menu=(), side_roll=None)
        change = press(box, Button.STAR, party, memory)
        assert_sun_gets_out(change.box, party, memory)
        for _ in range(60):
            if change.box.front.menu:
                change = press(change.box, chance.choice(BIG_BUTTONS), party, memory)
        assert not change.box.front.menu
        assert_no_harm(box, change, party)


@pytest.mark.parametrize("name", [*WITH_FULL_MENUS, "a duel"])
def test_nothing_that_the_big_buttons_can_reach_does_harm(name):
    table = TableBox().start_duel() if name == "a duel" else WITH_FULL_MENUS[name]()
    box, party, memory = table.player.loop.box, table.player.loop.family.party, dice()
    waiting, seen = [press(box, Button.STAR, party, memory).box], set()
    while waiting:
        at = waiting.pop()
        if at.front not in seen:
            seen.add(at.front)
            for button in BIG_BUTTONS:
                change = press(at, button, party, memory)
                if change.box.front.menu:
                    waiting.append(change.box)
                else:
                    assert_no_harm(box, change, party)
    assert len(seen) > 6


@pytest.mark.parametrize("moons", [3, 4])
def test_a_duel_goes_on_after_a_stray_star(box, moons):
    box.start_duel().press("sun moon", 9, 4)
    box.press("star" + " moon" * moons + " sun")
    assert box.say.endswith("are you sure? The up button says yes, and a big button says no.")
    assert box.press("sun").report["menu"] is None
    assert (box.hearts("Moon"), box.press("moon", 7).faces) == (2, {"Moon": [7]})


@pytest.mark.parametrize("words", ["star moon moon moon sun up", "star down down down sun"])
def test_a_small_button_shows_that_it_is_meant(box, words):
    box.start_duel().press("sun moon", 9, 4).press(words)
    assert (box.hearts("Moon"), box.turn, box.report["menu"]) == (3, None, None)


def test_sun_twice_on_a_faded_item_closes_the_menu(box):
    assert box.press("star moon sun").say == "Menu: Redo (not now)."
    assert box.press("sun").report["menu"] is None


def test_star_and_sun_do_not_pass_the_turn(box):
    box.go_to("battle").press("d6 sun", 15, 9, 3)
    assert box.press("star sun sun").turn == "Sun"
    assert box.press("star sun up").turn == "Moon"


def test_mashing_does_not_redo_what_it_could_not_choose(box):
    box.go_to("battle").press("d6 sun", 15, 9, 3).choose("Story", "End the fight").press("oops")
    assert box.press("star").point_at("Redo").press("sun sun").turn == "Sun"
    assert box.choose("Redo").turn is None


def test_a_menu_with_nothing_to_choose_does_not_open():
    box = TableBox('[[hero]]\nname = "Ann"').go_to("battle").press("d6 sun", 15, 3)
    assert box.press("star").point_at("Help").say == "Menu: Help (not now)."
    assert box.player.loop.view.scene.faded == {3}
    assert box.press("moon").player.loop.view.scene.faded == {3}


def test_exploring_in_a_fight_keeps_the_chosen_target():
    box = fight("Goblin", 3, first="Kay")
    target = box.press("moon").report["target"]
    assert box.choose("Explore", "Stuck door", "Kay", faces=[6]).report["target"] == target
    assert box.choose("Explore", "Listen", "Kay", faces=[1]).report["target"] == target
