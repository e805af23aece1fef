"""Setting someone's hearts in a menu."""

from collections.abc import Callable
from functools import partial

from kiosk.games.menu import Item, Menu
from kiosk.games.outcome import Outcome, S, Table
from kiosk.games.words import count_hearts
from kiosk.rules.daughters.combat import Fighter


def hearts_ladder(
    fighter: Fighter,
    allowed: range,
    choose: Callable[[int, Table], Outcome[S]],
    meter: Callable[[int], float] | None = None,
) -> Menu[S]:
    """A menu of hearts, with the most first so that up adds a heart and down takes one."""
    items = tuple(
        Item(
            str(hearts),
            count_hearts(hearts),
            fighter.portrait,
            partial(choose, hearts),
            hearts=hearts,
            meter=partial(meter, hearts) if meter else None,
        )
        for hearts in reversed(allowed)
    )
    return Menu(items, start=allowed[-1] - fighter.hearts, ladder=True)
