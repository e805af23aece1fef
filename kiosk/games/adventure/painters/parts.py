"""What several of an adventure's screens draw: the moving words, the map and a sticker's edge."""

import math
from functools import cache, lru_cache
from textwrap import wrap

from PIL import Image

from kiosk.screen.canvas import HEIGHT, MOST_LETTERS_MOVED, Canvas
from kiosk.screen.direction import has_right_to_left
from kiosk.screen.letters import LINE_HEIGHT, line

PICTURE_Y = 20
SIGN_Y = 46
_WAIT_FRAMES = 14
_PIXELS_A_FRAME = 3
_PIECE_LETTERS = 28
_SPACE = 4


def moving_words(canvas: Canvas, words: str, left: int, width: int, frame: int) -> None:
    """Along the bottom. Only the pieces that have come into sight are ever drawn."""
    pieces, backwards = _pieces(words)
    moved = max(0, frame - _WAIT_FRAMES) * _PIXELS_A_FRAME
    placed, end = [], 0
    for piece in pieces:
        if end >= moved + width:
            break
        placed.append((end, line(piece)))
        end += placed[-1][1].width + _SPACE
    # The last words stay in sight.
    moved = max(0, min(moved, end - _SPACE - width))
    strip = Image.new("1", (width, LINE_HEIGHT))
    for start, image in placed[-8:]:
        x = start - moved
        strip.paste(image, (width - x - image.width if backwards else x, 0))
    canvas.image.paste(strip, (left, HEIGHT - LINE_HEIGHT))


@lru_cache(maxsize=2)
def _pieces(words: str) -> tuple[list[str], bool]:
    words = words[:MOST_LETTERS_MOVED]
    first = next(filter(str.isalpha, words), "")
    return wrap(words, _PIECE_LETTERS, break_on_hyphens=False), has_right_to_left(first)


def trail(canvas: Canvas, progress: float, left: int, width: int, y: int) -> None:
    """The map: a solid path as far as the party has come, and a dotted one on to the flag."""
    end = left + width - 6
    here = left + 1 + round(progress * (end - left - 1))
    canvas.draw.point([(x, y + 2) for x in range(end, here, -3)], fill=255)
    canvas.fill((left, y + 2, here - left, 1))
    canvas.fill((here - 1, y, 3, 4))
    canvas.fill((end + 1, y - 4, 1, 8))
    canvas.draw.polygon([(end + 1, y - 4), (end + 6, y - 2), (end + 1, y)], fill=255)


@cache
def empty_sticker() -> Image.Image:
    canvas = Canvas((40, 40))
    for dash in range(0, 360, 30):
        canvas.draw.arc((1, 1, 38, 38), dash, dash + 15, fill=255)
    canvas.put("question", 20, 20)
    return canvas.image


@cache
def sticker_edge() -> Image.Image:
    """Scallops, a little larger than a picture."""
    canvas = Canvas((50, 46))
    points = []
    for x in range(3, 47):
        wave = round(abs(math.sin((x - 3) * math.pi / 6.15)) * 2)
        points += [(x, 2 - wave), (x, 43 + wave)]
    for y in range(3, 43):
        wave = round(abs(math.sin((y - 3) * math.pi / 6.5)) * 2)
        points += [(2 - wave, y), (47 + wave, y)]
    canvas.draw.point(points, fill=255)
    return canvas.image
