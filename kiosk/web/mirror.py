"""The latest of everything, passed from the loop's threads to the open pages."""

import asyncio
import base64
import json
from collections.abc import AsyncGenerator, Collection
from itertools import count

from PIL import Image

from kiosk.language import ENGLISH, Language
from kiosk.loop.listener import Listener, Utterance

Changes = AsyncGenerator[str, None]
# A box that is unplugged closes no socket, so a page can only tell by the silence.
QUIET_SECONDS = 5.0


class Latest:
    """Each page is sent only the newest value of each key, so a slow one holds nothing up."""

    def __init__(self) -> None:
        self._encoded: dict[str, str] = {}
        self._pages: set[asyncio.Event] = set()
        self._speeches = count()

    def update(self, words: Language = ENGLISH, /, **values: object) -> None:
        # Encoded once, however many pages are open.
        for key, value in values.items():
            self._encoded[key] = f'"{key}":{json.dumps(value, default=words.say)}'
        for page in self._pages:
            page.set()

    def speak(self, utterance: Utterance) -> None:
        """Only to the pages that are open now. It is numbered, since the same may be said twice."""
        if self._pages:
            speech = {"sentences": utterance.sentences(), "loudness": utterance.loudness}
            self.update(speech=speech | {"number": next(self._speeches)})

    async def changes(self) -> Changes:
        """As JSON objects: everything at first, and then whatever has changed since."""
        changed = asyncio.Event()
        sent = {"speech": self._encoded.get("speech", "")}
        self._pages.add(changed)
        try:
            while True:
                changed.clear()
                news = {key: each for key, each in self._encoded.items() if sent.get(key) != each}
                sent |= news
                if news:
                    yield f"{{{','.join(news.values())}}}"
                try:
                    async with asyncio.timeout(QUIET_SECONDS):
                        await changed.wait()
                except TimeoutError:
                    yield "{}"
        finally:
            self._pages.remove(changed)


class Mirror(Listener):
    """What the simulator's fake devices show. Safe from any thread."""

    def __init__(self, events: asyncio.AbstractEventLoop) -> None:
        self._events = events
        self.latest = Latest()

    def show(self, image: Image.Image, brightness: float) -> None:
        self._post(brightness=brightness, screen=base64.b64encode(image.tobytes()).decode())

    def light(self, buttons: Collection[str]) -> None:
        self._post(lamps=sorted(buttons))

    def tone(self, hertz: int | None, loudness: float) -> None:
        self._post(loudness=loudness, tone=hertz)

    def glow(self, pixels: bytes) -> None:
        self._post(strip=base64.b64encode(pixels).decode())

    def said(self, words: str) -> None:
        self._post(say=words)

    def spoke(self, utterance: Utterance) -> None:
        self._events.call_soon_threadsafe(self.latest.speak, utterance)

    def _post(self, **values: object) -> None:
        self._events.call_soon_threadsafe(lambda: self.latest.update(**values))
