"""Every address, and who may use it. docs/appliance.md lists those that will not change."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib.resources import files
from importlib.resources.abc import Traversable

from aiohttp import web
from aiohttp.typedefs import Handler

from kiosk.home.phones import Trust
from kiosk.web.api import Api
from kiosk.web.pairing import CODE_DIGITS
from kiosk.web.sockets import Panel, Sockets
from kiosk.web.table_view import Feed
from kiosk.web.viewfinder import Viewfinder, look

_STATIC = files("kiosk.web") / "static"
_KINDS = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
# Scripts and styles hold nothing of a family's, but a stranger still gets only the pairing page's.
_FOLDERS = {"shared": Trust.STRANGER, "pair": Trust.STRANGER, "table": Trust.WATCHER}

Route = tuple[str, str, Handler, Trust]


def routes(
    api: Api, feed: Feed, finder: Viewfinder, panel: Panel | None, forget: Callable[[], None]
) -> list[Route]:
    sockets = Sockets()

    async def forget_phones(request: web.Request) -> web.Response:
        forget()
        return web.json_response(None)

    for_grown_ups: list[tuple[str, str, Handler]] = [
        ("GET", "/", partial(_file, _STATIC / "index.html") if panel else _to_grown_ups),
        ("GET", "/grown-ups", _page("grown-ups")),
        ("GET", "/sheets", _page("sheets")),
        ("GET", "/api/book", api.book),
        ("POST", "/api/book", api.edit),
        ("POST", "/api/text", api.text),
        ("POST", "/api/difficulty", api.difficulty),
        ("GET", "/api/play", api.play),
        ("POST", "/api/play", api.correct),
        ("GET", "/api/history", api.history),
        ("GET", "/api/camera", partial(look, finder)),
        ("GET", "/api/backup", api.backup),
        ("POST", "/api/backup", api.backup),
        ("GET", "/api/stories", api.stories.listing),
        ("GET", "/api/story", api.stories.open),
        ("POST", "/api/story", api.stories.save),
        ("DELETE", "/api/story", api.stories.remove),
        ("POST", "/api/story/check", api.stories.check),
        ("GET", "/api/story/download", api.stories.download),
        ("GET", "/api/story/starter", api.stories.starter),
        ("GET", "/api/story/pictures", api.stories.pictures),
        ("GET", "/api/stickers", api.stories.stickers),
        ("DELETE", "/api/pair", forget_phones),
    ]
    if panel:
        for_grown_ups.append(("GET", "/panel", partial(sockets.play, panel)))
    return [
        ("GET", "/pair", _page("pair"), Trust.STRANGER),
        ("GET", f"/{{code:[0-9]{{{CODE_DIGITS}}}}}", _page("pair"), Trust.STRANGER),
        ("POST", "/api/pair", api.pair, Trust.STRANGER),
        ("GET", "/static/shared/catalogue.js", api.catalogue, Trust.STRANGER),
        ("GET", "/table", _page("table"), Trust.WATCHER),
        ("GET", "/api/live", partial(sockets.watch, feed), Trust.WATCHER),
        *((*each, Trust.GROWN_UP) for each in for_grown_ups),
        *_static(),
    ]


def _static() -> Iterator[Route]:
    """A route for each file, so that no path from a request ever reaches the disk."""
    for folder in _STATIC.iterdir():
        needs = _FOLDERS.get(folder.name, Trust.GROWN_UP)
        for file in folder.iterdir() if folder.is_dir() else ():
            if file.name.endswith((".css", ".js", ".svg")):
                yield "GET", f"/static/{folder.name}/{file.name}", partial(_file, file), needs


def _page(folder: str) -> Handler:
    return partial(_file, _STATIC / folder / "index.html")


async def _file(file: Traversable, request: web.Request) -> web.Response:
    kind = _KINDS[file.name.rpartition(".")[2]]
    return web.Response(body=file.read_bytes(), content_type=kind, charset="utf-8")


async def _to_grown_ups(request: web.Request) -> web.Response:
    raise web.HTTPSeeOther("/grown-ups")
