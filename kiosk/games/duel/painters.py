"""A duel's screens. Each side mirrors the other, and sits above its own big button."""

from kiosk.games.cues import Cue
from kiosk.games.duel.state import LEFT, RIGHT, SEATS, Exchange, Fight
from kiosk.games.duel.view import FightScene, SetUpScene, WinScene
from kiosk.games.naming import called
from kiosk.games.view import Scene, Wanted
from kiosk.games.words import die_name
from kiosk.panel import BIG_BUTTONS, Button
from kiosk.rules.daughters.combat import INITIATIVE_DIE, Fighter, Side
from kiosk.screen import face_off, figures, signs
from kiosk.screen.blows import LAST_BLOW_FRAMES, STILL, Blow
from kiosk.screen.canvas import CENTRE, WIDTH, Beat, Canvas, Spots, mirror
from kiosk.screen.face_off import DIE_X, PORTRAIT_X
from kiosk.screen.fireworks import fireworks
from kiosk.screen.heart_rows import hearts
from kiosk.screen.letters import digits
from kiosk.screen.painters import paint
from kiosk.screen.sprites import doubled, numeral, side_by_side, sprite

_DIE_Y, _PORTRAIT_Y, _SIGN_Y, _PRESS_Y, _FOOT_Y = 24, 29, 44, 59, 56
_HEARTS_WIDTH, _STAR_ROOM, _ARROW_Y = 47, 11, 20
_FIREWORKS = ((54, 12), (76, 13), (62, 11))


@paint.register
def _set_up(scene: SetUpScene, canvas: Canvas, beat: Beat) -> Spots:
    for seat, fighter in zip(SEATS, scene.fighters, strict=True):
        _fighter(canvas, Fight(scene.fighters), seat, scene.fair)
        _prompt(canvas, seat, fighter, scene.real_dice, beat.wanted)
        # Beside the die to drop for initiative, a child's own would only confuse.
        if not beat.wanted or fighter.side is Side.BAD:
            canvas.text(die_name(fighter.die), mirror(seat, 43) - 9, 35, 18)
    if any(scene.tally):
        canvas.text(":".join(str(min(wins, 99)) for wins in scene.tally), CENTRE - 12, 35, 24)
    canvas.meter(scene.chance, (36, 48, 56, 5))
    if scene.real_dice:
        canvas.put(f"d{INITIATIVE_DIE}", CENTRE, _DIE_Y)
    return _spots(canvas, Fight(scene.fighters), beat)


@paint.register
def _fight(scene: FightScene, canvas: Canvas, beat: Beat) -> Spots:
    fight, blow = scene.fight, Blow.at(beat)
    sword = fight.attacker
    if fight.last and not scene.tumbling and not any(fight.rolled):
        _exchange(canvas, fight, fight.last, beat, scene.fair)
        if fight.last.attacker is not None:
            # The sword stays with whoever swung it, for as long as their blow is on the screen.
            sword = fight.last.attacker
            canvas.stamp("next", CENTRE, 6, flipped=fight.attacker == LEFT)
        _press_next(canvas, fight, scene.real_dice, beat)
    else:
        for seat, fighter in zip(SEATS, fight.fighters, strict=True):
            _fighter(canvas, fight, seat, scene.fair)
            die = INITIATIVE_DIE if fight.attacker is None else fighter.die
            if seat in scene.tumbling:
                canvas.tumble(
                    f"large_d{die}", mirror(seat, DIE_X + 1), _DIE_Y + 7, beat.frame + seat
                )
            elif roll := fight.rolled[seat]:
                face_off.die(canvas, seat, _DIE_Y, roll, beat, lost=False)
            else:
                _prompt(canvas, seat, fighter, scene.real_dice, beat.wanted)
                if scene.real_dice:
                    canvas.put(f"d{die}", mirror(seat, 54), _DIE_Y)
    if sword is not None and not blow.cue:
        canvas.stamp("long_sword", mirror(sword, 18), 46, flipped=bool(sword))
    if fight.starred and fight.attacker is not None:
        canvas.over("lucky_star", mirror(fight.attacker, 8), _ARROW_Y + 1)
    elif scene.fair and fight.may_use_star and not (scene.tumbling or blow.in_the_air):
        way = ["star_key"] if Button.UP in scene.missing else ["small_advantage", "luck"]
        offer = side_by_side([sprite(name) for name in way], gap=1)
        canvas.over(offer, mirror(fight.attacker or 0, offer.width // 2 + 1), _ARROW_Y - 2)
    return _spots(canvas, fight, beat)


def _spots(canvas: Canvas, fight: Fight, beat: Beat) -> Spots:
    """The armed arrow goes on the portrait of whoever will get it, once that is known."""
    seat = fight.favoured
    if seat is None or not beat.armed:
        return Spots()
    x = mirror(seat, 6) - seat
    canvas.fill((x - 7, _ARROW_Y - 7, 15, 15), lit=False)
    return Spots(armed=(x, _ARROW_Y))


@paint.register
def _win(scene: WinScene, canvas: Canvas, beat: Beat) -> Spots:
    fight = scene.fight
    last, winner = fight.last, fight.winner
    assert last is not None
    assert winner is not None
    cheering = beat.cue in (Cue.WIN, Cue.LOSE)
    if cheering and beat.frame < LAST_BLOW_FRAMES:
        _exchange(canvas, fight, last, beat, scene.fair)
        return Spots()

    frame = beat.frame - LAST_BLOW_FRAMES if cheering else 0
    hop = frame // 3 % 2 * 2
    up, down = mirror(winner, PORTRAIT_X), mirror(1 - winner, PORTRAIT_X)
    if beat.cue is Cue.WIN:
        fireworks(canvas, _FIREWORKS, frame)
    _score(canvas, scene.tally, last, 34 if beat.cue is Cue.WIN else 22, beat)
    if not cheering:
        _press_next(canvas, fight, False, beat._replace(cue=None))
    canvas.put("crown", up, 7 - hop)
    canvas.put(doubled(fight.fighters[winner].portrait), up, _PORTRAIT_Y - hop)
    canvas.sparkles(((mirror(winner, 3), 4), (mirror(winner, 29), 5)), frame)
    figures.large(canvas, fight.fighters[1 - winner], down, _PORTRAIT_Y, doze=frame)
    canvas.text(called(fight.fighters[winner]), (WIDTH - 48) * winner, 50, 48, winner)
    if scene.next_monster:
        canvas.put("next", 102, 58)
        canvas.put(scene.next_monster.portrait, 118, 56)
    return Spots()


def triumph_frame(win: Scene, canvas: Canvas, beat: Beat) -> int | None:
    """The frame of a triumph's own animation, or None while it draws the last blow of `win`."""
    if beat.cue is not Cue.TRIUMPH:
        return 0
    if beat.frame >= LAST_BLOW_FRAMES:
        return beat.frame - LAST_BLOW_FRAMES
    paint(win, canvas, beat._replace(cue=Cue.WIN))
    return None


def _score(canvas: Canvas, tally: tuple[int, int], last: Exchange, y: int, beat: Beat) -> None:
    for seat in SEATS:
        wins = numeral("medium", min(tally[seat], 99))
        canvas.over(wins, mirror(seat, 59 - (wins.width + 1) // 2), y)
    canvas.fill((CENTRE - 2, y - 1, 4, 2))
    for seat, roll in enumerate(() if beat.covered else last.rolls):
        canvas.over(digits(roll.kept), mirror(seat, 50), y + 15)
        canvas.put("sword", CENTRE, y + 15)
        if roll.dropped and roll.favour:
            canvas.put(signs.dropped(roll.favour, roll.dropped), mirror(seat, 47), y + 25)


def _exchange(canvas: Canvas, fight: Fight, last: Exchange, beat: Beat, fair: bool) -> None:
    blow = Blow.at(beat)
    for seat in SEATS:
        _fighter(canvas, fight, seat, fair, blow, attacking=seat == last.attacker)
    if last.attacker is not None:
        blow.draw(canvas, last.attacker, _PORTRAIT_Y)
        if not blow.in_the_air:
            defender = 1 - last.attacker
            roll = last.rolls[defender] if last.rolls else None
            small = _asks_for_a_die(beat)
            y = _SIGN_Y - 3 if small else _SIGN_Y + 1
            face_off.verdict(canvas, defender, y, roll, hit=last.hit, small=small)
    for seat, fighter in zip(SEATS, fight.fighters, strict=True):
        sides = INITIATIVE_DIE if last.attacker is None else fighter.die
        rolled = last.rolls[seat] if last.rolls else sides
        face_off.die(canvas, seat, _DIE_Y, rolled, beat, lost=last.won_by == 1 - seat)
    if last.won_by is None:
        canvas.fill((CENTRE - 1, 13, 1, 22))
        canvas.put("small_tie" if beat.wanted else "redo", CENTRE, _SIGN_Y - 3 * bool(beat.wanted))
    elif last.tie:
        face_off.tie(canvas, last.won_by, _DIE_Y)


def _fighter(
    canvas: Canvas,
    fight: Fight,
    seat: int,
    fair: bool,
    blow: Blow = STILL,
    *,
    attacking: bool = False,
) -> None:
    who = fight.fighters[seat]
    canvas.text(called(who), 72 * seat, 0, 56, seat)
    x = mirror(seat, PORTRAIT_X + blow.lean(attacking=attacking))
    figures.large(canvas, who, x, _PORTRAIT_Y, doze=blow.doze)
    width = _HEARTS_WIDTH - _STAR_ROOM * fair
    if fair and fight.stars[seat]:
        canvas.put("luck", mirror(seat, _HEARTS_WIDTH - 5) - seat, 58)
    area = ((WIDTH - width) * seat, 53, width, 11)
    hearts(canvas, who.hearts, who.max_hearts, area, seat, crack=None if attacking else blow.crack)


def _prompt(
    canvas: Canvas, seat: int, fighter: Fighter, real_dice: bool, wanted: Wanted | None
) -> None:
    """A seat's button or the die that it drops, or the die that the box rolls for a monster."""
    if real_dice:
        canvas.put(signs.if_wins(BIG_BUTTONS[seat]), mirror(seat, 40), _DIE_Y)
    elif wanted and wanted.ask and fighter.side is Side.GOOD:
        if wanted.ask.who == fighter.id:
            sign = signs.drop(wanted)
            x = mirror(seat, 34 + sign.width // 2)
            canvas.put(sign, x, _DIE_Y + 2)
            canvas.text(die_name(wanted.ask.die), x - 9, 35, 18)
    else:
        picture = f"d{fighter.die}" if fighter.side is Side.BAD else f"{BIG_BUTTONS[seat]}_button"
        canvas.put(picture, mirror(seat, DIE_X - 1), _DIE_Y + 1)


def _asks_for_a_die(beat: Beat) -> bool:
    """Not until the blow has played out, since there is no room for both."""
    return beat.wanted is not None and beat.cue is None


def _press_next(canvas: Canvas, fight: Fight, real_dice: bool, beat: Beat) -> None:
    if beat.wanted and (roller := beat.wanted.roller):
        if _asks_for_a_die(beat):
            seat = int(roller.id == fight.fighters[RIGHT].id)
            dice = signs.dice(beat.wanted)
            canvas.over(roller.portrait, mirror(seat, 55), _FOOT_Y)
            canvas.over(dice, mirror(seat, 65 + dice.width // 2), _FOOT_Y)
    elif real_dice:
        for seat in SEATS:
            canvas.put(signs.if_wins(BIG_BUTTONS[seat]), mirror(seat, 57), _PRESS_Y - 2)
    else:
        players = (BIG_BUTTONS[n] for n in SEATS if fight.fighters[n].side is Side.GOOD)
        canvas.put(signs.press(*players), CENTRE, _PRESS_Y)
