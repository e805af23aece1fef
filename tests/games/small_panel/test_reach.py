"""Whatever thirteen buttons can do, fewer can, and the commonest things soon."""

from collections import deque
from dataclasses import replace
from functools import cache

import pytest

from kiosk.box.dice_memory import DiceMemory
from kiosk.box.press import press
from kiosk.box.view import view
from kiosk.games import GAMES
from kiosk.games.cues import Cue
from kiosk.panel import BIG_BUTTONS, DIE_BUTTONS, Button, says_yes
from kiosk.party import Party
from tests.games.dagger.table import fight, ready
from tests.support.effort import some_of
from tests.support.panels import FOUR, fitted
from tests.support.table import TableBox, heroes
from tests.support.wandering import wander


def at(game, party=""):
    return TableBox(party).go_to(game)


def tournament():
    return at("duel", heroes("Ada", "Bo", "Cy")).choose("Tournament")


def battle():
    return at("battle").press("d6 sun", 20, 15, 1)


def in_a_story(fighting):
    box = at("adventure").press("sun")
    while fighting and not box.player.loop.view.order:
        box.press(box.report["lamps"][0])
    return box


TABLES = {
    "a new box": TableBox,
    "a roll, armed": lambda: TableBox().press("d6 up"),
    "a duel's set-up": lambda: at("duel").press("d6"),
    "a duel": lambda: TableBox().start_duel(),
    "a duel on real dice": lambda: at("duel").choose("Real dice").press("sun"),
    "a bracket": tournament,
    "a lucky star": lambda: tournament().press("sun sun moon", 15, 5),
    "the ladder": lambda: at("duel").choose("Together"),
    "together": lambda: at("duel").choose("Together").press("sun"),
    "hearts": lambda: at("hearts").press("down"),
    "hearts in a battle": lambda: battle().go_to("hearts"),
    "a muster": lambda: at("battle").press("d8 up"),
    "a battle": battle,
    "a battle on real dice": lambda: at("battle").choose("Real dice").press("d8 sun"),
    "a battle won": lambda: battle().press("sun", 12, 1),
    "monsters in Dagger": lambda: ready("Kay").press("sun"),
    "gold in Dagger": lambda: ready("Kay").choose("Treasure", "Gold"),
    "a fight in Dagger": lambda: fight("Goblin", 1),
    "the shelf": lambda: at("adventure"),
    "a story": lambda: in_a_story(fighting=False),
    "a story's fight": lambda: in_a_story(fighting=True),
}
# Their large menus are walked at another table.
SAME_MENUS = ("a new box", "a battle on real dice", "gold in Dagger")


@cache
def table(name):
    box = TABLES[name]()
    return box.player.loop.box, box.player.loop.family.party


def pressed(box, button, party):
    return press(box, button, party, DiceMemory(lambda sides: sides // 2 + 1))


def result(box):
    """Stepping to a die in Roll is only on the way to something."""
    now = box.timeline.now
    state = now.state
    if getattr(state, "picked", None):
        state = replace(state, picked=None)
    return box.front.game, state, now.armed, box.front.side_roll


def walk(start, party, most=None):
    """The fewest presses for each thing that can be done next, on the buttons that are fitted."""
    preferences = start.front.preferences
    found, seen, queue = {}, set(), deque([(start, 0)])
    while queue:
        box, presses = queue.popleft()
        buttons = BIG_BUTTONS if presses else preferences.buttons
        if box.front.tried:
            buttons = [says_yes(preferences.missing)]
        for button in buttons:
            after = pressed(box, button, party).box
            place = (
                after.front.menu,
                after.front.tried,
                getattr(after.timeline.now.state, "picked", 0),
            )
            picking = button is Button.MOON and place[2] and not box.front.menu
            if not (after.front.menu or picking):
                found.setdefault(result(after), presses + 1)
            elif place not in seen and presses + 1 != most:
                seen.add(place)
                queue.append((after, presses + 1))
    found.pop(result(start), None)
    return found


def without_games(found, game):
    return {each for each in found if each[0] == game}


def compare(name, buttons):
    box, party = table(name)
    full, fewer = on_the_full_panel(name), walk(fitted(buttons, box), party)
    assert len(full) > 4
    assert full.keys() <= fewer.keys()
    # All that is new is the short cut to the games after the next.
    assert without_games(fewer, box.front.game) == without_games(full, box.front.game)


@cache
def on_the_full_panel(name):
    return walk(*table(name))


def test_the_tables_cover_every_game():
    assert {table(name)[0].front.game for name in TABLES} == set(GAMES)


@pytest.mark.parametrize("name", [name for name in TABLES if name not in SAME_MENUS])
def test_four_buttons_reach_all_that_thirteen_do(name):
    compare(name, FOUR)


@pytest.mark.parametrize("name", ["hearts", "a duel on real dice"])
@pytest.mark.parametrize("left_out", some_of(["d4", "d4 d8 d20", "game", "up", "down", "oops"], 1))
def test_any_buttons_can_be_left_out(name, left_out):
    compare(name, [each for each in Button if each not in left_out.split()])


@pytest.mark.parametrize("name", ["hearts", "a duel", "the shelf"])
def test_even_three_buttons_are_enough(name):
    compare(name, FOUR[:3])


def assert_soon(box, party):
    box = box.with_front(menu=(), side_roll=None, tried=False)
    small = walk(fitted(FOUR, box), party, most=6)
    for button in DIE_BUTTONS:
        after = result(pressed(box, button, party).box)
        assert after == result(box) or after in small, (button, view(box, party).say)
    up = pressed(box, Button.UP, party)
    if up.cue is Cue.ADVANTAGE:
        assert small[result(up.box)] <= 3
    return up.cue is Cue.ADVANTAGE


def test_any_die_is_at_most_six_presses_away_and_advantage_three():
    arming = {table(name)[0].front.game for name in TABLES if assert_soon(*table(name))}
    assert arming == set(GAMES) - {"hearts"}


@pytest.mark.parametrize("game", GAMES)
def test_they_are_as_near_wherever_play_has_got_to(game):
    for change in list(wander(game, Party(), 120))[::20]:
        assert_soon(change.box, Party())


@pytest.mark.parametrize(
    ("name", "button", "presses"),
    [
        ("hearts", "down", 3),
        ("hearts", "up", 4),
        ("a muster", "d8", 3),
        ("a duel on real dice", "d4", 2),
        ("a battle on real dice", "d4", 2),
        ("monsters in Dagger", "up", 3),
        ("gold in Dagger", "up", 3),
        ("gold in Dagger", "down", 4),
        ("the shelf", "game", 5),
    ],
)
def test_what_is_done_most_is_quick(name, button, presses):
    box, party = table(name)
    wanted = result(pressed(box, Button(button), party).box)
    assert walk(fitted(FOUR, box), party, most=presses)[wanted] == presses
