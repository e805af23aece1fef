import pytest

from tests.support.table import TableBox


def hidden(box, name):
    battle = box.player.loop.box.timeline.now.state.battle
    return any(each.hidden for each in battle.combatants if each.fighter.name == name)


@pytest.fixture
def hiding(fight):
    """Zoë has hidden with a 14, and the goblin is about to attack her."""
    fight.choose("Hide", "Not watched", faces=(14, 2)).passes(1)
    assert fight.report["target"] == "Bo", "enemies go for those they can see"
    return fight.press("moon moon")


@pytest.mark.parametrize(("face", "hides"), [(9, False), (10, True)])
def test_a_good_roll_hides_and_costs_the_action(fight, face, hides):
    fight.passes(1).choose("Hide", "Not watched", faces=[face])
    assert (hidden(fight, "Bo"), fight.turn) == (hides, "Goblin 1")


def test_a_good_roll_is_a_setting():
    box = TableBox(settings="good roll = 15").go_to("battle").press("d6 sun", 9, 8, 7)
    assert not hidden(box.choose("Hide", "Not watched", faces=[14]), "Sun")
    assert hidden(box.choose("Hide", "Not watched", faces=[15]), "Moon")


@pytest.mark.parametrize(
    ("passes", "faces", "hides"),
    [(1, (5, 5), True), (1, (18, 19), False), (2, (5, 5), False), (2, (6, 5), True)],
)
def test_hiding_while_watched_is_opposed_with_ties_to_the_good_guys(fight, passes, faces, hides):
    sneak = fight.passes(passes).turn
    fight.choose("Hide", "Watched", faces=faces)
    assert [roll["skill"] for roll in fight.report["rolls"]] == ["Stealth", "Perception"]
    assert hidden(fight, sneak) == hides


def test_an_attack_from_hiding_has_advantage_and_reveals(hiding):
    hiding.passes(3).press("sun", 1, 2, 6)
    assert (hiding.faces["Zoë"], hidden(hiding, "Zoë")) == ([1, 2], False)


@pytest.mark.parametrize(
    ("labels", "stays"),
    [(["Pass"], True), (["Move", "Move 16 studs"], False), (["Move", "Dash 32 studs"], False)],
)
def test_moving_reveals(hiding, labels, stays):
    assert hidden(hiding.passes(3).choose(*labels), "Zoë") == stays


def test_an_enemy_who_fails_perception_attacks_with_disadvantage(hiding):
    hiding.press("sun", 14, 6, 1, 3)
    assert [roll["faces"] for roll in hiding.report["rolls"]] == [[14], [6, 1], [3]]
    assert (hiding.hearts("Zoë"), hidden(hiding, "Zoë"), hiding.turn) == (3, True, "Cy")


def test_an_enemy_who_beats_the_stealth_roll_reveals_and_attacks_as_usual(hiding):
    assert not hidden(hiding.press("sun", 15, 1, 3), "Zoë")


def test_being_hit_reveals(hiding):
    hiding.press("sun", 2, 6, 5, 3)
    assert (hiding.hearts("Zoë"), hidden(hiding, "Zoë")) == (2, False)


def test_a_hero_finds_a_hidden_enemy_on_a_tie_and_with_their_strength(fight):
    fight.passes(2).choose("Hide", "Not watched", faces=[12]).passes(3).press("moon")
    fight.press("sun", 3, 12, 1, 6)
    assert (fight.report["rolls"][0]["by"], hidden(fight, "Goblin 1")) == ("Bo", False)


def test_a_d20_boss_does_not_attack_with_its_perception_roll(hiding):
    hiding.passes(2).press("moon moon sun", 20, 1, 5)
    assert [roll["kept"] for roll in hiding.report["rolls"]] == [20, 1, 5]
