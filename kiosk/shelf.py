"""Where a game finds its adventures. It is apart from story.py, which a start need not load."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kiosk.messages import Term, Text

if TYPE_CHECKING:
    from kiosk.story import Story

OWN = "box/"
"""The start of the id of each story that comes with the box."""


def is_own(id: str) -> bool:
    return id.startswith(OWN)


def worded(id: str, words: str) -> Text:
    """Some words of this story. Only the box's own stories are translated."""
    return Term(id, words) if is_own(id) and words else words


class Shelf:
    """The adventures, by id. This one is empty, and home/stories/shelf.py has a home's."""

    def ids(self) -> Sequence[str]:
        return ()

    def is_outdated(self) -> bool:
        """Whether a story has come, gone or changed since this shelf was first looked at."""
        return False

    def story(self, id: str) -> "Story | None":
        """None for one that is gone, or has a mistake."""
        return None
