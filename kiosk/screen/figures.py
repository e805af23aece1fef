"""Fighters as numbered portraits, and the small signs that go with them."""

from collections.abc import Sequence

from kiosk.rules.daughters.combat import Fighter, Side
from kiosk.rules.dice import Favour, Reason
from kiosk.screen.canvas import WIDTH, Canvas
from kiosk.screen.letters import digits
from kiosk.screen.sprites import doubled, faded, numeral, side_by_side, sprite

_MOST_PIPS = 5


def large(canvas: Canvas, who: Fighter, x: int, y: int, *, hidden: bool = False) -> None:
    canvas.put((doubled if who.hearts else faded)(who.portrait), x, y)
    if hidden:
        canvas.fill((x - 16, y + 2, 32, 14), lit=False)
        canvas.put(doubled("bush"), x, y + 10)
    if who.number:
        number = digits(who.number)
        left = x - 16 if x < WIDTH // 2 else x + 14 - number.width
        canvas.fill((left - 1, y + 6, number.width + 4, 10), lit=False)
        canvas.fill((left, y + 7, number.width + 2, 9))
        canvas.put(number, left + 1 + number.width // 2, y + 11, lit=False)


def small(canvas: Canvas, who: Fighter, x: int, y: int) -> None:
    canvas.put(who.portrait, x, y)
    if not who.hearts:
        for row in range(y - 8, y + 8, 2):
            canvas.fill((x - 8, row, 16, 1), lit=False)
    if who.number:
        number = numeral("tiny", who.number)
        canvas.fill((x + 6 - number.width, y + 2, number.width + 2, 6), lit=False)
        canvas.put(number, x + 7 - number.width + number.width // 2, y + 5)


def pips(canvas: Canvas, who: Fighter, x: int, top: int) -> None:
    """Hearts for under a small portrait, where there is no room for their shape."""
    if who.max_hearts > _MOST_PIPS:
        canvas.put(numeral("tiny", who.hearts), x, top + 2)
        return
    for n in range(who.max_hearts):
        height = 3 if n < who.hearts else 1
        canvas.fill((x + 3 * n - (3 * who.max_hearts - 1) // 2, top + 4 - height, 2, height))


def strip(canvas: Canvas, fighters: Sequence[Fighter]) -> None:
    """Everyone's hearts along the top: good guys from the left, and enemies up to the right."""
    shaped = sum(6 * each.max_hearts + 3 for each in fighters) <= WIDTH - 4
    widths = [6 * each.max_hearts + 3 if shaped else 6 for each in fighters]
    x, gap = 0, WIDTH + (4 if shaped else 2) - sum(widths)
    for who, width in zip(fighters, widths, strict=True):
        if who.side is Side.BAD:
            x, gap = x + gap, 0
        if shaped:
            canvas.hearts(who.hearts, who.max_hearts, (x, 0, width - 4, 5))
        else:
            # A gauge: a line for each heart where they fit, on a base that is always there.
            lines = -(-who.hearts * min(who.max_hearts, _MOST_PIPS) // who.max_hearts)
            canvas.fill((x, 5 - lines, 4, lines))
            canvas.fill((x + 1, 5, 2, 1))
        x += width


def reasons(canvas: Canvas, why: Sequence[Reason], x: int, y: int, *more: str | int) -> None:
    """An up arrow and what helped, then a down arrow and what hindered."""
    signs: list[str | int] = []
    for favour in Favour:
        mine = [reason for reason in why if reason.favour is favour]
        signs += [f"small_{favour}"] * bool(mine)
        signs += [f"why_{each}" for each in mine if each not in (Reason.UP, Reason.DOWN)]
    pictures = [digits(each) if isinstance(each, int) else sprite(each) for each in (*signs, *more)]
    if pictures:
        canvas.put(side_by_side(pictures, gap=1), x, y)
