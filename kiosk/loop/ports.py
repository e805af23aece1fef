"""What the loop needs from the world. `hardware` has a real and a fake of each device."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Protocol

from PIL import Image

from kiosk.box.luck import Face
from kiosk.box.state import Box


class Buttons(Protocol):
    def listen(self, on_edge: Callable[[str, bool, float], None]) -> None:
        """Report every edge, from any thread: the button, whether it went down, and when."""

    def is_down(self, button: str) -> bool: ...


class Display(Protocol):
    def show(self, image: Image.Image) -> None: ...


class Lamps(Protocol):
    def light(self, buttons: Collection[str]) -> None:
        """Light these and no others."""


class Buzzer(Protocol):
    def tone(self, hertz: int | None) -> None:
        """Sound until the next call. None is silence."""


class Saves(Protocol):
    def load(self) -> tuple[Box, list[Face]]: ...

    def save(self, box: Box, faces: Iterable[Face]) -> None:
        """All or nothing. A face that is already saved is not counted again."""


Lane = Callable[[Callable[[], None]], None]
"""Runs a slow job, now or soon. A job that has not started may give way to a newer one."""


@dataclass(frozen=True, slots=True)
class Devices:
    buttons: Buttons
    display: Display
    lamps: Lamps
    buzzer: Buzzer
