"""Battle's screen, above a foot that has each button on its own side."""

from functools import lru_cache

from PIL import Image

from kiosk.games.daughters.battle.painters.ends import END_SPOTS, celebration, line_up
from kiosk.games.daughters.battle.painters.turn import turn
from kiosk.games.daughters.battle.scenes import EndScene, TurnScene
from kiosk.games.daughters.own_buttons.scenes import FightScene, Next, Offer
from kiosk.games.daughters.own_buttons.turns import other_button
from kiosk.games.view import Wanted
from kiosk.panel import BIG_BUTTONS, Button
from kiosk.rules.daughters.combat import Side
from kiosk.screen import figures, signs
from kiosk.screen.canvas import CENTRE, HEIGHT, WIDTH, Beat, Canvas, Spots, mirror
from kiosk.screen.painters import paint
from kiosk.screen.sprites import sprite

_TOP, _Y, _HERO_X = 47, 56, 30


@paint.register
def _fight(scene: FightScene, canvas: Canvas, beat: Beat) -> Spots:
    above = scene.above
    if isinstance(above, EndScene):
        if celebration(canvas, above, beat):
            _after(canvas, above)
        return END_SPOTS
    if isinstance(above, TurnScene):
        spots = turn(canvas, above, beat)
    else:
        spots = line_up(canvas, above, beat)
    canvas.image.paste(_foot(scene.next, beat.armed, beat.wanted), (0, _TOP))
    moon = scene.next is not None and scene.next.button is Button.MOON
    return Spots((mirror(moon, _hero_x(beat.wanted) + 15), _Y + 1), spots.trouble, spots.opening)


def _after(canvas: Canvas, scene: EndScene) -> None:
    canvas.put(signs.press(*BIG_BUTTONS), CENTRE, 56)
    if scene.battle.winner is Side.GOOD:
        canvas.put("sticker", 30, 53)
        canvas.put(scene.battle.fighters()[-1].portrait, 98, 53)
        canvas.draw.ellipse((87, 42, 108, 63), outline=255)


def _hero_x(wanted: Wanted | None) -> int:
    return signs.drop(wanted).width + 10 if wanted else _HERO_X


@lru_cache(maxsize=2)
def _foot(next: Next | None, armed: bool, wanted: Wanted | None) -> Image.Image:
    canvas = Canvas()
    figures.foot_line(canvas)
    if next and next.real_dice:
        _real_dice(canvas, next, armed)
    elif next:
        moon = next.button is Button.MOON
        sign = signs.drop(wanted) if wanted else signs.press(next.button or Button.SUN)
        canvas.put(sign, mirror(moon, sign.width // 2 + 1), _Y + (not wanted))
        figures.small(canvas, next.who, mirror(moon, _hero_x(wanted)), _Y)
        x = _hero_x(wanted) + signs.ARROW_ROOM * armed
        doing = "sword" if next.attacks else "small_shield"
        canvas.stamp(doing, mirror(moon, x + 15), _Y, flipped=moon)
        if next.offer and next.button:
            # A die to drop leaves no room for the hand.
            _offer(canvas, next.offer, other_button(next.button), hand=not wanted)
        else:
            figures.small(canvas, next.monster, mirror(moon, x + 30), _Y)
    return canvas.image.crop((0, _TOP, WIDTH, HEIGHT))


def _offer(canvas: Canvas, offer: Offer, button: Button, *, hand: bool) -> None:
    moon = button is Button.MOON
    sign = signs.press(button) if hand else sprite(f"small_{button}")
    canvas.put(sign, mirror(moon, sign.width // 2 + 1), _Y + 1)
    canvas.put(offer.picture, mirror(moon, sign.width + 10), _Y)
    figures.small(canvas, offer.who, mirror(moon, sign.width + 27), _Y)


def _real_dice(canvas: Canvas, next: Next, armed: bool) -> None:
    """Each side with its die, beside the button that says it won."""
    own = next.button or Button.SUN
    moon = own is Button.MOON
    figures.small(canvas, next.who, mirror(moon, _HERO_X), _Y)
    if next.offer:
        for seat, button in enumerate(BIG_BUTTONS):
            canvas.put(signs.press(button), mirror(seat, 10), _Y + 1)
        canvas.put(next.offer.picture, CENTRE, _Y)
        figures.small(canvas, next.offer.who, mirror(not moon, _HERO_X), _Y)
        return
    canvas.put(signs.if_wins(own), mirror(moon, 12), _Y)
    x = _HERO_X + signs.ARROW_ROOM * armed
    canvas.put(f"d{next.who.die}", mirror(moon, x + 17), _Y)
    if not armed:
        doing = "sword" if next.attacks else "small_shield"
        canvas.stamp(doing, CENTRE, _Y, flipped=moon)
    canvas.put(f"d{next.monster.die}", mirror(not moon, _HERO_X + 17), _Y)
    figures.small(canvas, next.monster, mirror(not moon, _HERO_X), _Y)
    canvas.put(signs.if_wins(other_button(own)), mirror(not moon, 12), _Y)
