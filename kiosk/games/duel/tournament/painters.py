"""The bracket, where each win is a step up to the crown, and the champion."""

from kiosk.games.cues import Cue
from kiosk.games.duel.painters import triumph_frame
from kiosk.games.duel.tournament.view import BracketScene, ChampionScene
from kiosk.games.naming import called
from kiosk.panel import BIG_BUTTONS
from kiosk.screen import signs
from kiosk.screen.canvas import CENTRE, WIDTH, Beat, Canvas, Spots, mirror
from kiosk.screen.fireworks import fireworks
from kiosk.screen.painters import paint
from kiosk.screen.sprites import doubled

_GROUND, _CLIMB, _BUTTONS_Y = 50, 28, 58
_CLIMB_FRAMES = 8
_FIREWORKS = ((20, 12), (108, 13), (34, 10), (94, 11))
_FIREWORKS_FRAMES = 30


@paint.register
def _bracket(scene: BracketScene, canvas: Canvas, beat: Beat) -> Spots:
    bracket = scene.bracket
    count, step = len(bracket.entrants), max(2, _CLIMB // bracket.goal)
    apart = min(32, WIDTH // count)
    columns = [CENTRE + apart * (2 * n + 1 - count) // 2 for n in range(count)]
    climber = bracket.duels[-1][0] if bracket.duels and beat.cue is Cue.CHEER else None
    for n, (x, who) in enumerate(zip(columns, bracket.entrants, strict=True)):
        feet = _GROUND - step * bracket.wins[n]
        if n == climber:
            feet += step * max(0, _CLIMB_FRAMES - beat.frame) // _CLIMB_FRAMES
        for top in range(_GROUND - step * bracket.wins[n], _GROUND, step):
            below = max(top, feet) + 1
            canvas.fill((x - 6, below, 12, top + step - below))
        canvas.put(who.portrait, x, feet - 8)
        canvas.put("small_crown", x, 2)
        canvas.draw.point([(x, y) for y in range(7, feet - 17, 3)], fill=255)
    canvas.draw.point([(x, _GROUND + 1) for x in range(0, WIDTH, 2)], fill=255)
    left, right = sorted(columns[n] for n in bracket.pair)
    canvas.fill((left, _BUTTONS_Y, right - left, 1))
    if right - left >= 25:
        canvas.over("small_hand", (left + right) // 2, _BUTTONS_Y)
    for button, n in zip(BIG_BUTTONS, bracket.pair, strict=True):
        canvas.over(f"small_{button}", columns[n], _BUTTONS_Y)
    return Spots(trouble=(CENTRE, 12))


@paint.register
def _champion(scene: ChampionScene, canvas: Canvas, beat: Beat) -> Spots:
    frame = triumph_frame(scene.win, canvas, beat)
    if frame is None:
        return Spots()
    others = list(scene.bracket.entrants)
    champion = others.pop(scene.bracket.champion or 0)
    if beat.cue is Cue.TRIUMPH:
        fireworks(canvas, _FIREWORKS, frame % _FIREWORKS_FRAMES)
    else:
        canvas.put("trophy", 30, 9)
        canvas.put("trophy", 98, 9)
    canvas.put("crown", CENTRE, 7 - frame // 3 % 2 * 2)
    canvas.put(doubled(champion.portrait), CENTRE, 29 - frame // 3 % 2 * 2)
    if scene.lamps or beat.cue is Cue.TRIUMPH:
        canvas.text(called(champion), CENTRE - 25, 47, 50)
        canvas.fill((CENTRE - 22, 61, 44, 3))
    else:
        canvas.text(called(champion), CENTRE - 25, 41, 50)
        canvas.put(signs.press(*BIG_BUTTONS), CENTRE, 59)
    for n, who in enumerate(others):
        x, y = mirror(n % 2, 29 - n // 2 % 2 * 20), 55 - n // 4 * 22
        canvas.over(who.portrait, x, y - (frame // 3 + n) % 2 * 2 * bool(frame))
    return Spots(trouble=(8, 6))
