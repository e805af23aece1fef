"""The 128 by 64 picture, and the things that many screens draw on it."""

from typing import NamedTuple

from PIL import Image, ImageDraw

from kiosk.games.cues import Cue
from kiosk.games.view import Wanted
from kiosk.language import ENGLISH, Language
from kiosk.messages import OrShorter, Text
from kiosk.screen.letters import fitted, line, wrapped
from kiosk.screen.sprites import outlined, sprite, turned

WIDTH, HEIGHT = 128, 64
CENTRE = WIDTH // 2
FRAME_SECONDS = 0.05
MOST_LETTERS_MOVED = 1500
"""Moving words stop there. The voice and the table view have the rest."""
_TUMBLE_TURN = 50
_TUMBLE_HOPS = (0, -6, -8, -4, 3, -2, -3, 1)

Point = tuple[int, int]
Area = tuple[int, int, int, int]
"""Left, top, width and height."""


class Beat(NamedTuple):
    """Where an animation has got to. With no cue, the screen has settled."""

    cue: Cue | None = None
    frame: int = 0
    covered: bool = False
    """A real die is in the tray, so no rolled number may show."""
    armed: bool = False
    """The arrow of an armed advantage will be drawn, so a painter may have to make room for it."""
    wanted: Wanted | None = None
    """The real dice to ask for, where the screen would otherwise point at a button."""


class Spots(NamedTuple):
    """What a painter returns: where to centre the box's own marks, and how a tumble comes in."""

    armed: Point = (CENTRE, 6)
    trouble: Point = (CENTRE, 59)
    opening: Area | None = None
    """While a tumble comes in, only this much of it shows, over the screen before it."""
    shove: int = 0
    """How far to the right the tumble has pushed the screen before it."""


def mirror(seat: int, x: int) -> int:
    return WIDTH - x if seat else x


class Canvas:
    def __init__(
        self, size: tuple[int, int] = (WIDTH, HEIGHT), language: Language = ENGLISH
    ) -> None:
        self.language = language
        self.image = Image.new("1", size)
        self.draw = ImageDraw.Draw(self.image)

    def put(self, picture: Image.Image | str, x: int, y: int, *, lit: bool = True) -> None:
        """Draw a picture or a named sprite, centred on a point."""
        image = sprite(picture) if isinstance(picture, str) else picture
        self.draw.bitmap((x - image.width // 2, y - image.height // 2), image, fill=255 * lit)

    def over(self, picture: Image.Image | str, x: int, y: int) -> None:
        """Like `put`, on a dark rectangle, so that it can be read whatever is behind it."""
        image = sprite(picture) if isinstance(picture, str) else picture
        width, height = image.size
        self.fill((x - width // 2 - 1, y - height // 2 - 1, width + 2, height + 2), lit=False)
        self.put(image, x, y)

    def stamp(self, name: str, x: int, y: int, degrees: int = 0, *, flipped: bool = False) -> None:
        """Like `put`, with a dark outline, for a thing that passes in front of others."""
        image, patch = outlined(name, degrees % 360, flipped)
        self.put(patch, x, y, lit=False)
        self.put(image, x, y)

    def text(self, text: Text, left: int, top: int, width: int, align: float = 0.5) -> None:
        """Draws one line, shortened to fit. `align` is 0 for left and 1 for right."""
        while isinstance(text, OrShorter) and line(self.language.say(text)).width > width:
            text = text.shorter
        image = fitted(self.language.say(text), width)
        if top < 0 and (ink := image.getbbox()):
            # At the top edge, a line comes down for its accents.
            top = max(top, -ink[1])
        self.draw.bitmap((left + int((width - image.width) * align), top), image, fill=255)

    def wrapped(self, text: Text, width: int, most: int) -> list[str]:
        return wrapped(self.language.say(text), width, most)

    def fill(self, area: Area, *, lit: bool = True) -> None:
        left, top, width, height = area
        if width > 0 and height > 0:
            self.draw.rectangle((left, top, left + width - 1, top + height - 1), fill=255 * lit)

    def tumble(self, name: str, x: int, y: int, frame: int) -> None:
        hop = _TUMBLE_HOPS[frame % len(_TUMBLE_HOPS)]
        self.put(turned(name, (frame + 1) * _TUMBLE_TURN % 360), x, y + hop)

    def meter(self, share: float, area: Area) -> None:
        """A bar that is lit from the left by `share`, such as the left side's chance to win."""
        left, top, width, height = area
        self.draw.rectangle((left, top, left + width - 1, top + height - 1), outline=255)
        lit = min(width - 5, max(1, round(share * (width - 4))))
        self.fill((left + 2, top + 2, lit, height - 4))

    def sparkles(self, points: tuple[Point, ...], frame: int) -> None:
        for n, (x, y) in enumerate(points):
            if (n + frame // 3) % 2:
                self.put("sparkle", x, y)
            else:
                self.fill((x - 1, y - 1, 2, 2))
