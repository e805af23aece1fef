"""A duel's screens. Each side mirrors the other, and sits above its own big button."""

from kiosk.games.duel.state import LEFT, RIGHT, SEATS, Exchange, Fight
from kiosk.games.duel.view import FightScene, SetUpScene, WinScene
from kiosk.games.game import Cue
from kiosk.panel import BIG_BUTTONS
from kiosk.rules.daughters.combat import INITIATIVE_DIE, Fighter, Side
from kiosk.screen import face_off
from kiosk.screen.canvas import CENTRE, Beat, Canvas, Spots
from kiosk.screen.face_off import DIE_X, DIE_Y, SIGN_Y, mirror
from kiosk.screen.letters import line
from kiosk.screen.painters import paint
from kiosk.screen.sprites import doubled, faded, numeral

_LAST_BLOW_FRAMES = 14


@paint.register
def _set_up(scene: SetUpScene, canvas: Canvas, beat: Beat) -> Spots:
    for seat, fighter in zip(SEATS, scene.fighters, strict=True):
        face_off.fighter(canvas, seat, fighter)
        x = mirror(seat, DIE_X)
        canvas.put(_prompt(seat, fighter), x, DIE_Y + 1)
        canvas.text(f"d{fighter.die}", mirror(seat, 43) - 9, 34, 18)
    if any(scene.tally):
        canvas.text(":".join(str(min(wins, 99)) for wins in scene.tally), CENTRE - 12, 34, 24)
    canvas.meter(scene.chance, (36, 47, 56, 5))
    return Spots()


def _prompt(seat: int, fighter: Fighter) -> str:
    """A child's button, or the die that the box rolls for a monster."""
    return f"d{fighter.die}" if fighter.side is Side.BAD else f"{BIG_BUTTONS[seat]}_button"


@paint.register
def _fight(scene: FightScene, canvas: Canvas, beat: Beat) -> Spots:
    fight = scene.fight
    if fight.last and not scene.tumbling and not any(fight.rolled):
        _exchange(canvas, fight, fight.last, beat)
    else:
        for seat, fighter in zip(SEATS, fight.fighters, strict=True):
            face_off.fighter(canvas, seat, fighter)
            if seat in scene.tumbling:
                die = INITIATIVE_DIE if fight.attacker is None else fighter.die
                canvas.tumble(f"d{die}", mirror(seat, DIE_X), DIE_Y + 2, beat.frame + seat)
            elif roll := fight.rolled[seat]:
                face_off.number(canvas, seat, roll, beat)
            else:
                canvas.put(_prompt(seat, fighter), mirror(seat, DIE_X), DIE_Y + 1)
    if fight.attacker is not None and beat.cue not in (Cue.HIT, Cue.BLOCK):
        face_off.sword(canvas, fight.attacker)
    return Spots()


def _exchange(canvas: Canvas, fight: Fight, last: Exchange, beat: Beat) -> None:
    if last.attacker is not None:
        face_off.blow(canvas, fight.fighters, last.rolls, last.attacker, last.hit, beat)
        return
    for seat in SEATS:
        face_off.fighter(canvas, seat, fight.fighters[seat])
        face_off.number(canvas, seat, last.rolls[seat], beat, lost=1 - seat == last.won_by)
    if last.won_by is None:
        canvas.fill((CENTRE - 1, 13, 1, 22))
        canvas.put("redo", CENTRE, SIGN_Y)
    elif last.rolls[LEFT].kept == last.rolls[RIGHT].kept:
        canvas.put("tie", CENTRE, SIGN_Y)


@paint.register
def _win(scene: WinScene, canvas: Canvas, beat: Beat) -> Spots:
    fight = scene.fight
    last, winner = fight.last, fight.winner
    assert last is not None
    assert winner is not None
    cheering = beat.cue in (Cue.WIN, Cue.LOSE)
    if cheering and beat.frame < _LAST_BLOW_FRAMES:
        face_off.blow(canvas, fight.fighters, last.rolls, winner, True, Beat(Cue.HIT, beat.frame))
        return Spots()

    hop = beat.frame // 3 % 2 * 2 if cheering else 0
    canvas.put("crown", mirror(winner, 16), 7 - hop)
    canvas.put(doubled(fight.fighters[winner].portrait), mirror(winner, 16), 29 - hop)
    canvas.sparkles(((mirror(winner, 36), 6), (mirror(winner, 46), 5)), beat.frame)
    canvas.put(faded(fight.fighters[1 - winner].portrait), mirror(1 - winner, 16), 33)
    canvas.put("zzz", mirror(1 - winner, 16), 10 + hop)
    canvas.text(fight.fighters[winner].name, 72 * winner, 50, 56, winner)

    for seat in SEATS:
        tally = numeral("medium", min(scene.tally[seat], 99))
        canvas.put(tally, mirror(seat, 59 - (tally.width + 1) // 2), 22)
        if not beat.covered:
            roll = last.rolls[seat]
            canvas.text(str(roll.kept), mirror(seat, 50) - 6, 31, 12)
            if roll.dropped:
                canvas.struck(line(str(roll.dropped)), mirror(seat, 38), 37)
    canvas.fill((CENTRE - 2, 21, 4, 2))
    canvas.put("sword", CENTRE, 38)
    if scene.next_monster:
        canvas.put("next", 102, 58)
        canvas.put(scene.next_monster.portrait, 118, 56)
    else:
        canvas.put("small_sun", mirror(1 - winner, 16) - 6, 58)
        canvas.put("small_moon", mirror(1 - winner, 16) + 6, 58)
    return Spots()
