import pytest

from tests.support.table import TableBox, heroes

ENCOUNTERS = """
[[encounter]]
name = "Goblin cave"
enemies = [{ name = "Goblin", count = 2 }, { name = "Zoë", die = 20, hearts = 4 }, { name = "Bat" }]
[[encounter]]
name = "Bridge"
enemies = { name = "Troll", die = 12 }
allies = { name = "Ferry cat" }
"""


def test_three_dice_and_sun_is_a_fight_under_way(box):
    box.go_to("battle").press("d6 d6 d20 sun", 3, 19, 7, 8, 9)
    assert [(r["by"], r["why"], r["die"]) for r in box.report["rolls"]] == [
        (name, "initiative", 20) for name in ("Sun", "Moon", "Goblin 1", "Goblin 2", "Dragon 3")
    ]
    assert [each["side"] for each in box.report["fighters"]] == ["good"] * 2 + ["bad"] * 3
    assert box.turn == "Moon"


def test_sun_alone_plays_it_to_the_end(box):
    box.go_to("battle").press("d6 d6 d6 d6 d20 sun")
    while not box.report["winner"]:
        assert [roll["why"] for roll in box.press("sun").report["rolls"]] == ["attack", "defend"]
    assert (box.report["winner"] in ("good", "bad"), box.turn) == (True, None)


def test_there_is_no_fight_without_an_enemy(muster):
    assert muster.choose("Ally", "d8").press("sun").turn is None


def test_up_and_down_give_the_last_enemy_one_to_five_hearts(muster):
    assert muster.press("d4 down d6" + " up" * 6).max_hearts("Goblin 2") == 5
    assert (muster.press("down").hearts("Goblin 2"), muster.hearts("Spider 1")) == (4, 1)
    assert muster.armed is None


def test_up_to_eight_good_guys_and_twelve_enemies(muster):
    muster.press("d4 " * 13)
    for _ in range(6):
        muster.choose("Ally").press("d8")
    sides = [each["side"] for each in muster.report["fighters"]]
    assert (sides.count("good"), sides.count("bad")) == (8, 12)


def test_an_ally_is_a_good_guy_who_rolls_after_the_party(muster):
    muster.press("d6").choose("Ally", "d10").press("down sun", 1, 1, 1, 20, 2)
    assert (muster.turn, muster.max_hearts("Ally 1")) == ("Ally 1", 2)
    assert muster.press("sun", 4, 4).report["winner"] == "good"


def test_a_hero_sits_out_until_they_join_again_and_one_always_plays(muster):
    assert muster.choose("Sit out", "Bo sits out").names == ["Zoë", "Cy"]
    muster.choose("Sit out", "Zoë sits out").choose("Sit out", "Cy sits out").press("star")
    assert muster.names == ["Cy"]
    assert muster.choose("Sit out", "Bo joins").names == ["Bo", "Cy"]


def test_moon_goes_through_the_saved_encounters_and_every_name_is_unique():
    box = TableBox(heroes("Zoë") + ENCOUNTERS).go_to("battle")
    assert box.press("moon").names == ["Zoë", "Goblin 1", "Goblin 2", "Zoë 3", "Bat"]
    assert box.press("moon d4").names == ["Zoë", "Ferry cat", "Troll", "Spider 2"]
    assert box.press("moon").names == ["Zoë"]
    assert box.choose("Encounter", "Bridge").choose("Remove the last").names == ["Zoë", "Ferry cat"]


@pytest.mark.parametrize(("enemies", "word"), [("d4", "easy"), ("d20 up up " * 4, "very hard")])
def test_the_meter_says_how_hard_it_is(muster, enemies, word):
    assert muster.press(enemies).say.endswith(f"It looks {word}.")


def test_initiative_ties_go_to_the_good_guys_and_then_to_a_silent_roll_off(muster):
    muster.roll_offs.extend([5, 9, 7, 999, 1000])
    muster.press("d6 d8 sun", *[11] * 5)
    assert len(muster.report["rolls"]) == muster.thrown == 5
    order = ["Bo", "Cy", "Zoë", "Skeleton 2", "Goblin 1"]
    assert [muster.turn, *(muster.choose("Pass").turn for _ in range(9))] == order * 2


def test_undo_stops_at_the_set_up_and_a_roll_off_comes_out_the_same(muster):
    said = muster.press("d6 d8 sun", *[11] * 5).say
    muster.press("sun sun" + " oops" * 9).restart()
    assert (muster.turn, len(muster.names)) == (None, 5)
    assert muster.press("sun").say == said
