"""A fake of each device. Outputs call a watcher, which the simulator uses to show them."""

import math
from collections.abc import Callable, Collection, Sequence
from typing import Any

from PIL import Image

CLEAN_EDGE_SECONDS = 0.03


class FakeInputs:
    """Buttons, or beams."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._on_edge: Callable[[str, bool, float], None] | None = None
        self._down: set[str] = set()
        self._last_edge: dict[str, float] = {}

    def listen(self, on_edge: Callable[[str, bool, float], None]) -> None:
        self._on_edge = on_edge

    def is_down(self, name: str) -> bool:
        return name in self._down

    def close(self) -> None:
        self._on_edge = None

    def move(self, name: str, down: bool) -> None:
        """An edge with no bounce. Edges are spaced out, as a click can be over in an instant."""
        earliest = self._last_edge.get(name, -math.inf) + CLEAN_EDGE_SECONDS
        self.edge(name, down, max(self._now(), earliest))

    def edge(self, name: str, down: bool, at: float) -> None:
        """One raw edge, as a bouncing contact makes them."""
        if down == self.is_down(name):
            return
        (self._down.add if down else self._down.remove)(name)
        self._last_edge[name] = at
        if self._on_edge:
            self._on_edge(name, down, at)


class FakeDisplay:
    def __init__(self, watcher: Callable[[Image.Image, float], None] = lambda *_: None) -> None:
        self._watcher = watcher
        self.image = Image.new("1", (128, 64))
        self.brightness = 0.0

    def show(self, image: Image.Image, brightness: float = 1) -> None:
        self.image = image if brightness else Image.new("1", image.size)
        self.brightness = brightness
        self._watcher(self.image, brightness)

    def tend(self, afresh: bool) -> bool:
        """A fake is never unplugged, so there is nothing to send again."""
        return False

    def close(self) -> None:
        self.show(self.image, 0)


class FakeLamps:
    def __init__(self, watcher: Callable[[Collection[str]], None] = lambda _: None) -> None:
        self._watcher = watcher
        self.lit: frozenset[str] = frozenset()

    def light(self, buttons: Collection[str]) -> None:
        self.lit = frozenset(buttons)
        self._watcher(self.lit)

    def close(self) -> None:
        self.light(())


class FakeBuzzer:
    def __init__(self, watcher: Callable[[int | None, float], None] = lambda *_: None) -> None:
        self._watcher = watcher
        self.hertz: int | None = None

    def tone(self, hertz: int | None, loudness: float = 1) -> None:
        self.hertz = hertz
        self._watcher(hertz, loudness)

    def rest(self) -> None:
        self.tone(None)

    def close(self) -> None:
        self.tone(None)


class FakeStrip:
    def __init__(self, watcher: Callable[[bytes], None] = lambda _: None) -> None:
        self._watcher = watcher
        self.pixels = b""

    def show(self, pixels: bytes) -> None:
        self.pixels = pixels
        self._watcher(pixels)

    def close(self) -> None:
        self.show(bytes(len(self.pixels)))


class FakeVoice:
    def __init__(self) -> None:
        self.saying, self.language = "", "en"

    def say(self, sentences: Sequence[str], loudness: float = 1, language: str = "en") -> None:
        self.saying, self.language = " ".join(sentences), language

    def close(self) -> None:
        self.say(())


class FakeReader:
    """The camera and its process. Whatever `report` is given goes to the listener."""

    def __init__(self) -> None:
        self._on_report: Callable[[Any], None] | None = None
        self.aiming = False

    def listen(self, on_report: Callable[[Any], None]) -> None:
        self._on_report = on_report

    def aim(self, wanted: bool) -> None:
        self.aiming = wanted

    def close(self) -> None:
        self._on_report = None

    def report(self, report: object) -> None:
        if self._on_report:
            self._on_report(report)
