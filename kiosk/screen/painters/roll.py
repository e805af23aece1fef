"""Roll's screens: the die on the left, the number in the middle, its meaning on the right."""

from kiosk.games.game import Cue
from kiosk.games.roll import RollScene, TumbleScene, WelcomeScene
from kiosk.rules.dice import DICE
from kiosk.screen import figures
from kiosk.screen.canvas import CENTRE, Beat, Canvas, Spots
from kiosk.screen.painters import paint
from kiosk.screen.sprites import doubled, numeral

_LEFT, _RIGHT = 14, 113
_SPOTS = Spots(armed=(7, 57), trouble=(CENTRE, 4))
_FIREWORKS = ((24, 3), (36, 4), (52, 5), (76, 4), (92, 5), (106, 4), (18, 59), (110, 59))


@paint.register
def _welcome(scene: WelcomeScene, canvas: Canvas, beat: Beat) -> Spots:
    for n, die in enumerate(DICE):
        x = 11 + 21 * n
        canvas.put(f"d{die}", x, 36)
        canvas.text(str(die), x - 10, 43, 21)
    canvas.put("hand", 118, 18)
    canvas.text("Press a die!", 20, 8, 88)
    return Spots(armed=(7, 7))


@paint.register
def _tumble(scene: TumbleScene, canvas: Canvas, beat: Beat) -> Spots:
    x = 28 + 7 * min(beat.frame, 6)
    for n in range(scene.count):
        canvas.tumble(f"large_d{scene.die}", x + 36 * n, 33, beat.frame + 3 * n)
    for length, y in ((6, 26), (10, 33), (6, 40)):
        canvas.fill((x - 18 - length, y, length, 1))
    return _SPOTS


@paint.register
def _roll(scene: RollScene, canvas: Canvas, beat: Beat) -> Spots:
    roll = scene.roll
    if beat.covered:
        canvas.put(f"large_d{roll.die}", CENTRE, 32)
        return _SPOTS
    if scene.portrait and roll.skill:
        canvas.put(doubled(scene.portrait), 16, 22)
        figures.reasons(canvas, roll.reasons, 16, 44)
        canvas.text(roll.skill, 26, 51, 76)
    else:
        canvas.put(f"large_d{roll.die}", _LEFT, 22)
        canvas.text(f"d{roll.die}", 0, 34, 28)
    droop = (0, 2, 4, 2)[beat.frame // 2 % 4] if beat.cue is Cue.CATASTROPHE else 0
    canvas.put(numeral("huge", roll.kept), CENTRE, 31 + droop)
    both = scene.band and roll.favour
    if scene.band:
        canvas.put(scene.band.name.lower(), _RIGHT, 15 if both else 31)
    if roll.favour and roll.dropped:
        y = 54 if both else 38
        canvas.put(f"small_{roll.favour}", _RIGHT, y - 15)
        canvas.struck(numeral("medium", roll.dropped), _RIGHT, y)
    if beat.cue is Cue.SPECTACULAR:
        canvas.sparkles(_FIREWORKS, beat.frame)
    return _SPOTS
