"""Two fighters facing each other with their dice between them, in Duel and in Battle."""

from dataclasses import dataclass

from kiosk.games.game import Cue
from kiosk.rules.dice import Roll
from kiosk.screen.canvas import WIDTH, Beat, Canvas
from kiosk.screen.letters import digits
from kiosk.screen.sprites import numeral

PORTRAIT_X, DIE_X = 16, 47
LAST_BLOW_FRAMES = 14
"""Of a win's animation, before the cheering starts."""
_LUNGE = (1, 3, 5, 3, 1)
_SHAKE = (0, 0, -2, 2, -2, 1, -1)


@dataclass(frozen=True, slots=True)
class Blow:
    """Where an attack's animation has got to."""

    lunge: int = 0
    shake: int = 0
    crack: int | None = None
    moving: bool = False

    @classmethod
    def at(cls, beat: Beat) -> "Blow":
        if beat.cue not in (Cue.HIT, Cue.BLOCK):
            return cls()
        lunge, shake = (
            each[beat.frame] if beat.frame < len(each) else 0 for each in (_LUNGE, _SHAKE)
        )
        return cls(lunge, shake, beat.frame if beat.cue is Cue.HIT else None, moving=True)

    def lean(self, *, attacking: bool) -> int:
        return self.lunge if attacking else self.shake * (self.crack is not None)

    def sign(self, *, hit: bool, tie: bool) -> str:
        return "tie" if tie and not self.moving else "pow" if hit else "block"


def mirror(seat: int, x: int) -> int:
    return WIDTH - x if seat else x


def die(canvas: Canvas, seat: int, y: int, result: Roll | int, beat: Beat, *, lost: bool) -> None:
    """A roll, large unless it lost. A real die has only its sides, and shows no number."""
    x = mirror(seat, DIE_X + 1) - seat
    if isinstance(result, int) or beat.covered:
        sides = result if isinstance(result, int) else result.die
        canvas.put(f"d{sides}" if lost else f"large_d{sides}", x, y + 1)
        return
    canvas.put(numeral("medium" if lost else "large", result.kept), x, y)
    if result.dropped:
        canvas.put(f"small_{result.favour}", mirror(seat, 37), y + 17)
        canvas.struck(digits(result.dropped), mirror(seat, 48), y + 17)
