"""Real dice in long random play of every game."""

import random

import pytest

from kiosk.box.dice_memory import REAL_STREAM, DiceMemory
from kiosk.box.menus import open_menu
from kiosk.box.press import press
from kiosk.box.reading.due import wanted
from kiosk.box.reading.landing import land
from kiosk.box.reading.rehearsal import Stage, is_dropped
from kiosk.box.state import new_box
from kiosk.games import GAMES
from kiosk.home.saves import packing
from kiosk.loop.listener import Shown
from kiosk.panel import Button
from kiosk.rules.dice import DICE
from kiosk.tray import Landed, Sight
from kiosk.web import table_view
from tests.support.effort import share_of
from tests.support.gibberish import english_in
from tests.support.reading import READ, reading, with_camera
from tests.support.table import TableBox, family

LIKELY = [*Button, *[Button.SUN] * 12, *[Button.MOON, Button.STAR] * 4]


class Watched(DiceMemory):
    """Notes the faces that the table could have dropped, and the others."""

    def __init__(self, source):
        super().__init__(source)
        self.tables, self.boxes = [], []

    def face(self, stream, moment, roller, ask, nth):
        new = self.recall(stream, moment, roller, ask, nth) is None
        face = super().face(stream, moment, roller, ask, nth)
        if new:
            (self.tables if is_dropped(ask) else self.boxes).append((ask.die, face))
        return face


@pytest.mark.parametrize("game", ["duel", "battle", "dagger", "adventure"])
def test_a_game_fed_real_faces_equals_one_whose_box_rolled_them(game):
    chance, party, dropped = random.Random(game), family().party, 0
    own = Watched(lambda sides: chance.randint(1, sides))
    monsters = DiceMemory(lambda sides: own.boxes.pop(0)[1])
    pressed = fed = new_box().with_front(game=game)
    for _ in range(900):
        button = chance.choice([each for each in LIKELY if each not in (Button.OOPS, Button.GAME)])
        if (menu := open_menu(pressed, party)) and chance.random() < 0.8:
            path = (*pressed.front.menu[:-1], chance.randrange(len(menu.items)))
            pressed, fed = (each.with_front(menu=path, steered=True) for each in (pressed, fed))
            button = Button.SUN
        asked = wanted(Stage(fed, party, monsters))
        expected = press(pressed, button, party, own)
        if asked and asked.button is button and own.tables and not expected.box.front.side_roll:
            dropped += len(own.tables)
            for die in own.tables:
                change = land(Stage(fed, party, monsters), Landed((die,)))
                fed = change.box
        else:
            # A side roll, or the other duellist's button. Both boxes throw the same.
            change = press(fed, button, party, own)
            fed = change.box
        own.tables.clear()
        own.boxes.clear()
        pressed = expected.box
        assert (change.rolls, change.cue) == (expected.rolls, expected.cue)
        assert fed.timeline.now.looks_like(pressed.timeline.now)
    assert dropped > 20


def test_on_the_buttons_alone_it_plays_as_a_box_that_reads_nothing():
    chance, plain, reads = random.Random(2), TableBox(), reading()
    for _ in range(share_of(250)):
        word = chance.choice([*LIKELY, Button.D6, Button.GAME])
        then, now = (each.press(word).report | {"say": ""} for each in (plain, reads))
        assert now == then


def any_word(chance, box):
    asked = box.player.loop.shown.wanted
    if asked and asked.ask and chance.random() < 0.45:
        dice = [asked.ask.die] * chance.randint(1, asked.dice)
    elif chance.random() < 0.2:
        dice = chance.choices([*DICE, None], k=chance.choice((1, 1, 2, 5)))
    else:
        button = chance.choice([each for each in LIKELY if each is not Button.GAME])
        return chance.choice((button, button, button, f"tap:{button}", "drop"))
    return "see:" + ",".join(f"d{die}={chance.randint(1, die)}" if die else "?" for die in dice)


@pytest.mark.parametrize("game", GAMES)
def test_mashing_and_dropping_at_once_does_no_harm(game, gibberish):
    chance, box = random.Random(game), with_camera(TableBox(settings=READ)).go_to(game)
    loop, said = box.player.loop, set()
    for _ in range(share_of(300)):
        if chance.random() < 0.05:
            box.reader.report(chance.choice([*Sight, Sight.CLEAR, Sight.CLEAR]))
        word = any_word(chance, box)
        box.press(word)
        told = table_view.describe(Shown(loop.box, loop.family, wanted=loop.shown.wanted))
        said |= {box.say, gibberish.say(told["table"]["say"])}
        if loop.box.front.waiting:
            front = loop.box.front
            assert packing.read(packing.pack(front), type(front)) == front
    real = [each for each in box.saves.faces if each.stream == REAL_STREAM]
    assert len({each.moment for each in real}) == len(real) > 10
    if game != "adventure":
        assert [words for words in said if english_in(words)] == []
