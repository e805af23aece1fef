"""Descriptions of an adventure's screens. A picture is the name of a sprite."""

from dataclasses import dataclass

from kiosk.games.daughters.own_buttons.scenes import Offer
from kiosk.games.view import Scene
from kiosk.messages import Text
from kiosk.panel import Button
from kiosk.rules.daughters.combat import Fighter
from kiosk.rules.dice import Reason


@dataclass(frozen=True, slots=True)
class Told:
    """What every passage shows."""

    picture: str
    words: Text
    hero: Fighter
    progress: float


@dataclass(frozen=True, slots=True)
class _PassageScene(Scene):
    told: Told

    @property
    def moving_words(self) -> Text:
        return self.told.words


@dataclass(frozen=True, slots=True)
class OneWayScene(_PassageScene):
    heroes: tuple[Fighter, ...]


@dataclass(frozen=True, slots=True)
class ChoiceScene(_PassageScene):
    pictures: tuple[str, ...]
    fights: tuple[bool, ...]
    """Whether each starts a fight."""
    selected: int
    """Of more than two."""
    button: Button
    """The chooser's own."""


@dataclass(frozen=True, slots=True)
class CheckScene(_PassageScene):
    button: Button
    reasons: tuple[Reason, ...]
    offer: Offer | None


@dataclass(frozen=True, slots=True)
class BeforeFightScene(_PassageScene):
    monster: str


@dataclass(frozen=True, slots=True)
class EndingScene(_PassageScene):
    heroes: tuple[Fighter, ...]


@dataclass(frozen=True, slots=True)
class ShelfScene(Scene):
    title: Text
    picture: str | None
    """None for an empty shelf."""
    at: int = 0
    count: int = 0
    endings: tuple[bool, ...] = ()
    """Whether any hero has found each."""
    progress: float | None = None
    """None for a story that has not been begun."""


@dataclass(frozen=True, slots=True)
class StickerScene(Scene):
    portrait: str
    title: Text
    pictures: tuple[str | None, ...]
