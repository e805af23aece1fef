"""The sockets that keep pages live: the table's only sends, and the panel's also takes presses."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import dataclass, field

from aiohttp import WSCloseCode, WSMsgType, web

from kiosk.panel import Button
from kiosk.rules.dice import DICE
from kiosk.tray import MOST_DICE, Landed
from kiosk.web.connections import TokenBucket
from kiosk.web.mirror import Changes, Latest
from kiosk.web.table_view import Feed

MOST_SOCKETS = 32
_MOVES = {f"{way} {button}": (button, way == "down") for button in Button for way in ("down", "up")}
_FACES = {f"d{sides}={face}": (sides, face) for sides in DICE for face in range(1, sides + 1)}
_LONGEST_MESSAGE = 64
# A page that has stopped reading misses a ping, and is dropped.
_HEARTBEAT_SECONDS = 20


@dataclass(frozen=True, slots=True)
class Panel:
    """The simulator's buttons and screen."""

    latest: Latest
    move: Callable[[str, bool], None]
    drop: Callable[[], None]
    land: Callable[[Landed], None]
    """Dice that were picked on the page, in place of a camera."""
    speakers: set[int] = field(default_factory=set)
    """The pages that speak with their browser's voice."""


class Sockets:
    def __init__(self) -> None:
        self._open = 0

    async def watch(self, feed: Feed, request: web.Request) -> web.WebSocketResponse:
        async with self._sending(feed.changes(), request) as page:
            async for _ in page:
                await page.close(code=WSCloseCode.UNSUPPORTED_DATA, message=b"this only watches")
        return page

    async def play(self, panel: Panel, request: web.Request) -> web.WebSocketResponse:
        held: set[str] = set()
        try:
            async with self._sending(panel.latest.changes(), request) as page:
                try:
                    await _receive(page, panel, held)
                finally:
                    panel.speakers.discard(id(page))
        finally:
            # A page that closes in mid-press must not leave its button stuck.
            for name in held:
                panel.move(name, False)
        return page

    @asynccontextmanager
    async def _sending(
        self, changes: Changes, request: web.Request
    ) -> AsyncIterator[web.WebSocketResponse]:
        if self._open >= MOST_SOCKETS:
            raise web.HTTPServiceUnavailable(text=f"{MOST_SOCKETS} pages are open; close one.")
        page = web.WebSocketResponse(
            max_msg_size=_LONGEST_MESSAGE, compress=False, timeout=1, heartbeat=_HEARTBEAT_SECONDS
        )
        transport = request.transport
        self._open += 1
        try:
            await page.prepare(request)
            sending = asyncio.create_task(_send(page, changes))
            try:
                yield page
            finally:
                sending.cancel()
        finally:
            self._open -= 1
            # A plain close would wait for ever on a page that has stopped reading.
            if isinstance(transport, asyncio.Transport) and transport.get_write_buffer_size():
                transport.abort()


async def _send(page: web.WebSocketResponse, changes: Changes) -> None:
    with suppress(ConnectionError):
        async with aclosing(changes):
            async for news in changes:
                await page.send_str(news)


def _picked(text: str) -> Landed | None:
    """From such as "see d8=2 d8=7 ?", where the last could not be read."""
    verb, *dice = text.split(" ")
    if verb != "see" or not 0 < len(dice) <= MOST_DICE or {*dice} - {*_FACES, "?"}:
        return None
    return Landed(tuple(_FACES[each] for each in dice if each != "?"), dice.count("?"))


async def _receive(page: web.WebSocketResponse, panel: Panel, held: set[str]) -> None:
    bucket, clock = TokenBucket(), asyncio.get_running_loop().time
    async for message in page:
        text = message.data if message.type is WSMsgType.TEXT else None
        if not bucket.spend(clock()):
            await page.close(code=WSCloseCode.POLICY_VIOLATION, message=b"too many presses")
        elif text in ("speaking", "silent"):
            (panel.speakers.add if text == "speaking" else panel.speakers.discard)(id(page))
        elif text == "drop":
            panel.drop()
        elif text and (landed := _picked(text)):
            panel.land(landed)
        elif text in _MOVES:
            button, down = _MOVES[text]
            (held.add if down else held.discard)(button)
            panel.move(button, down)
        else:
            reason = b"expected: down BUTTON, up BUTTON, drop, see DICE, speaking or silent"
            await page.close(code=WSCloseCode.UNSUPPORTED_DATA, message=reason)
