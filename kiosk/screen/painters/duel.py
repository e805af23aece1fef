"""A duel's screens. Each side mirrors the other, and sits above its own big button."""

from itertools import product

from PIL import ImageOps

from kiosk.games.duel.state import LEFT, SEATS, Exchange, Fight
from kiosk.games.duel.view import FightScene, SetUpScene, WinScene
from kiosk.games.game import Cue
from kiosk.panel import BIG_BUTTONS
from kiosk.rules.daughters.combat import INITIATIVE_DIE, Fighter, Side
from kiosk.screen import face_off
from kiosk.screen.canvas import CENTRE, Beat, Canvas, Spots
from kiosk.screen.face_off import DIE_X, LAST_BLOW_FRAMES, PORTRAIT_X, Blow, mirror
from kiosk.screen.letters import digits
from kiosk.screen.painters import paint
from kiosk.screen.sprites import doubled, faded, numeral, sprite

_DIE_Y, _PORTRAIT_Y, _SIGN_Y = 24, 29, 45


@paint.register
def _set_up(scene: SetUpScene, canvas: Canvas, beat: Beat) -> Spots:
    for seat, fighter in zip(SEATS, scene.fighters, strict=True):
        _fighter(canvas, seat, fighter)
        _prompt(canvas, seat, fighter, scene.real_dice)
        canvas.text(f"d{fighter.die}", mirror(seat, 43) - 9, 34, 18)
    if any(scene.tally):
        canvas.text(":".join(str(min(wins, 99)) for wins in scene.tally), CENTRE - 12, 34, 24)
    canvas.meter(scene.chance, (36, 47, 56, 5))
    if scene.real_dice:
        canvas.put("small_tower", CENTRE, _DIE_Y + 1)
    return Spots()


@paint.register
def _fight(scene: FightScene, canvas: Canvas, beat: Beat) -> Spots:
    fight = scene.fight
    if fight.last and not scene.tumbling and not any(fight.rolled):
        _exchange(canvas, fight, fight.last, beat)
    else:
        for seat, fighter in zip(SEATS, fight.fighters, strict=True):
            _fighter(canvas, seat, fighter)
            if seat in scene.tumbling:
                die = INITIATIVE_DIE if fight.attacker is None else fighter.die
                canvas.tumble(f"d{die}", mirror(seat, DIE_X), _DIE_Y + 5, beat.frame + seat)
            elif roll := fight.rolled[seat]:
                face_off.die(canvas, seat, _DIE_Y, roll, beat, lost=False)
            else:
                _prompt(canvas, seat, fighter, scene.real_dice)
    if fight.attacker is not None and not Blow.at(beat).moving:
        _sword(canvas, fight.attacker)
    return Spots()


@paint.register
def _win(scene: WinScene, canvas: Canvas, beat: Beat) -> Spots:
    fight = scene.fight
    last, winner = fight.last, fight.winner
    assert last is not None
    assert winner is not None
    cheering = beat.cue in (Cue.WIN, Cue.LOSE)
    if cheering and beat.frame < LAST_BLOW_FRAMES:
        _exchange(canvas, fight, last, Beat(Cue.HIT, beat.frame))
        return Spots()

    hop = beat.frame // 3 % 2 * 2 if cheering else 0
    up, down = mirror(winner, PORTRAIT_X), mirror(1 - winner, PORTRAIT_X)
    canvas.put("crown", up, 7 - hop)
    canvas.put(doubled(fight.fighters[winner].portrait), up, _PORTRAIT_Y - hop)
    canvas.sparkles(((mirror(winner, 36), 6), (mirror(winner, 46), 5)), beat.frame)
    canvas.put(faded(fight.fighters[1 - winner].portrait), down, _PORTRAIT_Y + 2)
    canvas.put("zzz", down, 9 + hop)
    canvas.text(fight.fighters[winner].name, 72 * winner, 50, 56, winner)

    for seat in SEATS:
        tally = numeral("medium", min(scene.tally[seat], 99))
        canvas.put(tally, mirror(seat, 59 - (tally.width + 1) // 2), 22)
    canvas.fill((CENTRE - 2, 21, 4, 2))
    for seat, roll in enumerate(() if beat.covered else last.rolls):
        canvas.put(digits(roll.kept), mirror(seat, 52), 38)
        canvas.put("sword", CENTRE, 38)
        if roll.dropped:
            canvas.struck(digits(roll.dropped), mirror(seat, 39), 38)
    if scene.next_monster:
        canvas.put("next", 102, 58)
        canvas.put(scene.next_monster.portrait, 118, 56)
    else:
        canvas.put("small_sun", down - 6, 58)
        canvas.put("small_moon", down + 6, 58)
    return Spots()


def _exchange(canvas: Canvas, fight: Fight, last: Exchange, beat: Beat) -> None:
    blow = Blow.at(beat)
    for seat, fighter in zip(SEATS, fight.fighters, strict=True):
        attacking = seat == last.attacker
        _fighter(
            canvas, seat, fighter, blow.lean(attacking=attacking), None if attacking else blow.crack
        )
        sides = INITIATIVE_DIE if last.attacker is None else fighter.die
        rolled = last.rolls[seat] if last.rolls else sides
        face_off.die(canvas, seat, _DIE_Y, rolled, beat, lost=last.won_by == 1 - seat)
    if last.won_by is None:
        canvas.fill((CENTRE - 1, 13, 1, 22))
        canvas.put("redo", CENTRE, _SIGN_Y)
    elif last.attacker is not None or last.tie:
        canvas.put(blow.sign(hit=last.hit, tie=last.tie), CENTRE + blow.shake, _SIGN_Y)


def _fighter(
    canvas: Canvas, seat: int, who: Fighter, lean: int = 0, crack: int | None = None
) -> None:
    canvas.text(who.name, 72 * seat, 0, 56, seat)
    canvas.put(doubled(who.portrait), mirror(seat, PORTRAIT_X + lean), _PORTRAIT_Y)
    canvas.hearts(who.hearts, who.max_hearts, (69 * seat, 53, 59, 11), seat, crack)


def _prompt(canvas: Canvas, seat: int, fighter: Fighter, real_dice: bool) -> None:
    """A seat's button, or the die that the box rolls for a monster."""
    by_box = fighter.side is Side.BAD and not real_dice
    picture = f"d{fighter.die}" if by_box else f"{BIG_BUTTONS[seat]}_button"
    canvas.put(picture, mirror(seat, DIE_X - 1), _DIE_Y + 1)


def _sword(canvas: Canvas, seat: int) -> None:
    """Whoever attacks next holds the sword."""
    held = sprite("sword") if seat == LEFT else ImageOps.mirror(sprite("sword"))
    x, y = mirror(seat, 26), 45
    for dx, dy in product((-1, 0, 1), repeat=2):
        canvas.put(held, x + dx, y + dy, lit=False)
    canvas.put(held, x, y)
