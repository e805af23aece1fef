"""Between the pages and the box: slow work runs here, and whatever touches the game in the loop."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from kiosk.box import visitors
from kiosk.box.corrections import state_of
from kiosk.box.notices import Notice
from kiosk.box.state import Box, Change
from kiosk.games.adventure import ADVENTURE
from kiosk.games.adventure.place import cover
from kiosk.games.edits import Renames
from kiosk.home.archive import Backup, Live
from kiosk.home.files import edits
from kiosk.home.files.edits import Edit
from kiosk.home.files.family import Family
from kiosk.home.files.renames import renames_between
from kiosk.home.files.spelling import MistakeError
from kiosk.home.lock import HomeError
from kiosk.home.restoring import restore
from kiosk.home.saves.recovery import SafeStore
from kiosk.loop.loop import Inbox, Loop
from kiosk.party import Party
from kiosk.web.library import Library

T = TypeVar("T")
_PATIENCE_SECONDS = 10


class Bridge:
    """Its methods block, so a request reaches them through `do`, one at a time."""

    def __init__(
        self,
        home: Path,
        safe_store: SafeStore,
        inbox: Inbox,
        family: Family,
        load_family: Callable[[Mapping[str, str]], Family],
    ) -> None:
        self.home, self._safe_store, self._inbox = home, safe_store, inbox
        self.family, self._load_family = family, load_family
        self.language = family.language
        """The one on the screen, which the grown-ups' menu may have chosen."""
        self._worker = ThreadPoolExecutor(1, "bridge")
        self.library = Library()

    async def do(self, job: Callable[..., T], *arguments: object) -> T:
        return await asyncio.wrap_future(self._worker.submit(job, *arguments))

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self.library.close()

    def tell(self, notice: Notice) -> None:
        self._inbox.put(notice)

    def look(self) -> tuple[Box, Party]:
        """Both are frozen, so the loop can go on while they are looked at."""
        return self._ask(lambda loop: (loop.box, loop.family.party))

    def change(self, making: Callable[[Box, Party], Change]) -> None:
        """Worked out by the loop, so no press can come between looking and changing."""
        self._ask(lambda loop: loop.change(making(loop.box, loop.family.party)))

    def refresh(self, renames: Renames | None = None) -> Family:
        """The files as they are now. The box follows them, whoever changed them."""
        return self._adopt(self._load_family(self.family.good_texts), renames)

    def edit(self, edit: Edit) -> None:
        self._safe_store.finish_swap()
        self.refresh()
        self.refresh(edits.apply(self.home, edit, visitors.present(self.look()[0])))

    def replace_text(self, file: str, seen: str, text: str) -> None:
        self._safe_store.finish_swap()
        before = self.refresh().party
        edits.replace_text(self.home, file, seen, text)
        family = self._load_family(self.family.good_texts)
        self._adopt(family, renames_between(before, family.party))

    def change_stories(self, changing: Callable[[Path], T]) -> T:
        self._safe_store.finish_swap()
        # A shelf notices a change only once it has been looked at.
        self.family.party.shelf.ids()
        try:
            return changing(self.home)
        finally:
            self.refresh()

    def backup(self) -> Backup:
        backup = Backup(self.home, self._safe_store, self.refresh(), self._live())
        backup.check()
        return backup

    def restore(self, packed: Path) -> None:
        saves = restore(self.home, self._safe_store, self.refresh(), self._live, packed)
        family = self.family = self._load_family(self.family.good_texts)
        self._ask(lambda loop: loop.adopt(family, saves=saves))

    def _live(self) -> Live:
        return self._ask(lambda loop: (loop.box, loop.unsaved_faces))

    def _adopt(self, family: Family, renames: Renames | None) -> Family:
        if family != self.family or self.family.party.shelf.is_outdated():
            self._read_ahead(family.party)
            self._ask(lambda loop: loop.adopt(family, renames))
            self.family = family
        return self.family

    def _read_ahead(self, party: Party) -> None:
        """The story that is on the screen, so that the loop's thread finds it read."""
        box, _ = self.look()
        if box.game is ADVENTURE:
            cover(state_of(box, ADVENTURE), party)

    def _ask(self, job: Callable[[Loop], T]) -> T:
        answer: Future[T] = Future()

        def run(loop: Loop) -> None:
            try:
                answer.set_result(job(loop))
            except Exception as error:
                answer.set_exception(error)
                # A refusal is for the page alone. Anything else is a bug, which the loop handles.
                if not isinstance(error, MistakeError):
                    raise

        self._inbox.put(run)
        try:
            return answer.result(_PATIENCE_SECONDS)
        except TimeoutError:
            raise HomeError("the box does not answer") from None
