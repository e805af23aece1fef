import random
from contextlib import closing

import pytest

from kiosk.box.dice_memory import DiceMemory
from kiosk.box.press import press
from kiosk.box.state import new_box
from kiosk.box.timeline import Step, Timeline
from kiosk.box.view import view
from kiosk.games.dagger.state import Group, State
from kiosk.home.saves.store import Store
from kiosk.language import ENGLISH
from kiosk.panel import Button
from kiosk.rules.dagger import tables
from kiosk.rules.dagger.creatures import Creature, Sheet
from kiosk.rules.dagger.expedition import Expedition
from kiosk.screen.canvas import Beat
from kiosk.screen.render import Picture, render
from tests.games.dagger.table import CLASSES, levelled, party_of
from tests.support.effort import some_of
from tests.support.table import TableBox, family, heroes

MOST_PRESSES = 80


def test_an_evening_takes_at_most_eighty_presses(home):
    """From a new box with no file. Every press counts but those that dial in the gold."""
    pressed = []
    with closing(Store(home)) as store:
        box = TableBox(saves=store)

        def play(words, *faces):
            pressed.extend(words.split())
            return box.press(words, *faces).say

        play("game game game game")
        assert "Sun rolls 5, and is a level 1 knight" in play("sun", 5)
        assert "Moon rolls 4, and is a level 1 wizard" in play("sun", 4)
        assert "level 1 elf" in play("star up up sun moon moon sun", 3)
        assert "level 1 dwarf" in play("star up up sun moon moon moon sun", 6)

        assert "still stuck" in play("moon sun", 5)
        assert "It opens!" in play("sun", 2)

        assert "The order is Sun (18)" in play("sun up up sun", 18, 9, 7, 5, 3, 12, 2, 3, 4, 6)
        play("sun", 15, 4)
        play("sun", 6)
        assert "Sun has 2 of 5 hit points" in play("sun", 19, 3)
        assert "The heroes win!" in play("star sun moon moon sun sun", 2, 2)
        assert "earned 300 experience" in play("sun")

        play("star sun moon sun moon sun")
        assert "Bugbear 1" in play("sun", 4, 17, 15, 11, 8, 3, 4, 2)
        assert "casts Magic Missile" in play("star sun up sun sun", 4)
        assert "casts Cure Light Wounds" in play("star sun sun sun", 3)
        assert "The heroes win!" in play("sun", 16, 5)

        play("star moon moon moon sun sun")
        box.press("moon moon moon up up up up")
        assert "4000 gold is found" in play("sun")
        assert "Each hero gets 1150 experience and 1000 gold" in play("sun")
        assert "level 2 dwarf" in play("sun sun sun sun", 3, 2, 6, 1)
    assert len(pressed) <= MOST_PRESSES
    with closing(Store(home)) as store:
        again = TableBox(saves=store)
    assert [
        (each["name"], each["hearts"], each["max_hearts"]) for each in again.report["fighters"]
    ] == [
        ("Sun", 8, 8),
        ("Moon", 6, 6),
        ("Elf", 9, 9),
        ("Dwarf", 7, 7),
    ]


def set_up(name, level, monster):
    hero_class = next(each for each in tables.classes() if each.name == CLASSES[name])
    sheet = Sheet(hero_class, hero_class.equipment, level)
    hero = Creature(
        name, hero_class.portrait, sheet, hit_points=4 * level, most_hit_points=4 * level
    )
    state = State(Expedition((hero,)), groups=(Group(monster),))
    return new_box().with_front(game="dagger").with_timeline(Timeline((Step(state),)))


@pytest.mark.parametrize("name", CLASSES)
def test_every_class_at_every_level_fights_every_monster_to_the_end(name):
    chance = random.Random(name)
    parties = [family(party_of(name), f"heroes_can_die = {on}").party for on in ("yes", "no")]
    winners = set()
    monsters = [size for each in tables.monsters() for size in tables.sizes(each)]
    for n, monster in enumerate(monsters):
        for level in some_of(range(1, 6), n):
            box, party = set_up(name, level, monster), chance.choice(parties)
            dice_memory = DiceMemory(lambda sides: chance.randint(1, sides))
            for _ in range(1000):
                before = view(box, party)
                # Moon reaches every other attack of a monster, and the referee's other choices.
                change = press(
                    box,
                    chance.choice([Button.SUN] * 3 + [Button.MOON] * bool(before.turn)),
                    party,
                    dice_memory,
                )
                box, shown = change.box, view(change.box, party)
                check_blow(before, shown, change.rolls)
                if shown.winner:
                    break
            assert shown.winner
            assert render(Picture(shown.scene)).getbbox()
            winners.add(shown.winner)
            assert len(view(press(box, Button.SUN, party, dice_memory).box, party).fighters) == 1
    assert winners == {"good", "bad"}


def check_blow(before, after, rolls):
    """An attack does damage exactly when it meets the number that was promised."""
    assert all(0 <= each.hearts <= each.max_hearts for each in after.fighters)
    if rolls and rolls[0].why == "attack":
        needs = int(ENGLISH.say(before.say).removesuffix(".").split()[-1])
        was, now = (
            next(each.hearts for each in shown.fighters if each.name == before.target)
            for shown in (before, after)
        )
        assert (now < was) == (rolls[0].kept >= needs)
        assert len(rolls) == 1 or now == max(0, was - sum(each.kept for each in rolls[1:]))


OWN = """
[[class]]
name = "Tiefling"
based_on = "wizard"
[[monster]]
name = "Slime"
hit_dice = "18-20"
attacks = [{ name = "Stink", inflicts = "asleep", area = true }, { name = "Spit", breath = 1 }]
"""
FILES = (
    party_of("Wiz Eli Dot") + OWN,
    party_of("Wiz Eli Kay Hal").replace("wizard", "Tiefling") + OWN,
    party_of("Eli Wiz").replace("Eli", "Elf"),
    heroes("Wiz", "Goblin 1", *"ABCDEF"),
    "",
)
BUTTONS = [*[Button.SUN, Button.MOON] * 7, *[Button.STAR, Button.UP] * 2, Button.DOWN, Button.OOPS]


@pytest.mark.parametrize("seed", some_of(range(3), 1))
def test_mashing_deep_into_the_menus_while_the_file_keeps_changing(seed, home):
    chance = random.Random(seed)
    parties = [family(each, f"heroes_can_die = {seed % 2}").party for each in FILES]
    table = levelled(TableBox(FILES[0]), level=5)
    box, party = table.player.loop.box, parties[0]
    dice_memory = DiceMemory(lambda sides: chance.randint(1, sides))
    deeds = set()
    for n in range(8000):
        party = chance.choice(parties) if n % 150 == 149 else party
        box = press(box, chance.choice(BUTTONS), party, dice_memory).box
        shown, state = view(box, party), box.timeline.now.state
        render(Picture(shown.scene, Beat(covered=n % 7 == 0)))
        assert len({each.name.casefold() for each in shown.fighters}) == len(shown.fighters) <= 20
        sheets = [each.sheet for each in (*state.expedition.creatures, *state.shelf) if each.sheet]
        assert sum(each.level == 5 for each in sheets) >= 3, "a hero's progress was lost"
        deeds.add(state.event and state.event.deed)
    assert len(deeds) >= 15
    with closing(Store(home)) as store:
        store.save(box, ())
        assert store.load()[0] == box
