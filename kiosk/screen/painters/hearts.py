"""Everyone's hearts, as large as their number allows."""

from kiosk.games.game import Cue
from kiosk.games.hearts import HeartsScene
from kiosk.rules.daughters.combat import Fighter
from kiosk.screen import figures
from kiosk.screen.canvas import HEIGHT, Beat, Canvas, Spots
from kiosk.screen.painters import paint

_ROWS = 4
_PAGE = 2 * _ROWS
_RIGHT_EDGE = 118


@paint.register
def _hearts(scene: HeartsScene, canvas: Canvas, beat: Beat) -> Spots:
    first = scene.selected // _PAGE * _PAGE
    page = scene.fighters[first : first + _PAGE]
    count = min(_PAGE, len(scene.fighters))
    for n, fighter in enumerate(page):
        selected = first + n == scene.selected
        crack = beat.frame if selected and beat.cue is Cue.HIT else None
        if count <= 2:
            left, top, height = 0, 32 * n + (16 if count == 1 else 0), 32
            _large_row(canvas, fighter, top, crack)
        else:
            rows = count if count <= _ROWS else -(-count // 2)
            height = HEIGHT // rows
            left, top = 59 * (n // rows), height * (n % rows)
            _small_row(canvas, fighter, (left, top + height // 2), count <= _ROWS, crack)
        if selected:
            hop = beat.frame % 4 // 2 if beat.cue is Cue.HEAL else 0
            canvas.put("pointer", left + 2, top + height // 2 - 2 * hop)
    if len(scene.fighters) > _PAGE:
        canvas.put("next", 123, 32)
    return Spots(trouble=(123, 59))


def _large_row(canvas: Canvas, fighter: Fighter, top: int, crack: int | None) -> None:
    figures.large(canvas, fighter, 22, top + 16)
    canvas.text(fighter.name, 42, top - 1 if top else 0, 72, 0)
    if not fighter.hearts:
        canvas.put("zzz", 122, top + 7)
    area = (42, top + 13, _RIGHT_EDGE - 42, 18)
    canvas.hearts(fighter.hearts, fighter.max_hearts, area, crack=crack)


def _small_row(
    canvas: Canvas, fighter: Fighter, start: tuple[int, int], named: bool, crack: int | None
) -> None:
    left, middle = start
    figures.small(canvas, fighter, left + 13, middle)
    width = (47 if fighter.max_hearts <= 3 else 59) if named else 35
    canvas.hearts(
        fighter.hearts, fighter.max_hearts, (left + 23, middle - 7, width, 14), crack=crack
    )
    if named:
        canvas.text(fighter.name, 25 + width, middle - 7, _RIGHT_EDGE - 25 - width, 0)
