"""The thirteen buttons."""

from enum import StrEnum

from kiosk.rules.dice import DICE


class Button(StrEnum):
    D4 = "d4"
    D6 = "d6"
    D8 = "d8"
    D10 = "d10"
    D12 = "d12"
    D20 = "d20"
    UP = "up"
    DOWN = "down"
    STAR = "star"
    OOPS = "oops"
    GAME = "game"
    SUN = "sun"
    MOON = "moon"


DIE_BUTTONS = {Button(f"d{die}"): die for die in DICE}
BIG_BUTTONS = (Button.SUN, Button.MOON)
