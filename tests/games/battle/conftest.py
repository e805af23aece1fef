import pytest

from tests.support.table import TableBox, heroes

PARTY = (
    heroes("Zoë", extra='strength = "Stealth"\nweakness = "Medicine"\nabilities = "Healing Hug"')
    + heroes("Bo", extra='strength = "Perception"\nabilities = "Inspiration"')
    + heroes("Cy")
)


@pytest.fixture
def party():
    return PARTY


@pytest.fixture
def muster(party):
    return TableBox(party).go_to("battle")


@pytest.fixture
def fight(muster):
    """The order is Zoë, Bo, Goblin 1, Cy, Dragon 2. The enemies have two and three hearts."""
    return muster.press("d6 up d20 up up sun", 20, 18, 10, 15, 5)
