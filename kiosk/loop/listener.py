"""What the loop tells the pages, the simulator and `play`. They answer only through its inbox."""

from typing import NamedTuple

from kiosk.box.state import Box, Change
from kiosk.games.view import Wanted
from kiosk.home.files.family import Family
from kiosk.language import ENGLISH, Language
from kiosk.messages import Text


class Shown(NamedTuple):
    """The state that is on the screen. It is never newer, so it cannot give a result away."""

    box: Box
    family: Family
    tumbling: tuple[int, ...] = ()
    """The sides of each die that is still in the air."""
    saved: bool = True
    """False while the screen has the "not saved" mark."""
    wanted: Wanted | None = None


class Utterance(NamedTuple):
    """Something to say at once, in place of whatever is being said."""

    text: Text = ""
    language: Language = ENGLISH
    loudness: float = 0

    def sentences(self) -> list[str]:
        return self.language.aloud(self.text)


class Listener:
    """Called on the loop's thread, so none of these may be slow."""

    def changed(self, change: Change, family: Family) -> None:
        """The loop has accepted a change. Its result may not be on the screen yet."""

    def shown(self, shown: Shown) -> None:
        """The screen has something new, or the box has just started."""

    def said(self, words: str) -> None:
        """The description of the screen, in words, has been updated."""

    def spoke(self, utterance: Utterance) -> None:
        """There is something to say aloud, whether or not the box has a speaker."""
