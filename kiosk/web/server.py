"""The simulator's page, and the socket that carries presses in and frames out."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager, suppress
from functools import partial
from importlib.resources import files

from aiohttp import WSCloseCode, WSMsgType, web

from kiosk.panel import Button
from kiosk.web.guard import own_pages_only
from kiosk.web.mirror import Mirror

_FILES = {
    "/": ("index.html", "text/html"),
    "/panel.css": ("panel.css", "text/css"),
    "/panel.js": ("panel.js", "text/javascript"),
    "/icon.svg": ("icon.svg", "image/svg+xml"),
}
_MOVES = {f"{way} {button}": (button, way == "down") for button in Button for way in ("down", "up")}
_LONGEST_MESSAGE = 64

Move = Callable[[str, bool], None]


@asynccontextmanager
async def serving(
    listener: socket.socket, mirror: Mirror, move: Move, drop: Callable[[], None]
) -> AsyncIterator[None]:
    pages: set[web.WebSocketResponse] = set()

    async def panel(request: web.Request) -> web.WebSocketResponse:
        page = web.WebSocketResponse(max_msg_size=_LONGEST_MESSAGE, compress=False, timeout=1)
        await page.prepare(request)
        pages.add(page)
        sending = asyncio.create_task(_send(page, mirror))
        try:
            await _receive(page, move, drop)
        finally:
            sending.cancel()
            pages.remove(page)
        return page

    async def close_pages(_: web.Application) -> None:
        await asyncio.gather(*(p.close(code=WSCloseCode.GOING_AWAY, drain=False) for p in pages))

    app = web.Application(middlewares=[own_pages_only(listener.getsockname()[1])])
    app.router.add_get("/panel", panel)
    for path, (name, kind) in _FILES.items():
        app.router.add_get(path, partial(_file, name, kind))
    app.on_shutdown.append(close_pages)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield
    finally:
        await runner.cleanup()


async def _file(name: str, kind: str, request: web.Request) -> web.Response:
    text = (files("kiosk.web") / "static" / name).read_text(encoding="utf-8")
    return web.Response(text=text, content_type=kind)


async def _send(page: web.WebSocketResponse, mirror: Mirror) -> None:
    with suppress(ConnectionError):
        async with aclosing(mirror.changes()) as changes:
            async for news in changes:
                await page.send_json(news)


async def _receive(page: web.WebSocketResponse, move: Move, drop: Callable[[], None]) -> None:
    held: set[str] = set()
    try:
        async for message in page:
            text = message.data if message.type is WSMsgType.TEXT else None
            if text == "drop":
                drop()
            elif text in _MOVES:
                button, down = _MOVES[text]
                (held.add if down else held.discard)(button)
                move(button, down)
            else:
                reason = b"expected: down BUTTON, up BUTTON or drop"
                await page.close(code=WSCloseCode.UNSUPPORTED_DATA, message=reason)
    finally:
        # A page that closes in mid-press must not leave its button stuck.
        for name in held:
            move(name, False)
