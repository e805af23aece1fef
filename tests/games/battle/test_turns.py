import pytest

ORDER = ["Zoë", "Bo", "Goblin 1", "Cy", "Dragon 2"]


def turns(box, count):
    return [box.choose("Pass").turn for _ in range(count)]


def knock_out(box, name):
    return box.choose("Hearts", name, "0 hearts")


def test_turns_go_from_the_highest_roll_to_the_lowest_and_round_again(fight):
    assert [fight.turn, *turns(fight, 9)] == ORDER * 2


@pytest.mark.parametrize(("faces", "left"), [((5, 4), 1), ((4, 4), 1), ((3, 4), 2)])
def test_a_heros_attack_hits_on_a_higher_roll_or_a_tie(fight, faces, left):
    assert (fight.press("sun", *faces).hearts("Goblin 1"), fight.hearts("Zoë")) == (left, 3)


@pytest.mark.parametrize(("faces", "left"), [((5, 4), 2), ((4, 4), 3)])
def test_an_enemy_needs_the_higher_roll(fight, faces, left):
    assert fight.passes(2).press("sun", *faces).hearts("Zoë") == left


def test_moon_retargets_and_a_hero_stays_on_their_target(fight):
    assert [fight.press("moon").report["target"] for _ in range(3)] == [
        "Dragon 2",
        "Goblin 1",
        "Dragon 2",
    ]
    assert fight.press("sun", 9, 2).hearts("Dragon 2") == 2
    assert fight.report["target"] == "Goblin 1"
    assert fight.passes(4).report["target"] == "Dragon 2"


def test_enemies_share_out_their_attacks_and_leave_the_unconscious_alone(fight):
    def attacked():
        while fight.turn in ("Zoë", "Bo", "Cy"):
            fight.passes(1)
        return fight.press("sun", 1, 12).report["rolls"][1]["by"]

    assert [attacked() for _ in range(4)] == ["Zoë", "Bo", "Cy", "Zoë"]
    knock_out(fight, "Bo")
    assert {attacked() for _ in range(4)} == {"Zoë", "Cy"}
    assert "Bo" not in {fight.passes(1).press("moon").report["target"] for _ in range(8)}


@pytest.mark.parametrize("attack", ["Ranged", "Spell"])
@pytest.mark.parametrize(
    ("reach", "faces"),
    [("8 to 32 studs", [9]), ("Near: under 8 studs", [9, 2]), ("Far: over 32 studs", [9, 2])],
)
def test_near_and_far_shots_have_disadvantage(fight, attack, reach, faces):
    fight.choose("Attack", attack, reach, faces=(*faces, 5))
    assert (fight.faces["Zoë"], fight.hearts("Goblin 1")) == (faces, len(faces))


def test_advantage_and_disadvantage_cancel_and_the_reasons_are_told(fight):
    fight.press("up").choose("Attack", "Ranged", "Far: over 32 studs", faces=(9, 5))
    assert (fight.faces["Zoë"], fight.armed) == ([9], None)
    assert "a plain roll (the table's advantage, too far)" in fight.say


def test_what_is_armed_is_the_attackers_unless_the_box_attacks(fight):
    assert fight.press("up sun", 1, 2, 6).faces == {"Zoë": [1, 2], "Goblin 1": [6]}
    assert fight.passes(1).press("down sun", 3, 9, 2).faces == {"Goblin 1": [3], "Zoë": [9, 2]}


def test_a_move_is_free_and_a_dash_or_a_pass_is_the_turn(fight):
    assert (fight.choose("Move", "Move 16 studs").turn, "16 studs" in fight.say) == ("Zoë", True)
    assert (fight.choose("Move", "Dash 32 studs").turn, "32 studs" in fight.say) == ("Bo", True)
    assert (fight.choose("Pass").turn, "16 studs" in fight.say) == ("Goblin 1", True)


def test_a_skill_check_is_for_anyone_and_costs_no_turn(fight):
    fight.choose("Skill check", "Bo", "Wisdom", "Perception", faces=(3, 17))
    assert (fight.faces, fight.turn, "Very good" in fight.say) == ({"Bo": [3, 17]}, "Zoë", True)
    assert fight.choose("Skill check", "Bo", "Wisdom", "Insight", faces=[8]).faces == {"Bo": [8]}


def test_the_unconscious_are_skipped_and_wake_into_their_own_place(fight):
    assert turns(knock_out(fight, "Bo"), 1) == ["Goblin 1"]
    assert fight.choose("Hearts", "Bo", "1 heart").turn == "Goblin 1"
    assert turns(fight, 4) == ["Cy", "Dragon 2", "Zoë", "Bo"]


def test_knocking_out_the_actor_by_hand_passes_the_turn_and_putting_it_right_returns_it(fight):
    assert knock_out(fight, "Zoë").turn == "Bo"
    assert fight.choose("Hearts", "Zoë", "2 hearts").turn == "Zoë"


@pytest.mark.parametrize(
    ("roll", "following"),
    [
        (19, ["Goblin 1", "Cy", "Dragon 2", "Zoë", "Wolf 3", "Bo"]),
        (10, ["Goblin 1", "Cy", "Wolf 3", "Dragon 2", "Zoë", "Bo"]),
    ],
)
def test_a_latecomer_takes_their_place_by_initiative(fight, roll, following):
    fight.passes(1).choose("Story", "Latecomer", "Enemy").press("d10 up sun", roll)
    assert (fight.turn, fight.hearts("Wolf 3")) == ("Bo", 2)
    assert turns(fight, 6) == following


def test_a_hero_who_sat_out_can_come_late(muster):
    muster.choose("Sit out", "Bo sits out").press("d6 sun", 9, 5, 1)
    assert turns(muster.choose("Story", "Latecomer", "Bo", faces=[7]), 2) == ["Bo", "Cy"]


@pytest.mark.parametrize(("who", "then"), [("Zoë", ["Bo", "Goblin 1"]), ("Bo", ["Goblin 1", "Cy"])])
def test_fleeing_costs_nobody_else_a_turn(fight, who, then):
    fight.passes(1).choose("Story", "Flee", who)
    assert ([fight.turn, *turns(fight, 1)], who in fight.names) == (then, False)


def test_when_the_last_enemy_flees_the_good_guys_win(fight):
    knock_out(fight, "Goblin 1").choose("Story", "Flee", "Dragon 2")
    assert fight.report["winner"] == "good"


def test_nothing_free_buys_an_undone_attack_new_dice(fight):
    fight.press("sun oops", 2, 5).choose("Skill check", "Zoë", "Strength", "Athletics")
    fight.choose("Move", "Move 16 studs").choose("Hearts", "Cy", "1 heart").press("d12 moon moon")
    assert fight.press("up sun", 11).faces == {"Zoë": [2, 11], "Goblin 1": [5]}


def test_a_press_ahead_of_an_unseen_attack_is_dropped(fight):
    assert fight.press("tap:sun tap:sun tap:sun wait:3000", 1, 6).turn == "Bo"


def test_an_undone_skill_check_keeps_its_die_whoever_checks_in_between(fight):
    fight.choose("Skill check", "Zoë", "Strength", "Athletics", faces=[2]).press("oops")
    fight.choose("Skill check", "Cy", "Strength", "Athletics", faces=[11])
    assert fight.choose("Skill check", "Zoë", "Strength", "Athletics").faces == {"Zoë": [2]}


def test_a_latecomer_can_win_a_roll_off(fight):
    fight.roll_offs.append(1_000_000)
    fight.choose("Story", "Latecomer", "Enemy").press("d10 sun", 15)
    assert turns(fight, 3) == ["Bo", "Wolf 3", "Goblin 1"]
