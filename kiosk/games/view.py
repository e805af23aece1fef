"""A game as the players see it. The screen, the voice, the strip and the pages all start here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from kiosk.messages import Message, Text
from kiosk.panel import BIG_BUTTONS, Button
from kiosk.rules.daughters.combat import Fighter
from kiosk.rules.dice import Ask, Favour, Roll


class Scene:
    """A description of the screen. Its painter is in the `painters` module beside its class."""

    __slots__ = ()
    frames = 0
    """How many frames it animates for by itself. Most scenes move only for a cue."""

    @property
    def moving_words(self) -> Text:
        """Words that pass along it, for as long as they take in the box's language."""
        return ""


class StoryView(NamedTuple):
    """Where an adventure has got to. A picture is the name of a sprite."""

    id: str
    title: str
    """In English for the box's own stories, as are the items. `shelf.worded` translates them."""
    passage: str | None
    """None on the shelf, where the title and the picture are those of the cover that shows."""
    picture: str
    words: Text = ""
    choices: tuple[Text, ...] = ()
    pictures: tuple[str, ...] = ()
    selected: int | None = None
    """The choice that sun takes, where there are more than two."""
    items: tuple[str, ...] = ()
    ended: bool = False


class Bracket(NamedTuple):
    """A tournament so far. Heroes are referred to by their place in `entrants`."""

    entrants: tuple[Fighter, ...]
    wins: tuple[int, ...]
    goal: int
    """The wins that take the crown."""
    pair: tuple[int, ...]
    """Those at the sun and the moon button, or nobody once there is a champion."""
    duels: tuple[tuple[int, int], ...]
    """The winner and the loser of each, but for those with somebody who has left."""
    champion: int | None


class Wanted(NamedTuple):
    """The real dice that the box would read next."""

    ask: Ask | None = None
    """None where any die counts."""
    dice: int = 1
    """How many are still to be dropped for it."""
    button: Button = Button.SUN
    """The button that rolls the box's own dice instead."""
    landed: tuple[Roll, ...] = ()
    """The dice that have been read so far for the same press, one to a roll."""
    in_sight: bool = True
    """False while the camera cannot see, so that only the button can finish the press."""

    @property
    def roller(self) -> Fighter | None:
        return self.ask.roller if self.ask else None


@dataclass(frozen=True, slots=True)
class View:
    scene: Scene
    say: Text
    lamps: tuple[Button, ...] = BIG_BUTTONS
    fighters: tuple[Fighter, ...] = ()
    """Their names are unique, and the fields below refer to them by name."""
    turn: str | None = None
    winner: str | None = None
    """The name of a fighter, or a whole `Side`."""
    target: str | None = None
    hit_points: bool = False
    """Whether the fighters' hearts are hit points, too many to show one by one."""
    order: tuple[str, ...] = ()
    """Those who take turns in a fight."""
    next_turn: str | None = None
    """Where the order goes on, while `turn` is somebody who rolls out of turn, as for a save."""
    marks: Mapping[str, tuple[Text, ...]] = field(default_factory=dict)
    """Conditions such as hidden or poisoned, by the fighter's name."""
    lucky: tuple[str, ...] = ()
    """Those who still have their lucky star."""
    opposite: str | None = None
    """The fighter in a duel's right seat, who is shown on the right even if they are a hero."""
    rolls: tuple[Roll, ...] | None = None
    """The dice that lie on the table. None means those of the game's last move, if it rolled."""
    armed: Message | None = None
    """Says who would get an armed `{favour}`. None means that it goes to the very next roll."""
    favour: Favour | None = None
    """What the game itself has armed for the roll that is due, such as a lucky star."""
    story: StoryView | None = None
    bracket: Bracket | None = None
    say_for_a_drop: Text | None = None
    """Replaces `say` where the box asks for a real die, if `say` itself asks for the roll."""
    otherwise: Text = ""
    """What can be done instead of dropping the die, for after the box has asked for it."""
