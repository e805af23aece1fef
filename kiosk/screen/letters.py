"""Text in the box's own small font, with a system font for the scripts that it lacks."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

from PIL import Image

from kiosk.screen import direction, system_font
from kiosk.screen.sprites import Rows, sheet, side_by_side, to_image

LINE_HEIGHT = 13
BASELINE = 11
_CAPITAL_HEIGHT = 7
_ABOVE = 230  # Unicode's combining class
_DOTLESS = {"i": "ı", "j": "ȷ"}
_HORN = "\u031b"
# French has one before ! ? and :
_NO_BREAK = "\xa0"


@lru_cache(maxsize=128)
def fitted(text: str, width: int) -> Image.Image:
    return line(shortened(text, width))


def shortened(text: str, width: int) -> str:
    """The text if it fits, or else as many whole words or letters as do, and an ellipsis."""
    if line(text).width <= width:
        return text
    letters = _letters(text)
    ends = range(len(letters) - 1, 0, -1)
    for end in (*(end for end in ends if letters[end] == " "), *ends):
        short = "".join(letters[:end]).rstrip() + "…"
        if line(short).width <= width:
            return short
    return "…"


def wrapped(text: str, width: int, most: int) -> list[str]:
    """Lines of whole words. The last takes all that is left, so it may be too wide."""
    lines: list[str] = []
    for word in re.findall(rf"[\S{_NO_BREAK}]+", text):
        if lines and (len(lines) == most or line(f"{lines[-1]} {word}").width <= width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@lru_cache(maxsize=128)
def line(text: str) -> Image.Image:
    parts = []
    for own, run in _runs(text):
        borrowed = None if own else system_font.draw("".join(run), LINE_HEIGHT)
        parts += [borrowed] if borrowed else [_glyph(each) or _own("tofu") for each in run]
    return side_by_side(parts, gap=1)


@lru_cache(maxsize=128)
def digits(number: int) -> Image.Image:
    """A small number, without the room that a line leaves for accents and tails."""
    image = line(str(number))
    return image.crop((0, BASELINE - _CAPITAL_HEIGHT, image.width, BASELINE))


def unshowable(text: str) -> str:
    """The letters that neither the box nor any font on this machine can draw."""
    runs = ("".join(run) for own, run in _runs(text) if not own)
    return "".join(run for run in runs if not system_font.draw(run, LINE_HEIGHT))


def drawn_backwards(text: str) -> bool:
    return direction.has_right_to_left(text) and not system_font.draws_right_to_left()


def _letters(text: str) -> list[str]:
    """Characters, each with the marks that sit on it."""
    letters: list[str] = []
    for character in unicodedata.normalize("NFC", text):
        if letters and unicodedata.category(character).startswith("M"):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def _runs(text: str) -> list[tuple[bool, list[str]]]:
    """What one font should draw, from left to right, each with whether that font is our own."""
    if text.isascii():
        return _by_font(list(text))
    runs = []
    for letters, right_to_left in direction.stretches(_letters(text)):
        found = _by_font(letters)
        if right_to_left:
            found = [(own, direction.turned(run) if own else run) for own, run in reversed(found)]
        runs += found
    return runs


def _by_font(letters: list[str]) -> list[tuple[bool, list[str]]]:
    kinds = [_kind(letter) for letter in letters]
    for at in range(1, len(letters) - 1):
        # Words of another script stay together, so that they get one font and one size.
        if letters[at] == " " and kinds[at - 1] == kinds[at + 1] == "script":
            kinds[at] = "script"
    runs = groupby(zip(kinds, letters, strict=True), key=lambda pair: pair[0])
    return [(kind == "own", [letter for _, letter in run]) for kind, run in runs]


def _kind(letter: str) -> str:
    if _glyph(letter):
        return "own"
    return "symbol" if unicodedata.category(letter[0]).startswith("S") else "script"


def _own(name: str) -> Image.Image:
    return _compose(sheet("letters")[name], [], [])


@lru_cache(maxsize=512)
def _glyph(letter: str) -> Image.Image | None:
    if letter in (" ", _NO_BREAK):
        return _own("space")
    base, *marks = list(unicodedata.normalize("NFD", letter))
    if _HORN in marks:
        marks.remove(_HORN)
        base = unicodedata.normalize("NFC", base + _HORN)
    above: list[Rows] = []
    below: list[Rows] = []
    for mark in marks:
        accent = sheet("accents").get(f"{ord(mark):04x}")
        if accent is None:
            return None
        (above if unicodedata.combining(mark) == _ABOVE else below).append(accent)
    rows = sheet("letters").get(_DOTLESS.get(base, base) if above else base)
    if rows is None or len(above) > 2 or len(below) > 1:
        return None
    return _compose(rows, above, below)


def _compose(rows: Rows, above: list[Rows], below: list[Rows]) -> Image.Image:
    body, tail = list(rows[:_CAPITAL_HEIGHT]), rows[_CAPITAL_HEIGHT:]
    while above and "#" not in body[0]:
        del body[0]
    if len(above) == 2 and len(body) == _CAPITAL_HEIGHT:
        # Two accents fit over a capital only if it gives up two rows.
        del body[4], body[2]
    for accent in above:
        body[:0] = (*accent, "")
    lines = [""] * (BASELINE - len(body)) + body + list(below[0] if below else tail)
    width = max(map(len, lines))
    return to_image(tuple(row.center(width, ".") for row in lines))
