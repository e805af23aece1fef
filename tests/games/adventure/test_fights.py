"""Fights: each child's own button, help, and what winning and losing lead to."""

import pytest

from kiosk.games.adventure.monsters import line_up
from kiosk.games.daughters.battle.roster import guest
from kiosk.party import MOST_ENEMIES, Hero
from kiosk.rules.daughters.combat import Side
from kiosk.rules.daughters.difficulty import chance_of_victory
from kiosk.story import Fight
from tests.games.adventure.table import KITE, at, begun, in_the_cave, lamps, shelve, story
from tests.support.table import TableBox, heroes

FRAIL = heroes("Ann", extra="hearts = 1")


def test_each_child_attacks_and_defends_with_their_own_button():
    box, seen = in_the_cave(), []
    assert (story(box)["choices"], box.names) == ([], ["Sun", "Moon", "Goblin 1", "Goblin 2"])
    for faces in ((1, 6), (1, 6), (1, 9), (1, 9)):
        seen.append((box.turn, lamps(box), box.say.rpartition(". ")[2]))
        assert box.press("moon" if lamps(box) == "sun" else "sun").faces == {}
        box.press(lamps(box), *faces)
    assert seen == [
        ("Sun", "sun", "Sun, press the sun button to attack."),
        ("Moon", "moon", "Moon, press the moon button to attack."),
        ("Goblin 1", "sun", "Sun, press the sun button to defend."),
        ("Goblin 2", "moon", "Moon, press the moon button to defend."),
    ]


def test_a_win_takes_the_first_link():
    box = in_the_cave().press("sun moon", 9, 1, 9, 1)
    assert (box.report["winner"], lamps(box)) == ("good", "sun moon")
    assert (at(box.press("moon")), story(box)["ended"]) == ("Found", True)


def test_a_loss_takes_the_second_link():
    box = begun(KITE.replace("goblin\n[[Found]]", "goblin\n[[Found]] [[Tree]]"), FRAIL)
    assert box.press("moon sun sun", 1, 20, 19, 6, 1).report["winner"] == "bad"
    assert (at(box.press("sun")), box.hearts("Ann")) == ("Tree", 1)


def test_with_no_way_written_they_wake_at_the_last_choice_with_the_bag_that_they_had():
    box = begun(KITE, FRAIL).press("sun sun sun", 2)
    assert story(box)["items"] == ["food"]
    box.press("sun sun sun sun", 1, 20, 19, 6, 1)
    assert (at(box), story(box)["items"], box.hearts("Ann")) == ("Start", [], 1)
    assert box.say.startswith("You wake up, rested.")


def test_with_no_choice_before_it_they_start_again():
    box = begun(":: Start\n[[Cave]]\n:: Cave\n@fight troll\n[[End]]\n:: End", FRAIL)
    assert at(box.press("sun sun sun sun", 1, 20, 12, 1)) == "Start"
    assert box.say.startswith("You wake up, rested.")


@pytest.mark.parametrize("links", ["[[Cave]]", "[[Cave]] [[Cave]]"])
def test_after_a_third_loss_the_monsters_let_them_pass(links):
    box = begun(f":: Start\n{links}\n:: Cave\n@fight troll\n[[End]]\n:: End", FRAIL)
    for to in ("Start", "Start", "End"):
        assert box.press("sun sun sun", 1, 20, 12, 1).report["winner"] == "bad"
        assert ("let you pass" in box.say, at(box.press("sun"))) == (to == "End", to)


def test_a_fight_can_be_the_ending():
    box = begun(":: Start\n@fight goblin", FRAIL).press("sun sun", 20, 1, 9, 1)
    assert (story(box)["ended"], story(box.press("sun"))["ended"]) == (False, True)


def test_a_hug_is_offered_on_the_other_button_and_a_sleeper_wakes_after_a_win():
    party = heroes("Ann", "Ben", extra='hearts = 1\nabilities = ["Healing Hug"]')
    box = in_the_cave(party, 10, 5, 20, 1).press("sun", 6, 1)
    assert (box.hearts("Ann"), lamps(box)) == (0, "sun moon")
    assert box.say.endswith("Or press the sun button to use Healing Hug on Ann.")
    assert (box.press("sun").hearts("Ann"), box.turn) == (1, "Goblin 2")
    box.press("oops moon moon moon", 9, 1, 1, 9, 9, 1)
    assert (box.hearts("Ann"), box.press("sun").hearts("Ann")) == (0, 1)


@pytest.mark.parametrize("id", ["ours", "box/kite"])
def test_food_is_offered_to_a_hero_on_their_last_heart(id):
    party = heroes("Ann", extra="hearts = 2")
    box = shelve(TableBox(party), party, **{id: KITE}).go_to("adventure").press("sun")
    box.press("sun sun sun sun sun", 2, 20, 2, 1)
    assert box.say.endswith("Or press the moon button to give Ann the food.")
    assert (box.press("moon").hearts("Ann"), story(box)["items"]) == (2, [])


def test_a_saved_encounter_brings_its_allies_and_either_button_rolls_for_them():
    party = FRAIL + (
        '[[encounter]]\nname = "Bridge"\n'
        'enemies = [{name = "Grub", die = "d8"}]\nallies = [{name = "Rex", die = "d6"}]'
    )
    box = begun(":: Start\n@fight bridge\n[[End]]\n:: End", party).press("sun", 1, 20, 2)
    assert (box.names, box.turn, lamps(box)) == (["Ann", "Rex", "Grub"], "Rex", "sun moon")
    assert box.press("moon", 6, 1).report["winner"] == "good"


@pytest.mark.parametrize("die", [4, 6, 12])
@pytest.mark.parametrize("size", [1, 2, 3, 4, 8])
def test_some_monsters_make_a_fair_fight(size, die):
    party = [Hero(f"Hero {n}", "cat").fighter() for n in range(size)]
    monsters = line_up(Fight((), guest(Side.BAD, die)), party)
    assert 0.68 <= chance_of_victory([*party, *monsters]) <= 0.85
    assert len(monsters) <= (size + 1 if size <= 4 else MOST_ENEMIES)
