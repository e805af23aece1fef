"""The shelf, the ways on, and what a passage's @ lines do."""

from itertools import pairwise

import pytest

from tests.games.adventure.table import KITE, at, begun, lamps, shelve, story
from tests.support.table import TableBox, heroes

FORK = ":: Start\nPick.\n[[A]] [[B]] [[C]]\n:: A\n:: B\n:: C"


def chain(*texts):
    names = ["Start", *(f"P{n}" for n in range(1, len(texts) + 1))]
    pairs = zip(pairwise(names), texts, strict=True)
    return "".join(f":: {a}\n{text}\n[[{b}]]\n" for (a, b), text in pairs) + f":: {names[-1]}\n"


def test_it_is_the_game_after_dagger(box):
    assert box.go_to("dagger").report["story"] is None
    assert box.press("game").report["story"] == {
        "title": "The Runaway Cake",
        "passage": None,
        "choices": [],
        "items": [],
        "ended": False,
    }


def test_moon_goes_round_the_shelf_and_each_story_waits_where_it_was_left(box):
    shelve(box, kite=KITE, fork=FORK).go_to("adventure").press("sun sun")
    assert story(box.choose("Other stories"))["title"] == "The Kite"
    assert (story(box.press("moon sun"))["title"], at(box)) == ("fork", "Start")
    assert box.choose("Other stories").press("moon").say.startswith("The Kite. Press the sun")
    assert at(box.press("sun")) == "Tree"
    assert at(box.choose("Start again")) == "Start"


def test_sun_takes_the_left_of_two_and_moon_the_right():
    box = begun()
    assert story(box)["choices"] == ["Up the tree", "In the cave"]
    assert box.say == (
        "Your kite has blown away. Where will you look, Sun? Sun chooses. "
        "The sun button: Up the tree. The moon button: In the cave."
    )
    assert (at(box.press("sun")), at(box.press("oops moon"))) == ("Tree", "Cave")


@pytest.mark.parametrize("button", ["sun", "moon"])
def test_either_button_takes_the_only_way(button):
    box = begun(chain("One."))
    assert (lamps(box), at(box.press(button))) == ("sun moon", "P1")


def test_moon_steps_through_three_and_its_lamp_goes_out_after_two_rounds():
    box = begun(FORK)
    assert (box.press("moon").say, lamps(box)) == ("2: B.", "sun moon")
    assert lamps(box.press("moon " * 5)) == "sun"
    assert at(box.press("moon moon sun")) == "C"


def test_a_double_press_does_not_skip_a_passage_but_nobody_waits_for_the_words():
    box = begun(chain("One.", "Two. " * 100, "Three."))
    assert at(box.press("tap:sun tap:sun")) == "P1"
    assert at(box.press("wait:700 tap:sun")) == "P2"


def test_star_says_it_again_and_is_not_an_undo_step():
    spoken = []
    voice = type("Voice", (), {"say": lambda _, words, *how: spoken.append(" ".join(words))})()
    box = TableBox(settings="speak = true").rewire(voice=voice).go_to("adventure").press("sun")
    first = spoken[-1]
    assert first.startswith("It is the troll's birthday!")
    box.press("star")
    assert spoken[-1] != first
    box.press("sun")
    assert (spoken[-1], at(box.press("oops"))) == (first, None)


def test_the_children_take_turns_to_choose_and_to_roll():
    rounds = (
        f":: {name}\n[[a->Roll {n}]] [[b->Roll {n}]]\n"
        f":: Roll {n}\n@check Nature\n[[Pick {n + 1}]] [[Pick {n + 1}]]\n"
        for n, name in enumerate(("Start", "Pick 1", "Pick 2", "Pick 3"))
    )
    box, turns = begun("".join(rounds) + ":: Pick 4", heroes("Ann", "Ben", "Cy")), []
    while not story(box)["ended"]:
        chooser = box.turn
        turns.append((chooser, box.press("sun").turn, lamps(box)))
        box.press(f"{lamps(box)} sun")
    assert turns == [
        ("Ann", "Ann", "sun"),
        ("Ben", "Ben", "moon"),
        ("Cy", "Cy", "sun"),
        ("Ann", "Ann", "sun"),
    ]


@pytest.mark.parametrize(("face", "to"), [(10, "Found"), (9, "Mud")])
def test_a_good_roll_takes_the_first_link(face, to):
    box = begun().press("sun")
    assert (story(box)["choices"], lamps(box)) == ([], "sun")
    assert box.press("moon").faces == {}
    assert box.press("sun", face).say.startswith(f"Sun rolls {face} for Athletics.")
    assert at(box.press("moon")) == to


def test_oops_cannot_get_another_roll():
    box = begun().press("sun sun", 3)
    assert box.press("oops oops sun sun").faces == {"Sun": [3]}


def test_a_strength_and_the_arrows_count_in_a_check():
    box = begun(KITE, heroes("Ann", extra='strength = "Athletics"')).press("sun sun", 2, 17)
    assert box.say.startswith("Ann rolls 17 for Athletics with advantage (a strength)")
    assert begun().press("sun down sun", 17, 2).report["rolls"][0]["kept"] == 2


def test_a_friend_can_cheer_once_after_a_failed_check():
    check = "@check Nature\n[[{0}]] [[{0}]]\n"
    twee = "".join(f":: {a}\n{check.format(b)}" for a, b in pairwise(("Start", *"ABC"))) + ":: C"
    box = begun(twee).press("sun sun", 4)
    assert lamps(box) == "sun moon"
    assert box.say.endswith("Or Sun can cheer first, with the sun button.")
    assert (box.press("sun").say.startswith("Sun cheers Moon on!"), lamps(box)) == (True, "moon")
    assert box.press("moon", 3, 12).report["rolls"][0]["kept"] == 12
    assert lamps(box.press("sun")) == "sun"


def test_a_dropped_token_rolls_for_whoever_is_up():
    box = TableBox(settings='drop = "roll"').go_to("adventure").press("sun sun sun sun sun sun")
    assert (at(box), list(box.press("drop").faces)) == ("Grab", ["Sun"])


def test_hurt_never_takes_the_last_heart_and_heal_and_sleep_give_them_back():
    box, seen = begun(chain("@hurt", "@hurt", "@hurt", "@heal", "@hurt", "@sleep")), []
    for _ in range(6):
        seen.append((box.hearts("Sun"), box.hearts("Moon")))
        box.press("sun")
    assert seen == [(2, 3), (1, 3), (1, 3), (2, 3), (1, 3), (3, 3)]


def test_an_adventure_has_its_own_hearts():
    box = shelve(TableBox(), story=chain("@hurt", "")).go_to("hearts").press("moon down")
    assert (box.go_to("adventure").press("sun").hearts("Sun"), box.hearts("Moon")) == (2, 3)
    assert (box.go_to("hearts").hearts("Sun"), box.hearts("Moon")) == (3, 2)


def test_a_way_is_offered_only_while_the_bag_has_what_it_needs():
    box = begun(
        ":: Start\n[[Mat]] [[Door]] [[Home]]\n:: Mat\n@get Key\n[[Start]]\n"
        ":: Door\n@need key\n@lose KEY\n[[Start]]\n:: Home"
    )
    assert story(box)["choices"] == ["Mat", "Home"]
    assert story(box.press("sun sun"))["choices"] == ["Mat", "Door", "Home"]
    assert story(box)["items"] == ["key"]
    assert story(box.press("moon sun sun"))["choices"] == ["Mat", "Home"]


def test_food_heals_one_heart_and_is_used_up():
    box = begun().press("sun sun sun", 2)
    assert (box.hearts("Sun"), story(box)["items"]) == (2, ["food"])
    assert box.choose("Eat", "Sun").say == "Sun has a snack. Sun has 3 hearts."
    assert story(box)["items"] == []


def test_the_box_picks_at_random_and_oops_does_not_change_its_mind():
    box, found = begun(":: Start\n[[Dice]]\n:: Dice\n@random\n[[A]] [[B]]\n:: A\n:: B"), set()
    for _ in range(12):
        first = at(box.press("sun"))
        assert at(box.press("oops moon")) == first
        found.add(first)
        box.press("sun sun")
    assert found == {"A", "B"}


def test_a_story_with_no_pictures_has_numbers():
    scene = begun(FORK).player.loop.view.scene
    assert scene.pictures == ("number_1_x2", "number_2_x2", "number_3_x2")


def test_a_pulled_plug_and_the_toddler_lock_leave_the_story_going(box):
    box.go_to("adventure").press("sun sun hold:star").choose("Toddler lock is off").press("star")
    box.restart()
    assert at(box.press("game oops")) == "Bump"
    for _ in range(200):
        box.press(box.report["lamps"][-1])
        if story(box)["ended"]:
            break
    assert (story(box)["ended"], at(box.press("sun")), at(box.press("sun"))) == (
        True,
        None,
        "Start",
    )


def test_a_title_or_a_choice_that_ends_its_own_sentence_gets_no_full_stop():
    box = begun(":: StoryTitle\nWho?\n:: Start\n[[Yes!->A]] [[No->A]]\n:: A")
    assert box.say.endswith("The sun button: Yes! The moon button: No.")
    assert box.press("oops").say.startswith("Who? Press")
