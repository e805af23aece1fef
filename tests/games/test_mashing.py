import random
from contextlib import closing

import pytest

from kiosk.box.dice_memory import DiceMemory
from kiosk.box.press import press
from kiosk.box.state import new_box
from kiosk.box.view import MenuScene, view
from kiosk.games import GAMES
from kiosk.home.saves.store import Store
from kiosk.panel import Button
from kiosk.screen.render import Picture, render
from tests.support.effort import share_of
from tests.support.table import TableBox, family, heroes

PARTIES = {
    "none": "",
    "one": heroes("Monster", extra="hearts = 20"),
    "three": heroes("Zoë", "Moon", "Nguyễn", extra='abilities = "Healing Hug, Inspiration"'),
    "eight": heroes(*"ABCDEFGH", extra="hearts = 1"),
}
# The big buttons get the most hits, as at a real table, so that fights reach their ends.
BUTTONS = [*Button, Button.STAR, *[Button.SUN, Button.MOON] * 5]


@pytest.mark.parametrize("party_name", PARTIES)
def test_random_presses_do_no_harm(party_name):
    chance = random.Random(party_name)
    party = family(PARTIES[party_name]).party
    dice_memory, box = DiceMemory(lambda sides: chance.randint(1, sides)), new_box()
    drawn, games, wins = set(), set(), 0
    for _ in range(share_of(10_000)):
        change = press(box, chance.choice(BUTTONS), party, dice_memory)
        box, shown = change.box, view(change.box, party)
        for scene in {shown.scene, change.tumble or shown.scene} - drawn:
            assert render(Picture(scene)).getbbox()
            drawn.add(scene)
        assert all(0 <= each.hearts <= each.max_hearts for each in shown.fighters)
        assert len({each.name for each in shown.fighters}) == len(shown.fighters)
        assert_a_way_out(box, party, dice_memory)
        games.add(box.front.game)
        wins += shown.winner is not None
    assert games == set(GAMES)
    assert wins


def assert_a_way_out(box, party, dice_memory):
    elsewhere = press(box, Button.GAME, party, dice_memory).box.front
    assert (elsewhere.game != box.front.game, elsewhere.menu) == (True, ())
    if box.front.menu:
        for _ in box.front.menu:
            box = press(box, Button.OOPS, party, dice_memory).box
        assert not isinstance(view(box, party).scene, MenuScene)


def test_after_any_mashing_a_restart_shows_the_same_screen(home):
    chance = random.Random(2)
    words = [*BUTTONS, *(f"tap:{button}" for button in BUTTONS), "drop", "wait:700"]
    for _ in range(share_of(30)):
        with closing(Store(home)) as store:
            box = TableBox(PARTIES["three"], saves=store)
            box.press(" ".join(chance.choices(words, k=40)))
        with closing(Store(home)) as store:
            again = TableBox(PARTIES["three"], saves=store)
        assert again.player.loop.box == box.player.loop.box
        assert again.screen == box.settled_screen
