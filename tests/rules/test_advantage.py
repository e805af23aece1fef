import pytest

from kiosk.rules.dice import Favour, Reason, combine

HELP = [Reason.UP, Reason.STRENGTH, Reason.HIDDEN, Reason.INSPIRED]
HINDER = [Reason.DOWN, Reason.WEAKNESS, Reason.NEAR, Reason.FAR, Reason.UNSEEN]


def test_neither_stacks():
    assert (combine(HELP), combine(HINDER)) == (Favour.ADVANTAGE, Favour.DISADVANTAGE)


@pytest.mark.parametrize("reasons", [[], [*HELP, HINDER[0]], [HELP[0], *HINDER], list(Reason)])
def test_one_of_each_or_several_is_a_plain_roll(reasons):
    assert combine(reasons) is None
