"""Where each adventure was left, and the stickers that the heroes have earned."""

from dataclasses import dataclass, field

from kiosk.games.daughters.state import State as BattleState
from kiosk.rules.dice import Roll
from kiosk.stickers import Sticker


@dataclass(frozen=True, slots=True)
class LastChoice:
    """Where a party wakes after losing a fight."""

    passage: str
    bag: tuple[str, ...]
    walked: int


@dataclass(frozen=True, slots=True)
class Bookmark:
    story: str
    passage: str = ""
    heroes: BattleState = field(default_factory=BattleState)
    """This adventure's own hearts, and its fight."""
    bag: tuple[str, ...] = ()
    walked: int = 0
    """How many passages have been entered, for the map."""
    turn: int = 0
    """Whose turn it is outside a fight, as a count that wraps round the players."""
    choices: int = 0
    checks: int = 0
    """Counted apart from the choices, or one child might do all of one and none of the other."""
    last_choice: LastChoice | None = None
    pick: int = 0
    """Decides which link a random passage takes."""
    roll: Roll | None = None
    """The check that has just been rolled."""
    unlucky: bool = False
    """The latest check failed."""
    settled: bool = False
    """The check or fight of an ending is over."""
    woke: bool = False
    """The party has just been sent back to this passage, as after a lost fight."""
    defeats: int = 0
    """Lost fights that sent the party back, since it last got past one."""


@dataclass(frozen=True, slots=True)
class OpenBook:
    hero: str
    part: str
    page: int = 0


@dataclass(frozen=True, slots=True)
class Helped:
    hero: str
    cheered_by: str | None = None
    """None if they ate."""


@dataclass(frozen=True, slots=True)
class State:
    story: str = ""
    """The id of the story that is being played, or whose cover shows."""
    playing: bool = False
    steps: int = 0
    """How often moon has stepped on, through the covers, the choices or the stickers."""
    bookmarks: tuple[Bookmark, ...] = ()
    stickers: tuple[Sticker, ...] = ()
    book: OpenBook | None = None
    helped: Helped | None = None
    """What the latest press did for a hero outside a fight."""
    sitting_out: tuple[str, ...] = ()
    moment: int = 0

    def bookmark(self, story: str) -> Bookmark | None:
        return next((each for each in self.bookmarks if each.story == story), None)
