"""What the pages ask about stories. A file goes up as it is, and its name is in the query."""

import json
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from aiohttp import web

from kiosk.home.files.spelling import MistakeError, quoted
from kiosk.home.saves.database import as_home_error
from kiosk.home.stories import files, loading, saving, starters
from kiosk.home.stories.files import MOST_BYTES, printable
from kiosk.home.stories.shelf import FileShelf, own_paths
from kiosk.screen.story_pictures import story_pictures
from kiosk.shelf import is_own, worded
from kiosk.web import bodies, sticker_book
from kiosk.web.art import story_picture
from kiosk.web.bridge import Bridge
from kiosk.web.library import Summary, summary_of
from kiosk.web.shortening import shortened

Json = dict[str, Any]
_PIECE_BYTES = 256 * 1024
_LONGEST_PASSAGE_NAME = 100


class StoryApi:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge, self._library = bridge, bridge.library

    async def listing(self, request: web.Request) -> web.Response:
        shelf, read = await self._shelf()
        home = self._bridge.home
        others = await self._bridge.do(lambda: dict(loading.off_the_shelf(home)))
        theirs = [_entry(path, read.get(path)) for id, path in shelf.items() if not is_own(id)]
        own = [{"id": id} | _entry(path, read.get(path)) for id, path in own_paths().items()]
        for each in own:
            each["title"] = each["title"] and self._bridge.language.say(
                worded(each["id"], each["title"])
            )
        return web.json_response(
            {
                "theirs": [*theirs, *(_entry(path, summary_of(r)) for path, r in others.items())],
                "own": own,
                "unread": len(shelf) - len(read),
            }
        )

    async def stickers(self, request: web.Request) -> web.Response:
        shelf, read = await self._shelf()
        if unread := len(shelf) - len(read):
            return web.json_response({"books": [], "unread": unread})

        def describe() -> str:
            books = sticker_book.books(box, party, {id: read[path] for id, path in shelf.items()})
            return json.dumps({"books": books, "unread": 0}, default=language.say)

        box, party = await self._bridge.do(self._bridge.look)
        language = self._bridge.language
        return web.json_response(text=await self._library.do(describe))

    async def pictures(self, request: web.Request) -> web.Response:
        def drawn() -> dict[str, str]:
            return {tag: story_picture(name) for tag, name in story_pictures().items()}

        return web.json_response(await self._library.do(drawn))

    async def starter(self, request: web.Request) -> web.Response:
        id, language = request.query.get("id", ""), self._bridge.language
        return web.json_response(await self._library.do(starters.starter, id, language))

    async def open(self, request: web.Request) -> web.Response:
        return web.json_response(text=await self._library.do(self._opened, _name(request)))

    async def check(self, request: web.Request) -> web.Response:
        data = await _body(request)
        return web.json_response(await self._library.do(self._checked, _name(request), data))

    async def save(self, request: web.Request) -> web.Response:
        data = await _body(request)
        saved = partial(saving.save, name=_name(request), seen=_seen(request), data=data)
        path = await self._bridge.do(self._bridge.change_stories, saved)
        return web.json_response(await self._library.do(self._checked, printable(path.name), data))

    async def remove(self, request: web.Request) -> web.Response:
        removed = partial(saving.remove, name=_name(request), seen=_seen(request))
        return web.json_response(await self._bridge.do(self._bridge.change_stories, removed))

    async def download(self, request: web.Request) -> web.StreamResponse:
        """Never as a page: Twine's has scripts, which would run with a grown-up's rights."""
        path = await self._bridge.do(saving.find, self._bridge.home, _name(request))
        if not (path and path.is_file()):
            raise web.HTTPNotFound(text=f"There is no file {quoted(_name(request))}.")
        name = f"attachment; filename*=UTF-8''{quote(printable(path.name), safe='')}"
        response = web.StreamResponse(headers={"Content-Disposition": name})
        response.content_type = "application/octet-stream"
        with as_home_error(path), path.open("rb") as file:
            await bodies.send(request, response, partial(self._bridge.do, file.read, _PIECE_BYTES))
        return response

    async def _shelf(self) -> tuple[Mapping[str, Path], Mapping[Path, Summary]]:
        """The files as they are now, by id, and what has been read of them."""
        party = self._bridge.family.party
        shelf = FileShelf(self._bridge.home, party)
        paths = await self._bridge.do(lambda: shelf.paths)
        return paths, await self._library.summaries(shelf.stamps, party)

    def _opened(self, name: str) -> str:
        """`text` is null for a file that cannot be edited, and `name` is what it is saved as."""
        path = saving.find(self._bridge.home, name)
        opened: Json = {"name": name, "version": saving.NEW, "text": None}
        if path:
            name = printable(path.name)
            opened |= {"name": files.edited_name(name), "version": saving.version(path)}
        if path and files.is_story(name):
            try:
                # The version is of these very bytes, whatever is saved meanwhile.
                data = loading.bytes_of(path)
                text = loading.twee_of(name, data).text
                opened |= {"version": saving.version_of(data), "text": text}
            except MistakeError:
                pass
        return json.dumps(opened)

    def _checked(self, name: str, data: bytes) -> Json:
        reading = loading.read_story_bytes(name, data, self._bridge.family.party)
        return _entry(Path(name), summary_of(reading))


def _entry(path: Path, summary: Summary | None) -> Json:
    entry: Json = {"name": printable(path.name), "read": summary is not None}
    summary = summary or Summary()
    for kind, found in (("mistakes", summary.mistakes), ("warnings", summary.warnings)):
        entry[kind] = [
            {"passage": passage and shortened(passage, _LONGEST_PASSAGE_NAME), "words": words}
            for passage, words in found
        ]
    return entry | {
        "title": summary.title,
        "cover": summary.cover and story_picture(summary.cover),
        "passages": summary.passages,
        "endings": len(summary.endings),
    }


def _name(request: web.Request) -> str:
    return request.query.get("name", "")


def _seen(request: web.Request) -> str:
    return request.query.get("seen", saving.NEW)


async def _body(request: web.Request) -> bytes:
    # No form on another site can send this type.
    if request.content_type != "application/octet-stream":
        raise web.HTTPUnsupportedMediaType(text="Send application/octet-stream.")
    return b"".join([piece async for piece in bodies.body(request, MOST_BYTES)])
