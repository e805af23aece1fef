"""Everything that the box remembers, and what a press did to it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from kiosk.box.timeline import Step, Timeline
from kiosk.games import GAMES, roll
from kiosk.games.game import Cue, Game, Scene
from kiosk.rules.dice import Roll


@dataclass(frozen=True, slots=True)
class Front:
    """What is in front of the players. None of it is part of a game's undo."""

    game: str = roll.GAME.name
    came_from: tuple[str, ...] = ()
    """The games left by the latest run of game presses, for oops to go back through."""
    menu: tuple[int, ...] = ()
    """The selected item of each open menu, outermost first."""
    side_rolls: int = 0
    side_roll: Roll | None = None
    covered: bool = False
    """A real die has been dropped, so no number may show."""


@dataclass(frozen=True, slots=True)
class Box:
    front: Front
    timelines: Mapping[str, Timeline[Any]]

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.front.game]

    @property
    def timeline(self) -> Timeline[Any]:
        return self.timelines[self.game.timeline]

    def with_timeline(self, timeline: Timeline[Any]) -> "Box":
        return replace(self, timelines={**self.timelines, self.game.timeline: timeline})

    def with_front(self, **changes: Any) -> "Box":
        return replace(self, front=replace(self.front, **changes))


@dataclass(frozen=True, slots=True)
class Change:
    box: Box
    cue: Cue | None = Cue.TICK
    rolls: tuple[Roll, ...] = ()
    tumble: Scene | None = None
    hold: float = 0


def new_box() -> Box:
    return Box(Front(), {game.timeline: Timeline((Step(game.start),)) for game in GAMES.values()})
