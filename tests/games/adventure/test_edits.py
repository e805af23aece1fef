"""A story or the party is edited while an adventure is under way."""

import random

import pytest

from kiosk.games.adventure.edits import correctable
from tests.games.adventure.table import KITE, at, begun, in_the_cave, shelve, story
from tests.support.effort import some_of
from tests.support.table import heroes

EDITS = {
    "renamed passages": KITE.replace("Tree", "Oak").replace("Cave", "Den").replace("Mud", "Bog"),
    "no dice": KITE.replace("@check Athletics", "").replace("@fight 2 goblin", ""),
    "dice swapped": KITE.replace("@check Athletics", "@fight wolf").replace(
        "@fight 2 goblin", "@check Nature"
    ),
    "all endings": ":: Start\n:: Tree\n:: Mud\n:: Cave\n:: Found",
    "a new need": KITE.replace("Your kite", "@get map\n").replace("@get kite", "@need map\n"),
    "another story": ":: Start\n[[End]]\n:: End",
}


def test_a_removed_story_leaves_the_shelf_showing_and_goes_on_when_it_is_back():
    box = begun().press("sun")
    assert story(shelve(box, other=":: Start"))["title"] == "other"
    assert at(box.press("oops oops oops")) is None
    assert shelve(box).press("sun moon star star").say == "No stories"
    assert at(shelve(box, story=KITE)) == "Tree"


def test_a_party_whose_passage_is_gone_goes_back_to_its_last_choice():
    box = shelve(begun().press("sun"), story=EDITS["renamed passages"])
    assert (at(box), at(box.press("sun"))) == (None, "Start")


def test_a_party_that_a_new_lock_leaves_in_a_loop_starts_again():
    loop = ":: Start\n{}\n[[Hall]]\n:: Hall\n[[Yard]] [[Door]]\n:: Yard\n[[Hall]]\n:: Door\n{}"
    box = shelve(
        begun(loop.format("", "")).press("sun"), story=loop.format("@get key", "@need key")
    )
    assert [at(box.press("moon")) for _ in range(3)] == ["Start", "Hall", "Door"]


@pytest.mark.parametrize("edit", EDITS)
def test_no_edit_strands_the_party_and_oops_still_works(edit):
    chance = random.Random(edit)
    for presses in some_of((1, 2, 3, 4, 6), len(edit)):
        box = begun().press("sun sun", 2).press("oops oops")
        for _ in range(presses):
            box.press(box.report["lamps"][0])
        shelve(box, story=EDITS[edit])
        for _ in range(100):
            if story(box)["ended"]:
                break
            box.press(chance.choice(box.report["lamps"]))
        assert story(box)["ended"]
        assert at(box.press("oops " * 110)) is None


def test_a_fight_follows_a_rename_and_a_correction():
    box = in_the_cave(heroes("Zoe", "Ben"))
    assert shelve(box, heroes("Zoë", "Ben"), story=KITE).names[0] == "Zoë"
    loop = box.player.loop
    fight = correctable(loop.box.timeline.now.state, loop.family.party)
    assert fight.set_hearts(0, 1).state.bookmarks[0].heroes.battle[0].fighter.hearts == 1
