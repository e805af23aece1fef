import pytest

from kiosk.rules import DICE
from tests.support.table import TableBox, heroes


@pytest.mark.parametrize("die", DICE)
def test_a_die_button_rolls_at_once(box, die):
    box.press(f"d{die}", die)
    assert box.report["rolls"] == [
        {"by": None, "why": "roll", "die": die, "faces": [die], "kept": die}
    ]


@pytest.mark.parametrize("die", DICE)
@pytest.mark.parametrize(("button", "kept"), [("up", 4), ("down", 2)])
def test_advantage_and_disadvantage_work_on_every_die_and_are_then_spent(box, die, button, kept):
    (roll,) = box.press(f"{button} d{die}", 2, 4).report["rolls"]
    assert (roll["faces"], roll["kept"], box.armed) == ([2, 4], kept, None)


@pytest.mark.parametrize("big", ["sun", "moon"])
def test_a_big_button_rolls_the_same_die_again(box, big):
    assert box.press(big).report["rolls"][0]["die"] == 20
    assert box.press(f"d8 {big}").report["rolls"][0]["die"] == 8


@pytest.mark.parametrize(
    ("words", "armed"),
    [
        ("up", "advantage"),
        ("down", "disadvantage"),
        ("up up", None),
        ("up down", None),
        ("down up", None),
        ("up game", None),
        ("up game oops", None),
        ("up oops", None),
        ("up down oops", "advantage"),
        ("up d6 oops", "advantage"),
        ("up star star", "advantage"),
    ],
)
def test_what_is_armed(box, words, armed):
    assert box.press(words).armed == armed


def test_a_press_during_the_tumble_starts_a_new_roll(box):
    assert box.press("tap:d20 tap:d6", 17, 3).say == "d6: 3."


def test_a_held_button_rolls_once(box):
    assert box.press("hold:d20").thrown == 1


def test_a_real_die_clears_the_number_until_the_next_roll_or_oops(box):
    rolled = box.press("d12", 11).screen
    assert "11" not in box.press("drop").say
    assert (box.thrown, box.settled_screen != rolled) == (1, True)
    assert "11" not in box.press("star star up up").say
    assert box.press("oops").screen == rolled
    assert box.press("drop d6", 4).say == "d6: 4."


def test_a_token_makes_the_roll_that_is_due():
    box = TableBox(settings='drop = "roll"')
    assert box.press("d8 drop", 1, 5).say == "d8: 5."
    box.start_duel(first="moon")
    assert box.press("drop", 7).faces == {"Moon": [7]}
    assert box.press("drop", 2).faces == {"Sun": [2]}
    assert box.go_to("hearts").press("drop").faces == {}


SKILLED = heroes("Zoë", extra='strength = "Juggling"\nweakness = "Stealth"')


@pytest.mark.parametrize(
    ("armed", "skill", "faces", "kept"),
    [
        ("", ("Made up", "Juggling"), [4, 15], 15),
        ("", ("Dexterity", "Stealth"), [4, 15], 4),
        ("up", ("Dexterity", "Stealth"), [4], 4),
        ("", ("Wisdom", "Survival"), [4], 4),
        ("down", ("Made up", "Something else"), [15, 4], 4),
    ],
)
def test_strength_and_weakness_apply_on_their_own(armed, skill, faces, kept):
    box = TableBox(SKILLED).press(armed).choose("Skill check", "Zoë", *skill, faces=faces)
    assert box.report["rolls"] == [
        {"by": "Zoë", "why": "skill", "die": 20, "faces": faces, "kept": kept, "skill": skill[1]}
    ]


def test_sun_repeats_a_skill_check_and_a_die_button_is_a_plain_roll_again():
    box = TableBox(SKILLED).choose("Skill check", "Zoë", "Dexterity", "Stealth")
    assert box.press("sun", 1, 2).faces == {"Zoë": [1, 2]}
    assert box.press("d20", 3).faces == {None: [3]}
