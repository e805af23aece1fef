"""The picture card to leave by the box: one game played from a new box, press by press.

There is one for each panel and language. Its second page is for a box that reads real dice.
"""

import io
from itertools import groupby
from typing import Any

from manifold3d import CrossSection
from PIL import Image, ImageOps
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from kiosk import language
from kiosk.messages import Message, msg
from kiosk.screen.sprites import doubled, side_by_side, sprite
from schematics.shoebox import lid
from schematics.tower import symbols
from schematics.tower.solids import polygon
from tests.support.reading import READ
from tests.support.table import TableBox

# What both A4 and US Letter can hold.
_PAGE = (210, 279)
_INK, _PLAIN = "#2b2140", "#fdf8ee"
_COLOURS = {
    "up": "#7ddc8a", "down": "#ffa26b", "star": "#ffe27a", "oops": "#ff9db4", "game": "#8fe3e0",
    "sun": "#ffd93b", "moon": "#b5dcff",
}  # fmt: skip
_LEFT, _TOP, _STEP, _ROW = 25, 268, 58.5, 31
_SCREEN = (40, 20)
# A game's picture and colour, then its steps: the buttons to press, and the dice that they roll.
GAMES = (
    ("d20", "#fff3c4", (("d6", 5), ("d20", 20), ("up d12", 4, 11))),
    ("swords", "#ffe0d6", (
        ("game",), ("sun moon", 17, 6), ("sun moon", 9, 4),
        ("sun moon", 10, 3), ("sun moon", 12, 7), ("sun moon " * 2, 11, 5, 8, 2),
    )),
    ("hearts", "#ffe3f0", (("game",), ("down",), ("moon",), ("down",), ("oops",), ("sun up",))),
    ("flag", "#dff5dc", (
        ("game",), ("d6",), ("d20",), ("sun", 18, 12, 7, 3), ("sun", 8, 2), ("sun", 11, 6),
    )),
)  # fmt: skip
REAL_DICE = (
    ("d20", "#fff3c4", (("see:d6=5",), ("see:d20=20",), ("see:d6=4,d8=7",))),
    ("swords", "#ffe0d6", (
        ("game",), ("see:d20=17",), ("see:d20=6",), ("see:d6=2",), ("see:d12=9",), ("see:d12=4",),
    )),
)  # fmt: skip
# "to:Game" is moon, as often as it takes to reach that item of the menu.
_NEXT_GAME = (("star to:Game",), ("sun",))
SMALL_GAMES = (
    ("d20", "#fff3c4", (("sun", 20), ("moon moon",), ("sun", 5))),
    ("swords", "#ffe0d6", (
        *_NEXT_GAME, ("sun moon", 17, 6), ("sun moon", 9, 4),
        ("sun moon", 10, 3), ("sun moon " * 3, 12, 7, 11, 5, 8, 2),
    )),
    ("hearts", "#ffe3f0", (*_NEXT_GAME, ("moon",), ("star moon",), ("sun",), ("oops",))),
    ("flag", "#dff5dc", (
        *_NEXT_GAME, ("star sun",), ("moon sun",), ("sun", 18, 12, 7), ("sun", 8, 2),
    )),
)  # fmt: skip
SMALL_REAL_DICE = (
    REAL_DICE[0],
    ("swords", "#ffe0d6", (
        *_NEXT_GAME, ("see:d20=17",), ("see:d20=6",), ("see:d12=9",), ("see:d12=4",),
    )),
)  # fmt: skip
CARDS = {"full": (GAMES, REAL_DICE), "small": (SMALL_GAMES, SMALL_REAL_DICE)}


def _shape(page: Canvas, shape: CrossSection, x: float, y: float, scale: float) -> None:
    path = page.beginPath()
    for outline in shape.scale((scale, scale)).translate((x, y)).to_polygons():
        first, *rest = outline.tolist()
        path.moveTo(*first)
        for point in rest:
            path.lineTo(*point)
        path.close()
    page.setFillColor(_INK)
    page.drawPath(path, stroke=0, fill=1)


def _picture(page: Canvas, image: Image.Image, x: float, y: float, size: tuple[int, int]) -> None:
    # Enlarged here, since a viewer would blur it.
    large = ImageOps.scale(image, 6, Image.Resampling.NEAREST)
    page.drawImage(ImageReader(large), x - size[0] / 2, y - size[1] / 2, *size)


def _drop(page: Canvas, word: str, colour: str, x: float, y: float) -> None:
    """The screen's own sign: the dice, and an arrow into the tower."""
    dice = [each.partition("=")[0] for each in word.removeprefix("see:").split(",")]
    for n, die in enumerate(dice):
        sign = side_by_side([sprite(die), sprite("into_tower")], gap=0).convert("L")
        at = y + (len(dice) - 1) * 4.5 - 9 * n
        _picture(page, ImageOps.colorize(sign, colour, _INK), x + 6, at, (12, 8))


def _buttons(page: Canvas, buttons: list[str], colours: dict[str, str], x: float, y: float) -> None:
    """From the top down. One that is pressed several times running has that number on it."""
    runs = {button: len(list(run)) for button, run in groupby(buttons)}
    radius = 6 if len(runs) == 1 else 5.4
    for n, (button, times) in enumerate(runs.items()):
        at = y + (len(runs) - 1) * 5.9 - 11.8 * n
        page.setFillColor(colours.get(button, _PLAIN))
        page.circle(x + 6, at, radius, fill=1)
        _shape(page, symbols.signs()[button], x + 6, at, radius / 12)
        if times > 1:
            page.setFillColor("white")
            page.circle(x + 10.6, at - 4.6, 2.9, fill=1)
            page.setFillColor(_INK)
            page.setFont("Helvetica-Bold", 3.6)
            page.drawCentredString(x + 10.6, at - 5.9, f"{times}×")


def _play(box: TableBox, words: str, faces: list[int]) -> list[str]:
    """Gives the words, with every press spelled out."""
    words, _, item = words.partition(" to:")
    menu = box.press(words, *faces).report["menu"]
    item = item and box.player.loop.family.language.say(Message(item))
    moons = ["moon"] * (menu["items"].index(item) - menu["selected"] if item else 0)
    box.press(" ".join(moons))
    return [*words.split(), *moons]


def _screen(page: Canvas, screen: Image.Image, x: float, y: float) -> None:
    _shape(page, polygon([(0, -2), (2.2, 0), (0, 2)]), x + 12.7, y, 1)
    page.roundRect(x + 15.6, y - 11, _SCREEN[0] + 2, 22, 1.5, fill=1)
    _picture(page, ImageOps.colorize(screen.convert("L"), _INK, "white"), x + 36.6, y, _SCREEN)


def card(panel: str, code: str) -> bytes:
    file = io.BytesIO()
    page = Canvas(file, [side * mm for side in _PAGE], invariant=True)
    page.setTitle(language.load(code).say(msg("Dice Tower")))
    colours = _COLOURS | (lid.COLOURS if panel == "small" else {})
    for games, drop in zip(CARDS[panel], ("", READ), strict=True):
        _page(
            page, TableBox(settings=f'{drop}panel = "{panel}"\nlanguage = "{code}"'), games, colours
        )
    page.save()
    return file.getvalue()


def _page(
    page: Canvas, box: TableBox, games: tuple[tuple[str, str, Any], ...], colours: dict[str, str]
) -> None:
    top = _TOP
    page.scale(mm, mm)
    page.setLineWidth(0.4)
    page.setStrokeColor(_INK)
    for picture, colour, steps in games:
        height = len(steps) // 3 * _ROW + 5
        page.setFillColor(colour)
        page.roundRect(8, top - height, 194.5, height, 4, stroke=0, fill=1)
        emblem = ImageOps.colorize(doubled(picture).convert("L"), colour, _INK)
        _picture(page, emblem, 16.5, top - height / 2, (12, 12))
        for n, (words, *faces) in enumerate(steps):
            pressed = _play(box, words, faces)
            x, y = _LEFT + n % 3 * _STEP, top - 2.5 - _ROW * (n // 3 + 0.5)
            if words.startswith("see:"):
                _drop(page, words, colour, x, y)
            else:
                _buttons(page, pressed, colours, x, y)
            _screen(page, box.settled_screen, x, y)
        top -= height + 6
    page.showPage()
