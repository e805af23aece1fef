"""Turning the pages on and off as the box asks. The web server is imported only when needed."""

import logging
import os
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING

from kiosk.app.family import load_family
from kiosk.box import notices
from kiosk.box.state import Change, Request
from kiosk.box.web_access import WebAccess
from kiosk.home.files.family import Family
from kiosk.home.files.settings_file import PagesSettings
from kiosk.home.saves.recovery import SafeStore
from kiosk.language import ENGLISH
from kiosk.loop.listener import Listener, Shown, Utterance
from kiosk.loop.loop import Inbox
from kiosk.messages import msg

if TYPE_CHECKING:
    from kiosk.web.server import Server
    from kiosk.web.viewfinder import Viewfinder

_log = logging.getLogger(__name__)


class Pages(Listener):
    """Queues its slow work for a thread of its own, which starts with the first job."""

    def __init__(
        self, home: Path, safe_store: SafeStore, inbox: Inbox, finder: "Viewfinder"
    ) -> None:
        self._home, self._safe_store, self._inbox, self._finder = home, safe_store, inbox, finder
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="pages", daemon=True)
        self._stack = ExitStack()
        self._server: Server | None = None
        self._shown: Shown | None = None
        self._least, self._port = WebAccess.OFF, 0
        self._wanted: tuple[WebAccess, PagesSettings] | None = None

    def always_serve(self, server: "Server", port: int) -> None:
        """Keep this server on this port even when the pages are off, as the simulator needs it."""
        self._server, self._least, self._port = server, WebAccess.LOCAL, port

    def close(self) -> None:
        if self._thread.ident:
            self._jobs.put(None)
            self._thread.join()
        self._stack.close()

    def shown(self, shown: Shown) -> None:
        self._shown = shown
        if self._server:
            self._server.show(shown)
        wanted = shown.box.front.preferences.pages, shown.family.settings.pages
        if wanted != self._wanted and (self._wanted or wanted[0] is not WebAccess.OFF):
            self._wanted = wanted
            self._later(partial(self._listen, *wanted))

    def spoke(self, utterance: Utterance) -> None:
        if self._server:
            self._server.feed.speak(utterance)

    def changed(self, change: Change, family: Family) -> None:
        if Request.PAIR in change.requests:
            self._inbox.put(notices.GETTING_READY)
            self._later(partial(self._invite, family.settings.pages))
        if Request.FORGET in change.requests:
            self._inbox.put(notices.GETTING_READY)
            self._later(self._forget)

    def _later(self, job: Callable[[], object]) -> None:
        self._jobs.put(job)
        if not self._thread.ident:
            self._thread.start()

    def _work(self) -> None:
        while job := self._jobs.get():
            try:
                job()
            except Exception as error:
                _log.exception("the pages failed")
                self._inbox.put(notices.mistake(msg("The pages failed: {cause}", cause=str(error))))

    def _invite(self, settings: PagesSettings) -> None:
        if self._listen(WebAccess.NETWORK, settings):
            self._started().invite(self._with_port(settings))

    def _forget(self) -> None:
        from kiosk.home.phones import Phones

        if self._server:
            self._server.forget()
        else:
            Phones(self._home).forget()
            self._inbox.put(notices.FORGOTTEN)

    def _listen(self, access: WebAccess, settings: PagesSettings) -> bool:
        server, settings = self._started(), self._with_port(settings)
        try:
            server.listen(self._least if access is WebAccess.OFF else access, settings)
        except OSError as error:
            cause = os.strerror(error.errno or 0)
            problem = msg(
                "The pages cannot use port {port}: {cause}", port=settings.port, cause=cause
            )
            _log.warning("%s", ENGLISH.say(problem))
            self._inbox.put(notices.mistake(problem))
            server.listen(self._least, settings)
            return False
        return True

    def _with_port(self, settings: PagesSettings) -> PagesSettings:
        return replace(settings, port=self._port or settings.port)

    def _started(self) -> "Server":
        if not self._server:
            import asyncio

            from kiosk.web.bridge import Bridge
            from kiosk.web.server import Server

            events = self._stack.enter_context(closing(asyncio.new_event_loop()))
            assert self._shown, "the loop shows something before it asks for anything"
            reload = partial(load_family, self._home, self._safe_store)
            bridge = Bridge(self._home, self._safe_store, self._inbox, self._shown.family, reload)
            server = Server(events, bridge, self._shown, self._finder, None)
            self._server = self._stack.enter_context(closing(server))
            # A press may have come while that was being set up.
            self._inbox.put(lambda loop: server.show(loop.shown))
        return self._server
