"""Everything that the box remembers, and what a press did to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple

from kiosk.box.notices import Notice
from kiosk.box.roster import Known
from kiosk.box.timeline import RealPress, Step, Timeline
from kiosk.box.web_access import WebAccess
from kiosk.games import GAMES
from kiosk.games.cues import Cue
from kiosk.games.game import Game
from kiosk.games.roll import ROLL
from kiosk.games.view import Scene
from kiosk.panel import NONE_MISSING, Button, Missing
from kiosk.rules.dice import Roll


class Request(Enum):
    """What a press asks of the world outside the box."""

    PAIR = auto()
    FORGET = auto()
    SHUT_DOWN = auto()
    WALK = auto()


@dataclass(frozen=True, slots=True)
class Preferences:
    """What the grown-ups' menu sets."""

    muted: bool = False
    muted_by_file: bool = False
    """What settings.toml said when last read, so that an edit of it can overrule the menu."""
    volume: int = 3
    brightness: int = 3
    hidden_games: tuple[str, ...] = ()
    locked: bool = False
    pages: WebAccess = WebAccess.OFF
    pages_by_file: WebAccess = WebAccess.OFF
    reads_dice: bool = False
    has_camera: bool = False
    """These two add items to the menus. The loop sets them at each start and each edit."""
    fair_play: bool = False
    fair_play_by_file: bool = False
    buttons: tuple[Button, ...] = tuple(Button)
    lamps: bool = True
    """These two say what is fitted. The loop sets them from the settings, as it does the camera."""
    language: str = "en"
    language_by_file: str = "en"

    @property
    def missing(self) -> Missing:
        if len(self.buttons) == len(Button):
            return NONE_MISSING
        return frozenset(Button).difference(self.buttons)


@dataclass(frozen=True, slots=True)
class Front:
    """The box's state outside the games, such as the open menu. None of it is in an undo step."""

    game: str = ROLL.name
    came_from: tuple[str, ...] = ()
    """The games left by the latest run of game presses, for oops to go back through."""
    menu: tuple[int, ...] = ()
    """The selected item of each open menu, outermost first."""
    steered: bool = False
    """Up or down has been pressed in the open menu, so this is more than mashing."""
    tried: bool = False
    """The last press was sun, on an item that is faded, or is guarded and now waits for up."""
    side_rolls: int = 0
    side_roll: Roll | None = None
    side_added: tuple[Roll, ...] = ()
    """Real dice that landed together with the side roll."""
    covered: bool = False
    """A real die has been dropped, so no number may show."""
    grown_ups: bool = False
    """Whether the open menu is the grown-ups' rather than the game's."""
    agreed: Button | None = None
    """The first of the two big buttons that confirm a shutdown."""
    preferences: Preferences = field(default_factory=Preferences)
    heroes: tuple[Known, ...] = ()
    visitors_made: int = 0
    waiting: RealPress | None = None
    """A press that has some of its real dice, and waits for the rest."""

    def turned_to(self, game: str) -> "Front":
        """Switched to that game, with no menu, side roll, waiting press or dropped die."""
        return Front(
            game,
            side_rolls=self.side_rolls,
            preferences=self.preferences,
            heroes=self.heroes,
            visitors_made=self.visitors_made,
        )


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

    @property
    def is_new(self) -> bool:
        """Whether nothing has been played on it yet."""
        return self.game is ROLL and all(len(each.steps) == 1 for each in self.timelines.values())

    def with_timeline(self, timeline: Timeline[Any]) -> "Box":
        return replace(self, timelines={**self.timelines, self.game.timeline: timeline})

    def with_front(self, **changes: Any) -> "Box":
        return replace(self, front=replace(self.front, **changes))

    def with_preferences(self, **changes: Any) -> "Box":
        return self.with_front(preferences=replace(self.front.preferences, **changes))


class Misread(NamedTuple):
    """The place of a real die in its press, and the face that it really shows."""

    place: int
    face: int


@dataclass(frozen=True, slots=True)
class Change:
    box: Box
    cue: Cue | None = Cue.TICK
    rolls: tuple[Roll, ...] = ()
    tumble: Scene | None = None
    hold: float = 0
    notice: Notice | None = None
    requests: tuple[Request, ...] = ()
    misread: Misread | None = None
    """Chosen in the menu, and still to be put right."""
    real: RealPress | None = None
    """The press that real dice made or began."""


def new_box() -> Box:
    return Box(Front(), {game.timeline: Timeline((Step(game.start),)) for game in GAMES.values()})
