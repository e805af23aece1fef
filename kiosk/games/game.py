"""What a game is: a state, what each press does to it, and how it looks."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction
from typing import Generic, Protocol, TypeVar

from kiosk.panel import BIG_BUTTONS, Button
from kiosk.party import Party
from kiosk.rules.daughters.combat import Fighter
from kiosk.rules.dice import Favour, Roll

S = TypeVar("S")


class Cue(StrEnum):
    """What just happened, for the tune and the animation."""

    TICK = auto()
    NOPE = auto()
    ADVANTAGE = auto()
    DISADVANTAGE = auto()
    ROLL = auto()
    SPECTACULAR = auto()
    CATASTROPHE = auto()
    HIT = auto()
    BLOCK = auto()
    WIN = auto()
    LOSE = auto()
    HEAL = auto()
    SLEEP = auto()
    UNDO = auto()
    GAME = auto()
    DROP = auto()


class Scene:
    """A description of the screen. Each kind has a painter in kiosk.screen.painters."""

    __slots__ = ()


class Dice(Protocol):
    def __call__(
        self, moment: int, roller: str, die: int, favour: Favour | None, why: str, by: str | None
    ) -> Roll:
        """Roll a die. The same moment, roller and die give the same faces again."""


@dataclass(frozen=True, slots=True)
class Table:
    """What a game is handed with each press."""

    party: Party
    armed: Favour | None
    roll: Dice


@dataclass(frozen=True, slots=True)
class Outcome(Generic[S]):
    state: S
    cue: Cue = Cue.TICK
    rolls: tuple[Roll, ...] = ()
    spends_armed: bool = False
    tumble: Scene | None = None
    """Shown while the dice tumble, so it must not give the result away."""
    hold: float = 0
    """Seconds that the result stays up before a press may run ahead of it."""
    undo_floor: S | None = None
    """The set-up of a fight that is now under way: undo stops there."""


@dataclass(frozen=True, slots=True)
class View:
    scene: Scene
    say: str
    lamps: tuple[Button, ...] = BIG_BUTTONS
    fighters: tuple[Fighter, ...] = ()
    turn: str | None = None
    winner: str | None = None


@dataclass(frozen=True, slots=True)
class Item(Generic[S]):
    """A choice in a menu. One that neither acts nor opens is shown faded."""

    label: str
    picture: str
    acts: Callable[[Table], Outcome[S]] | None = None
    opens: "Callable[[], Menu[S]] | None" = None
    hearts: int | None = None
    meter: Callable[[], Fraction] | None = None
    button: Button | None = None
    """A button that chooses this item at once."""


@dataclass(frozen=True, slots=True)
class Menu(Generic[S]):
    items: tuple[Item[S], ...]
    start: int = 0
    ladder: bool = False
    """Up and down stop at the ends instead of wrapping, as when they set hearts."""


class Game(Protocol[S]):
    """A module with these names is a game."""

    NAME: str

    def start(self) -> S:
        """The state of a new box: a frozen dataclass, which the store keeps as it is."""

    def press(self, state: S, button: Button, table: Table) -> Outcome[S] | None:
        """None leaves the press to the box: up and down arm, and a die makes a side roll."""

    def due(self, state: S) -> Button | None:
        """The button that makes the next roll, for a token dropped down the tower."""

    def menu(self, state: S, party: Party) -> tuple[Item[S], ...]:
        """What star offers. The box adds Redo."""

    def view(self, state: S, party: Party) -> View: ...
