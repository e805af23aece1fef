"""Two fighters facing each other, with their dice between them."""

from itertools import product

from PIL import ImageOps

from kiosk.games.game import Cue
from kiosk.rules.daughters.combat import Fighter
from kiosk.rules.dice import Roll
from kiosk.screen.canvas import CENTRE, WIDTH, Beat, Canvas
from kiosk.screen.letters import line
from kiosk.screen.sprites import doubled, numeral, sprite

DIE_X, DIE_Y = 47, 24
SIGN_Y = 45
_LUNGE = (1, 3, 5, 3, 1)
_SHAKE = (0, 0, -2, 2, -2, 1, -1)


def mirror(seat: int, x: int) -> int:
    return WIDTH - x if seat else x


def fighter(
    canvas: Canvas, seat: int, who: Fighter, lean: int = 0, crack: int | None = None
) -> None:
    canvas.text(who.name, 72 * seat, 0, 56, seat)
    canvas.put(doubled(who.portrait), mirror(seat, 16 + lean), 29)
    canvas.hearts(who.hearts, who.max_hearts, (69 * seat, 53, 59, 11), seat, crack)


def sword(canvas: Canvas, seat: int) -> None:
    """Whoever attacks next holds the sword."""
    held = ImageOps.mirror(sprite("sword")) if seat else sprite("sword")
    x, y = mirror(seat, 26), 45
    for dx, dy in product((-1, 0, 1), repeat=2):
        canvas.put(held, x + dx, y + dy, lit=False)
    canvas.put(held, x, y)


def number(canvas: Canvas, seat: int, roll: Roll, beat: Beat, *, lost: bool = False) -> None:
    x = mirror(seat, DIE_X + 1) - seat
    if beat.covered:
        canvas.put(f"d{roll.die}", x, DIE_Y)
        return
    canvas.put(numeral("medium" if lost else "large", roll.kept), x, DIE_Y)
    if roll.dropped:
        canvas.put(f"small_{roll.favour}", mirror(seat, 37), SIGN_Y + 1)
        canvas.struck(line(str(roll.dropped)), mirror(seat, 48), SIGN_Y - 1)


def blow(
    canvas: Canvas,
    fighters: tuple[Fighter, Fighter],
    rolls: tuple[Roll, Roll],
    attacker: int,
    hit: bool,
    beat: Beat,
) -> None:
    """An attack that has been rolled: the winning number is large, over a pow or a shield."""
    moving = beat.cue in (Cue.HIT, Cue.BLOCK)
    defender = 1 - attacker

    def during(moves: tuple[int, ...]) -> int:
        return moves[beat.frame] if moving and beat.frame < len(moves) else 0

    fighter(canvas, attacker, fighters[attacker], during(_LUNGE))
    crack = beat.frame if moving and hit else None
    fighter(canvas, defender, fighters[defender], during(_SHAKE) if hit else 0, crack)
    for seat, roll in enumerate(rolls):
        number(canvas, seat, roll, beat, lost=(seat == defender) == hit)
    tie = rolls[0].kept == rolls[1].kept and not moving
    canvas.put("tie" if tie else "pow" if hit else "block", CENTRE + during(_SHAKE), SIGN_Y)
