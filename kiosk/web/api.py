"""What the pages' scripts ask for. None of it is promised to anything else."""

import json
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

import msgspec
from aiohttp import web

from kiosk.box import notices
from kiosk.home import archive, swap
from kiosk.home.files.edits import Edit
from kiosk.home.files.settings_file import MOST_LEDS
from kiosk.home.files.spelling import MistakeError
from kiosk.home.phones import Phones, Trust
from kiosk.home.saves import database
from kiosk.home.stories import files as stories
from kiosk.party import MOST_ENEMIES, MOST_ENEMY_HEARTS, MOST_GOOD_GUYS
from kiosk.rules.dagger.creatures import MOST_WEAPON_BONUS
from kiosk.rules.dagger.progress import MOST_POTIONS
from kiosk.rules.daughters.combat import MOST_HEARTS
from kiosk.web import bodies, corrections, reference, sticker_book, treasure
from kiosk.web.bridge import Bridge
from kiosk.web.guard import cookie_name
from kiosk.web.pairing import Pairing, PairingError
from kiosk.web.story_api import StoryApi

T = TypeVar("T")
MOST_FORM_BYTES = 64 * 1024
# The file as it was and as it is to be, with room for JSON's escapes.
MOST_TEXT_BYTES = 1024 * 1024
_MOST_CODE_BYTES = 1024
_TIME = re.compile(r"\d{4}-\d\d-\d\d-\d{6}", re.ASCII)
# The longest that a browser keeps a cookie.
_COOKIE_SECONDS = 400 * 24 * 60 * 60
_LIMITS = {
    "heroes": MOST_GOOD_GUYS,
    "hearts": MOST_HEARTS,
    "enemies": MOST_ENEMIES,
    "enemy_hearts": MOST_ENEMY_HEARTS,
    "find": treasure.MOST_FOUND,
    "gold": treasure.MOST_GOLD,
    "potions": MOST_POTIONS,
    "weapon_bonus": MOST_WEAPON_BONUS,
    "leds": MOST_LEDS,
    "backup": archive.MOST_ZIP_BYTES,
    "story": stories.MOST_BYTES,
}


@dataclass(frozen=True, slots=True)
class _Code:
    code: str
    grown_up: bool = False


@dataclass(frozen=True, slots=True)
class _Text:
    file: str
    seen: str
    text: str


class Api:
    def __init__(self, bridge: Bridge, phones: Phones, pairing: Pairing) -> None:
        self._bridge, self._phones, self._pairing = bridge, phones, pairing
        self.stories = StoryApi(bridge)
        self._moving_a_backup = False

    async def catalogue(self, request: web.Request) -> web.Response:
        """As a module, so that a page has its words before any of its own code runs."""
        language = self._bridge.language
        header = language.catalogue.info()
        messages = {
            english: forms for (kind, english), forms in language.entries().items() if not kind
        }
        # gettext has checked that the rule is only arithmetic on n, in C that JavaScript shares.
        rule = re.search("plural=([^;]+)", header.get("plural-forms", ""))
        module = (
            f"export const code = {json.dumps(language.code)};\n"
            f"export const pluralForm = (n) => Number({rule[1] if rule else 'n != 1'});\n"
            f"export const messages = {json.dumps(messages)};\n"
        )
        return web.Response(text=module, content_type="text/javascript")

    async def pair(self, request: web.Request) -> web.Response:
        asked = await _read(request, _Code, _MOST_CODE_BYTES)
        try:
            self._pairing.redeem(asked.code)
        except PairingError as error:
            words = self._bridge.language.say(error.words)
            raise web.HTTPUnprocessableEntity(text=words) from None
        trust = Trust.GROWN_UP if asked.grown_up else Trust.WATCHER
        key = await self._bridge.do(self._phones.add, trust)
        self._bridge.tell(notices.PAIRED)
        response = web.json_response(None)
        name = cookie_name(request)
        response.set_cookie(name, key, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax")
        return response

    async def book(self, request: web.Request) -> web.Response:
        def describe() -> dict[str, Any]:
            family = self._bridge.refresh()
            # Only the loop's party has the visitors.
            box, party = self._bridge.look()
            book = reference.book(self._bridge.home, replace(family, party=party))
            muted = box.front.preferences.muted
            return book | {"phones": len(self._phones), "limits": _LIMITS, "muted": muted}

        return await self._answer(describe)

    async def edit(self, request: web.Request) -> web.Response:
        return await self._answer(self._bridge.edit, await _read(request, Edit))

    async def text(self, request: web.Request) -> web.Response:
        asked = await _read(request, _Text, MOST_TEXT_BYTES)
        return await self._answer(self._bridge.replace_text, asked.file, asked.seen, asked.text)

    async def difficulty(self, request: web.Request) -> web.Response:
        encounter = await _read(request, dict[str, Any])
        return await self._answer(
            lambda: reference.difficulty_of(self._bridge.look()[1], encounter)
        )

    async def play(self, request: web.Request) -> web.Response:
        def describe() -> dict[str, Any]:
            now = self._bridge.look()
            more = {"phones": len(self._phones), "stickers": sticker_book.version(now[0])}
            return corrections.describe(*now) | treasure.describe(*now) | more

        return await self._answer(describe)

    async def correct(self, request: web.Request) -> web.Response:
        asked = await _read(request, corrections.Correction)
        await self._bridge.do(treasure.load_fonts, asked)
        correct = (
            corrections.correct_hearts if asked.what == "hearts" else treasure.correct_treasure
        )
        return await self._answer(self._bridge.change, partial(correct, asked))

    async def history(self, request: web.Request) -> web.Response:
        return await self._answer(reference.past_rolls, self._bridge.home)

    async def backup(self, request: web.Request) -> web.StreamResponse:
        """One at a time, so that no restore changes the history under a download."""
        if self._moving_a_backup:
            raise web.HTTPServiceUnavailable(text="Another backup is under way; wait for it.")
        self._moving_a_backup = True
        try:
            return await (self._restore if request.method == "POST" else self._download)(request)
        finally:
            self._moving_a_backup = False

    async def _download(self, request: web.Request) -> web.StreamResponse:
        backup = await self._bridge.do(self._bridge.backup)
        # Most Pis have no clock, so only the page can say what the time is.
        at = _TIME.fullmatch(request.query.get("at", ""))
        which = at[0] if at else os.urandom(4).hex()
        name = f'attachment; filename="dice-tower-backup-{which}.zip"'
        response = web.StreamResponse(headers={"Content-Disposition": name})
        response.content_type = "application/zip"
        await bodies.send(request, response, partial(self._bridge.do, next, backup.pieces(), b""))
        return response

    async def _restore(self, request: web.Request) -> web.StreamResponse:
        # In the home, which a restore has to write to anyway: /tmp may be a little of the memory.
        home = self._bridge.home
        with database.as_home_error(home), swap.drafting(home, "upload") as folder:
            with (folder / "backup.zip").open("wb") as file:
                async for piece in bodies.body(request, archive.MOST_ZIP_BYTES):
                    file.write(piece)
            return await self._answer(self._bridge.restore, folder / "backup.zip")

    async def _answer(self, job: Callable[..., object], *arguments: object) -> web.Response:
        answer = await self._bridge.do(job, *arguments)
        return web.json_response(text=json.dumps(answer, default=self._bridge.language.say))


async def _read(request: web.Request, shape: type[T], most: int = MOST_FORM_BYTES) -> T:
    # No form on another site can send this type.
    if request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType(text="Send application/json.")
    data = b"".join([piece async for piece in bodies.body(request, most)])
    try:
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise MistakeError(f"that is not something that a form sends ({error})") from None
