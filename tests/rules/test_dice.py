import pytest

from kiosk.rules.daughters.checks import Band, band
from kiosk.rules.daughters.combat import Fighter, Side, beats
from kiosk.rules.dice import Favour, Roll


@pytest.mark.parametrize("faces", [(3, 9), (9, 3)])
def test_advantage_keeps_the_higher_die_and_disadvantage_the_lower(faces):
    up, down = Roll(12, faces, Favour.ADVANTAGE), Roll(12, faces, Favour.DISADVANTAGE)
    assert (up.kept, up.dropped, down.kept, down.dropped) == (9, 3, 3, 9)


def test_a_plain_roll_drops_nothing():
    assert (Roll(6, (4,)).kept, Roll(6, (4,)).dropped) == (4, None)


def test_the_bands_of_a_d20():
    assert [band(face) for face in range(1, 21)] == [
        Band.CATASTROPHE,
        *[Band.BAD] * 3,
        *[Band.NOT_VERY_GOOD] * 5,
        *[Band.PRETTY_GOOD] * 5,
        *[Band.VERY_GOOD] * 5,
        Band.SPECTACULAR,
    ]


def test_ties_go_to_the_good_guys():
    assert beats(5, Side.GOOD, 5, Side.BAD)
    assert not beats(5, Side.BAD, 5, Side.GOOD)
    assert beats(6, Side.BAD, 5, Side.GOOD)


@pytest.mark.parametrize("side", Side)
def test_a_tie_within_one_side_beats_nobody(side):
    assert not beats(5, side, 5, side)


def test_hearts_stay_between_none_and_the_maximum():
    hero = Fighter("Zoë", Side.GOOD, 12, 2, 3, "elf")
    assert [hero.gains(n).hearts for n in (-3, -1, 1, 2)] == [0, 1, 3, 3]
