"""The web server, on a thread of its own. What is public here is called from other threads."""

import asyncio
import logging
import socket
import threading
from collections.abc import Coroutine
from functools import partial
from typing import Any, TypeVar

from aiohttp import web
from aiohttp.http import HttpProcessingError

from kiosk.box import notices
from kiosk.box.web_access import WebAccess
from kiosk.home.files.settings_file import EVERY_ADDRESS, LOOPBACK, PagesSettings
from kiosk.home.lock import HomeError
from kiosk.home.phones import Phones, Trust
from kiosk.loop.listener import Shown
from kiosk.messages import msg
from kiosk.web import connections, guard
from kiosk.web.api import Api
from kiosk.web.bridge import Bridge
from kiosk.web.pairing import Pairing, home_address
from kiosk.web.routes import routes
from kiosk.web.sockets import Panel
from kiosk.web.table_view import Feed
from kiosk.web.viewfinder import Viewfinder

T = TypeVar("T")
_log = logging.getLogger(__name__)
# Rubbish sent to the port gets its 400, and must not fill the journal.
_log.addFilter(lambda r: not (r.exc_info and isinstance(r.exc_info[1], HttpProcessingError)))


class Server:
    def __init__(
        self,
        events: asyncio.AbstractEventLoop,
        bridge: Bridge,
        shown: Shown,
        finder: Viewfinder,
        panel: Panel | None,
    ) -> None:
        self._events, self._bridge = events, bridge
        self._phones, self._limiter = Phones(bridge.home), connections.ConnectionLimiter()
        self._pairing = Pairing(bridge.tell, events.time)
        self._listeners: dict[tuple[str, int], asyncio.Server] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self.feed = Feed(events, shown)
        self.show(shown)
        self._thread = threading.Thread(target=events.run_forever, name="web", daemon=True)
        self._thread.start()
        self._runner = self._wait(self._start(finder, panel))

    def show(self, shown: Shown) -> None:
        """From the loop's thread."""
        self._bridge.language = shown.family.language
        self.feed.show(shown)

    def listen(self, access: WebAccess, settings: PagesSettings) -> int:
        """Gives the port, which the system picks if the settings say 0. May raise OSError."""
        return self._wait(self._listen(access, settings))

    def invite(self, settings: PagesSettings) -> None:
        address = home_address() if settings.address == EVERY_ADDRESS else settings.address
        if address:
            self._events.call_soon_threadsafe(self._pairing.invite, f"{address}:{settings.port}")
        else:
            self._bridge.tell(notices.NO_NETWORK)

    def forget(self) -> None:
        self._wait(self._forget())

    def close(self) -> None:
        """The event loop stays open for its owner to close."""
        self._wait(self._stop())
        self._bridge.close()
        self._events.call_soon_threadsafe(self._events.stop)
        self._thread.join()

    def _wait(self, job: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(job, self._events).result()

    async def _start(self, finder: Viewfinder, panel: Panel | None) -> web.AppRunner:
        needs: dict[object, Trust] = {}
        app = web.Application(middlewares=[guard.guard(self._limiter, self._phones, needs)])
        app.on_response_prepare.append(guard.add_headers)
        api = Api(self._bridge, self._phones, self._pairing)
        every_route = routes(api, self.feed, finder, panel, self._forget_soon)
        for method, path, handler, trust in every_route:
            needs[app.router.add_route(method, path, handler)] = trust
        runner = web.AppRunner(
            app,
            access_log=None,
            logger=_log,
            shutdown_timeout=1,
            keepalive_timeout=connections.IDLE_SECONDS,
            auto_decompress=False,
        )
        await runner.setup()
        return runner

    async def _listen(self, access: WebAccess, settings: PagesSettings) -> int:
        port, everywhere = settings.port, settings.address == EVERY_ADDRESS
        addresses = [] if access is WebAccess.OFF else [LOOPBACK]
        if access is WebAccess.NETWORK:
            addresses = [EVERY_ADDRESS] if everywhere else [LOOPBACK, settings.address]
        else:
            self._pairing.cancel()
            self._limiter.disconnect(own_too=access is WebAccess.OFF)
        for place in {*self._listeners} - {(address, port) for address in addresses}:
            self._listeners.pop(place).close()
        assert self._runner.server
        protocol = partial(self._limiter.protocol, self._runner.server)
        for address in addresses:
            if (address, port) not in self._listeners:
                bound = socket.create_server((address, port))
                port = bound.getsockname()[1]
                self._listeners[address, port] = await self._events.create_server(
                    protocol, sock=bound
                )
        return port

    def _forget_soon(self) -> None:
        """The phone that asks is among them, and has to get its answer first."""
        task = asyncio.create_task(self._forget())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.remove)

    async def _forget(self) -> None:
        self._pairing.cancel()
        try:
            await self._bridge.do(self._phones.forget)
            self._bridge.tell(notices.FORGOTTEN)
        except HomeError as error:
            words = msg("Forgotten only until I restart: {cause}", cause=str(error))
            self._bridge.tell(notices.mistake(words))
        self._limiter.disconnect()

    async def _stop(self) -> None:
        await self._listen(WebAccess.OFF, PagesSettings())
        await self._runner.cleanup()
        await asyncio.gather(*self._tasks)
        # aiohttp does not wait for the handler of a connection that has just been cut.
        handlers = asyncio.all_tasks() - {asyncio.current_task()}
        for each in handlers:
            each.cancel()
        await asyncio.gather(*handlers, return_exceptions=True)
