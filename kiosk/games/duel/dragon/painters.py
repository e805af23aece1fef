"""The dragon sleeps, and its chest showers the winners with gold."""

from dataclasses import replace

from kiosk.games.cues import Cue
from kiosk.games.duel.dragon.scenes import HoardScene
from kiosk.games.duel.painters import triumph_frame
from kiosk.panel import BIG_BUTTONS
from kiosk.screen import figures, signs
from kiosk.screen.canvas import CENTRE, Beat, Canvas, Spots
from kiosk.screen.painters import paint
from kiosk.screen.sprites import doubled

_RATTLING = 10
_FLIGHT = 18
# Each coin's speed to the right and upwards, in pixels a frame.
_COINS = ((-2.6, 6.0), (1.6, 6.6), (-1.2, 7.0), (2.6, 5.8), (-3.2, 5.2), (0.6, 7.2), (-2.0, 6.6))


@paint.register
def _hoard(scene: HoardScene, canvas: Canvas, beat: Beat) -> Spots:
    frame = triumph_frame(scene.win, canvas, beat)
    if frame is None:
        return Spots()
    playing = beat.cue is Cue.TRIUMPH
    dragon = replace(scene.heroes[0], portrait="dragon", hearts=0, number=0)
    figures.large(canvas, dragon, 111, 40, doze=frame)
    shut = playing and frame < _RATTLING
    hop = 0 if shut else frame // 3 % 2 * 2
    if len(scene.heroes) == 1:
        canvas.put("crown", 17, 17 - hop)
        canvas.put(doubled(scene.heroes[0].portrait), 17, 39 - hop)
    else:
        for n, hero in enumerate(scene.heroes):
            canvas.put("small_crown", 10 + 20 * n, 31 - hop)
            canvas.put(hero.portrait, 10 + 20 * n, 43 - hop)
    if shut:
        canvas.put(doubled("chest"), CENTRE + frame % 2 * 2 - 1, 35)
        return Spots()
    canvas.put(doubled("hoard"), CENTRE, 35)
    if playing:
        _shower(canvas, frame - _RATTLING)
    else:
        for x, y in ((44, 10), (56, 4), (72, 7), (85, 13)):
            canvas.put("coin", x, y)
        canvas.put(signs.press(*BIG_BUTTONS[: len(scene.heroes)]), CENTRE, 59)
    return Spots()


def _shower(canvas: Canvas, frame: int) -> None:
    for n, (across, up) in enumerate(_COINS * 2):
        if frame >= n:
            age = (frame - n) % _FLIGHT
            y = 30 - up * age + 0.45 * age * age
            canvas.stamp("coin", round(CENTRE + across * age), round(y))
