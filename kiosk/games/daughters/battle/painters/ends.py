"""The screens before and after a battle's turns: the set-up, the order and the ending."""

from collections.abc import Sequence

from kiosk.games.cues import Cue
from kiosk.games.daughters.battle.painters.turn import SPOTS, result
from kiosk.games.daughters.battle.painters.up_next import up_next
from kiosk.games.daughters.battle.scenes import EndScene, LineUpScene, MusterScene
from kiosk.panel import Button, has_arrows
from kiosk.party import MONSTER_PORTRAITS
from kiosk.rules.daughters.battle import ATTACKS
from kiosk.rules.daughters.combat import Fighter, Side
from kiosk.screen import figures, signs
from kiosk.screen.blows import LAST_BLOW_FRAMES
from kiosk.screen.canvas import CENTRE, WIDTH, Beat, Canvas, Spots
from kiosk.screen.fireworks import fireworks
from kiosk.screen.heart_rows import hearts
from kiosk.screen.painters import paint

END_SPOTS = Spots(armed=(121, 57), trouble=(5, 59))
_CELL_WIDTH, _CELL_HEIGHT = 16, 21
_GOOD_COLUMNS, _BAD_COLUMNS = 3, 4
_MOST_LARGE = 3
_SAVED_WIDTH = 32
_FIREWORKS = ((112, 18), (15, 24), (113, 20))


@paint.register
def _muster(scene: MusterScene, canvas: Canvas, beat: Beat) -> Spots:
    good = [each for each in scene.fighters if each.side is Side.GOOD]
    bad = [each for each in scene.fighters if each.side is Side.BAD]
    if not (bad or scene.asleep):
        return _invitation(canvas, good, scene)
    sun_does = "sleep" if scene.asleep else "swords"
    if len(good) > 2 * _GOOD_COLUMNS or len(bad) > 2 * _BAD_COLUMNS:
        _grid(canvas, good, 0, _GOOD_COLUMNS, 0)
        _grid(canvas, bad, CENTRE, _BAD_COLUMNS, 0)
        if beat.wanted and beat.wanted.roller:
            figures.small(canvas, beat.wanted.roller, 56, 8)
            canvas.put(signs.dice(beat.wanted), 56, 25)
            canvas.put("small_into_tower", 56, 38)
        else:
            canvas.put("small_sun", 56, 6)
            canvas.put("small_hand", 56, 17)
            canvas.put("zzz" if scene.asleep else "sword", 56, 31)
        canvas.meter(scene.chance, (34, 44, 28, 6))
        return Spots(armed=(40, 57), trouble=(56, 59))

    large_bad = len(bad) < _MOST_LARGE
    if len(scene.fighters) <= _MOST_LARGE:
        _large_row(canvas, good, 0)
        canvas.put("swords", CENTRE + 16 * (len(good) - len(bad)) * bool(bad), 20)
    else:
        _grid(canvas, good, 0, _GOOD_COLUMNS, 11 * (len(good) <= _GOOD_COLUMNS))
        canvas.put("sword", 56, 20)
    if large_bad:
        _large_row(canvas, bad, WIDTH + 1 - 33 * len(bad))
    else:
        _grid(canvas, bad, CENTRE, _BAD_COLUMNS, 11 * (len(bad) <= _BAD_COLUMNS))
    if beat.wanted and beat.wanted.roller:
        figures.small(canvas, beat.wanted.roller, 7, 56)
        canvas.put(signs.drop(beat.wanted), 26, 56)
    else:
        canvas.put(signs.press(Button.SUN), 9, 55)
        canvas.put(sun_does, 29, 55)
    if bad:
        canvas.meter(scene.chance, (40, 44, 88, 6))
    if scene.newest:
        canvas.text(scene.title, 40, 51, 64, 0)
        if has_arrows(scene.missing):
            canvas.put("small_advantage", 108, 58)
            canvas.put("heart_7", 116, 58)
            canvas.put("small_disadvantage", 124, 58)
        else:
            canvas.put("star_key", 114, 57)
            canvas.put("small_plus", 124, 58)
    return Spots(armed=(56, 6), trouble=(56, 35))


def _invitation(canvas: Canvas, good: Sequence[Fighter], scene: MusterScene) -> Spots:
    """The set-up with no enemy yet: the heroes, and under each monster the button that adds it."""
    room = WIDTH
    if scene.has_encounters and len(good) * _CELL_WIDTH <= WIDTH - _SAVED_WIDTH:
        room -= _SAVED_WIDTH
        canvas.put("small_moon", room + 8, 8)
        canvas.put("cave", WIDTH - 9, 8)
    step = min(20, room // len(good))
    for n, each in enumerate(good):
        figures.small(canvas, each, 8 + n * step, 8)
    if (x := len(good) * step + 8) < room - 28:
        canvas.put("swords", x, 8)
        canvas.put("who", x + 20, 8)
    canvas.draw.point([(x, 19) for x in range(0, WIDTH, 4)], fill=255)
    for n, (die, monster) in enumerate(MONSTER_PORTRAITS.items()):
        x = 25 + 19 * n
        canvas.put(monster, x, 30)
        canvas.put("tiny_advantage", x, 43)
        canvas.put("star_key" if f"d{die}" in scene.missing else f"d{die}", x, 56)
    canvas.stamp("hand", 7, 55, 90)
    return Spots(armed=(6, 40), trouble=(5, 27))


def _large_row(canvas: Canvas, fighters: Sequence[Fighter], left: int) -> None:
    for n, each in enumerate(fighters):
        x = left + 33 * n
        figures.large(canvas, each, x + 16, 17)
        hearts(canvas, each.hearts, each.max_hearts, (x, 35, 32, 7), align=0.5)


def _grid(canvas: Canvas, fighters: Sequence[Fighter], left: int, columns: int, top: int) -> None:
    step = _CELL_WIDTH if len(fighters) >= columns else _CELL_WIDTH + 5
    left += (columns * _CELL_WIDTH - step * (min(len(fighters), columns) - 1)) // 2
    for n, each in enumerate(fighters):
        x, y = left + n % columns * step, top + n // columns * _CELL_HEIGHT
        figures.small(canvas, each, x, y + 8)
        figures.pips(canvas, each, x, y + 16)


@paint.register
def _line_up(scene: LineUpScene, canvas: Canvas, beat: Beat) -> Spots:
    spots = line_up(canvas, scene, beat)
    arrow = up_next(canvas, scene.battle, scene.offer, scene.real_dice, beat)
    return Spots(arrow, spots.trouble)


def line_up(canvas: Canvas, scene: LineUpScene, beat: Beat) -> Spots:
    """Draws all but the foot."""
    battle = scene.battle
    fighters = [battle[who].fighter for who in battle.order]
    rolls = [battle[n].initiative for n in battle.order if not (scene.real_dice or beat.covered)]
    figures.line_up(canvas, fighters, rolls, battle.order.index(battle.actor))
    return Spots(SPOTS.armed, trouble=(4, 4))


@paint.register
def _end(scene: EndScene, canvas: Canvas, beat: Beat) -> Spots:
    if not celebration(canvas, scene, beat):
        return SPOTS
    for x, picture, offered in (
        (37, "swords", not scene.offers_sleep),
        (88, "sleep", scene.offers_sleep),
    ):
        canvas.put(picture, x + 11, 51)
        canvas.put(
            signs.press(Button.SUN) if offered else "small_moon", x - 10 + 4 * (not offered), 51
        )
        if offered:
            canvas.draw.rounded_rectangle((x - 23, 39, x + 23, 63), 4, outline=255)
    return END_SPOTS


def celebration(canvas: Canvas, scene: EndScene, beat: Beat) -> bool:
    """Draws the last blow, and then the good guys. True once there is room for a foot."""
    battle, cheering = scene.battle, beat.cue in (Cue.WIN, Cue.LOSE)
    blow = scene.events[-1] if scene.events and scene.events[-1].deed in ATTACKS else None
    if blow and cheering and beat.frame < LAST_BLOW_FRAMES:
        result(canvas, battle, scene.events, beat)
        return False

    frame = beat.frame - LAST_BLOW_FRAMES * bool(blow) if cheering else 0
    good, won = scene.good, battle.winner is Side.GOOD
    # Trophies or flags take as much room as one fighter.
    large = len(good) + (battle.winner is not Side.BAD) <= _MOST_LARGE
    step = 40 if large else min(20, WIDTH // len(good))
    if beat.cue is Cue.WIN:
        fireworks(canvas, _FIREWORKS, frame)
    elif len(good) <= 4 and (won or not battle.winner):
        for x in (10, WIDTH - 10):
            canvas.put("trophy" if won else "flag", x, 22)
    for n, each in enumerate(good):
        x = CENTRE + n * step - (len(good) - 1) * step // 2
        hop = (frame // 3 + n) % 2 * 2 if beat.cue is Cue.WIN and each.hearts else 0
        if large:
            figures.large(canvas, each, x, 19 - hop, doze=frame)
        else:
            figures.small(canvas, each, x, 19 - hop)
            figures.pips(canvas, each, x, 28)
    if won and not large:
        canvas.put("crown", CENTRE, 4)
        canvas.sparkles(((36, 4), (48, 3), (80, 4), (92, 3)), frame)
    if blow and blow.rolls and not beat.covered:
        canvas.fill((0, 0, 24, 10), lit=False)
        canvas.text(f"{blow.rolls[0].kept}:{blow.rolls[1].kept}", 0, -2, 28, 0)
    return True
