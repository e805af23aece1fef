import random
from statistics import mean

from kiosk.rules.daughters.combat import Side
from kiosk.rules.daughters.difficulty import chance_of_victory
from tests.support.simulated import random_fight, share_won, side


def test_the_meter_is_close_to_battles_that_it_was_not_fitted_to():
    chance = random.Random(1)
    fights = [random_fight(chance) for _ in range(40)]
    errors = [abs(chance_of_victory(each) - share_won(each, 50, chance)) for each in fights]
    assert mean(errors) < 0.04
    assert max(errors) < 0.2


def test_two_usual_heroes_usually_beat_four_goblins_and_a_dragon():
    fighters = side(Side.GOOD, (12, 3), (12, 3)) + side(Side.BAD, *[(6, 1)] * 4, (20, 1))
    assert share_won(fighters, 500, random.Random(1)) > 0.65
    assert chance_of_victory(fighters) > 0.6
