"""What the loop needs from the world. `hardware` has a real and a fake of each device."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple, Protocol

from PIL import Image

from hardware.wiring import Wiring
from kiosk.box.dice_memory import Face
from kiosk.box.state import Box
from kiosk.tray import Report


class Inputs(Protocol):
    """The buttons, or the tower's beams. A beam counts as down while it is blocked."""

    def listen(self, on_edge: Callable[[str, bool, float], None]) -> None:
        """Report every edge, from any thread: the name, whether it went down, and when."""

    def is_down(self, name: str) -> bool: ...


class Display(Protocol):
    def show(self, image: Image.Image, brightness: float = 1) -> None:
        """`brightness` goes from 0, which switches the panel off, to 1."""

    def tend(self, afresh: bool) -> bool:
        """Resend a part of the screen, in case a wire was out. True if more parts remain."""


class Strip(Protocol):
    def show(self, pixels: bytes) -> None:
        """Red, green and blue for each LED."""


class Lamps(Protocol):
    def light(self, buttons: Collection[str]) -> None:
        """Light these and no others."""


class Buzzer(Protocol):
    def tone(self, hertz: int | None, loudness: float = 1) -> None:
        """Sound until the next call. None switches it off."""

    def rest(self) -> None:
        """Be silent, but ready to start a note at once. From off, that takes up to 21 ms."""


class Voice(Protocol):
    def say(self, sentences: Sequence[str], loudness: float = 1, language: str = "en") -> None:
        """Start speaking, and cut off any earlier speech. With no sentences it only stops."""


class Reader(Protocol):
    """The camera over the tray, with the process that reads its pictures."""

    def listen(self, on_report: Callable[[Report], None]) -> None:
        """Report from any thread: dice that landed, each change of sight, and glimpses."""

    def aim(self, wanted: bool) -> None:
        """Start or stop the glimpses for the OLED. It never waits."""


class Saves(Protocol):
    def load(self) -> tuple[Box, list[Face]]: ...

    def save(self, box: Box, faces: Iterable[Face]) -> None:
        """Save everything or nothing. A face that is already saved is not added again."""

    def back_up(self) -> None: ...


Job = Callable[[], "Job | None"]
"""Work for a worker. It may return a follow-up, which runs next unless a newer job has come."""

Worker = Callable[[Job], None]
"""Runs a slow job, now or soon. A newer job may replace one that has not started."""


class Devices(NamedTuple):
    buttons: Inputs
    display: Display
    lamps: Lamps
    buzzer: Buzzer
    beams: Inputs | None = None
    strip: Strip | None = None
    voice: Voice | None = None
    reader: Reader | None = None
    wiring: Wiring | None = None
    """How real ones were wired at the start. Fakes have every part."""
