"""The box's own messages. A notice covers the game, and any press dismisses it."""

import math
from dataclasses import dataclass, field

from kiosk.games.view import Scene
from kiosk.messages import Text, msg


@dataclass(frozen=True, slots=True)
class Notice(Scene):
    picture: str
    words: Text
    seconds: float = math.inf
    private: bool = field(default=False, kw_only=True)
    """For the grown-up at the box. No page says it, since a page may be only a watcher's."""


@dataclass(frozen=True, slots=True)
class Invitation(Notice):
    """How a phone can pair."""

    address: str = ""
    code: str = ""
    squares: tuple[str, ...] = ()
    """A QR code's rows, with # for dark."""


OOPS = Notice("surprised", msg("Oops! I tripped. Your game is safe."), 3)
LOCKED = Notice("locked", msg("A grown-up can hold star to unlock."), 1.5)
BLOCKED = Notice("blocked", msg("Something is stuck in the tower."))
GOODBYE = Notice("power", msg("Good night! Unplug me in half a minute."))
RESTORED = Notice("mended", msg("My saves were hurt, so I am using my backup."))
STARTED_FRESH = Notice("mended", msg("My saves were hurt, so I am starting fresh."))
NEWER = Notice("no_saves", msg("These saves need an upgrade. Play is not saved."))
UNREADABLE = Notice("no_saves", msg("I cannot read my saves. Play is not saved."))
GETTING_READY = Notice("phone", msg("One moment…"), 60)
NO_NETWORK = Notice("phone", msg("I am not on a network. Set up Wi-Fi first."), 10)
PAIRED = Notice("phone", msg("Paired. Hello!"), 3)
WRONG_CODES = Notice("locked", msg("Too many wrong codes. Ask me for a new one."), 10)
FORGOTTEN = Notice("forget", msg("I have forgotten all phones."), 3)


def mistake(problem: Text) -> Notice:
    """For a parent whose only way to read an error is the box's own screen."""
    return Notice("", problem, 20, private=True)
