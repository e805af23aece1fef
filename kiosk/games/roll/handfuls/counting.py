"""What a handful asks for, and what its dice come to."""

from collections.abc import Sequence

from kiosk.games.roll.state import D100, Handful
from kiosk.rules.dice import Ask, Favour, Roll, armed_reasons


def asks(handful: Handful, armed: Favour | None) -> tuple[Ask, ...]:
    """One for each die. Only a single die gets what is armed, which otherwise stays armed."""
    if handful.is_d100:
        return Ask(10, "tens"), Ask(10, "ones")
    dice = handful.dice
    reasons = armed_reasons(armed) if len(dice) == 1 else ()
    return tuple(Ask(die, reasons=reasons, handful=dice.count(die)) for die in dice)


def worth(handful: Handful, rolls: Sequence[Roll]) -> tuple[int, ...]:
    """What each die adds. In a d100 a 10 counts as 0, as it is printed on most d10s."""
    if handful.is_d100:
        tens, ones = (each.kept % 10 for each in rolls)
        return 10 * tens, ones
    return tuple(each.kept for each in rolls)


def total(handful: Handful, rolls: Sequence[Roll]) -> int:
    return (sum(worth(handful, rolls)) or D100) + handful.plus
