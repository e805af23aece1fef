"""The dragon's ending, as a scene and words."""

from dataclasses import dataclass

from kiosk.games.naming import called
from kiosk.games.view import Scene
from kiosk.messages import Text, listed, msg
from kiosk.rules.daughters.combat import Fighter


@dataclass(frozen=True, slots=True)
class HoardScene(Scene):
    heroes: tuple[Fighter, ...]
    win: Scene
    """The ordinary screen of this win, whose last blow shows first."""


def ending(heroes: tuple[Fighter, ...]) -> Text:
    return msg(
        "The dragon curls up and snores. Its treasure chest bursts open for {names}!",
        names=listed(map(called, heroes)),
    )
