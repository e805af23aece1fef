"""A home's shelf. No story is read until it is wanted, so a full one does not slow the start."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.home.stories.files import (
    MOST_STORIES,
    Stamp,
    folder_in,
    printable,
    stamp,
    story_files,
    story_id,
)
from kiosk.party import Party
from kiosk.shelf import OWN, Shelf, is_own

if TYPE_CHECKING:
    from kiosk.story import Story

_OWN_FOLDER = Path(__file__).parents[2] / "games" / "adventure" / "stories"
# Of a family's, which may be large: the one under way, and those that a press looks at.
_KEPT_IN_MEMORY = 3


class FileShelf(Shelf):
    """A family's story has its file's name as its id, and one of the box's has box/NAME."""

    def __init__(self, home: Path | None, party: Party) -> None:
        self._home, self._party = home, party
        self._bad: set[str] = set()
        self.stamps: dict[Path, Stamp] = {}
        """Of each file, as it was when `paths` was first asked for."""
        self._read = lru_cache(_KEPT_IN_MEMORY)(self._read_now)
        self._read_own = cache(self._read_now)

    @cached_property
    def paths(self) -> dict[str, Path]:
        paths = own_paths()
        with suppress(OSError):
            theirs = story_files(folder_in(self._home)) if self._home else []
            for path in theirs[:MOST_STORIES]:
                # NAME.html comes first, if NAME.html.twee is there too.
                id = story_id(path.name)
                paths[printable(path.name) if id in paths else id] = path
        self.stamps = {path: stamp(path) for path in paths.values()}
        return paths

    def is_outdated(self) -> bool:
        if not self.stamps:
            return False
        now = FileShelf(self._home, self._party)
        return (now.paths, now.stamps) != (self.paths, self.stamps)

    def ids(self) -> Sequence[str]:
        return list(self.paths)

    def story(self, id: str) -> "Story | None":
        read = self._read_own if is_own(id) else self._read
        return read(id) if id in self.paths and id not in self._bad else None

    def _read_now(self, id: str) -> "Story | None":
        from kiosk.home.stories.loading import read_story_file

        reading = read_story_file(self.paths[id], self._party)
        if reading.mistakes:
            self._bad.add(id)
            name = printable(str(self.paths[id]))
            logging.getLogger(__name__).warning("%s: %s", name, reading.mistakes[0])
        return reading.story


def own_paths() -> dict[str, Path]:
    return {OWN + path.stem.partition("-")[2]: path for path in story_files(_OWN_FOLDER)}
