"""What a game is handed with a press, and what it hands back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from kiosk.games.cues import Cue
from kiosk.games.view import Scene
from kiosk.party import Party
from kiosk.rules.dice import ROLL_OFF_DIE, Ask, Favour, Roll

S = TypeVar("S")

Dice = Callable[[int, str, Ask], Roll]
"""Rolls for a moment and a roller. The same moment, roller and die give the same faces again."""


class Table(NamedTuple):
    """What a game is handed with each press."""

    party: Party
    armed: Favour | None
    roll: Dice
    seen: Callable[[int, str, int], int] = lambda *_: 0
    """For a moment, a roller and a die: how many faces the box has thrown, even if since undone."""

    def roll_off(self, moment: int, roller: str) -> int:
        """A random number that nobody sees. Like any face, it comes again after an undo."""
        return self.roll(moment, roller, Ask(ROLL_OFF_DIE, "roll-off")).kept


@dataclass(frozen=True, slots=True)
class Outcome(Generic[S]):
    state: S
    cue: Cue = Cue.TICK
    rolls: tuple[Roll, ...] = ()
    spends_armed: bool = False
    tumble: Scene | None = None
    """Shown while the dice tumble, so it must not give the result away."""
    hold: float = 0
    """Seconds for which the result stays up, while presses that would roll again are ignored."""
    undo_floor: S | None = None
    """The set-up of a fight that is now under way: undo stops there."""
    also_of: str | None = None
    """Another game on the same timeline whose oops may take this back."""
