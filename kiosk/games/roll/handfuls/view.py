"""A handful as a scene and words."""

from dataclasses import dataclass

from kiosk.games.roll.handfuls.counting import total
from kiosk.games.roll.state import D100, Handful
from kiosk.games.roll.view import Foot
from kiosk.games.view import Scene, View
from kiosk.games.words import called_out, die_name, rolled
from kiosk.messages import OrAloud, Text, listed, msg, sentences
from kiosk.rules.dice import Roll


@dataclass(frozen=True, slots=True)
class HandfulScene(Scene):
    handful: Handful
    rolls: tuple[Roll, ...]
    foot: Foot


def view(handful: Handful, rolls: tuple[Roll, ...], foot: Foot) -> View:
    words = _d100 if handful.is_d100 else _added_up
    say = OrAloud(words(handful, rolls), called_out(total(handful, rolls)))
    return View(HandfulScene(handful, rolls, foot), say, rolls=rolls)


def name(handful: Handful) -> Text:
    """Of a handful whose dice are all alike."""
    plus = handful.plus
    if plus:
        form = msg("{count}{die}+{number}") if plus > 0 else msg("{count}{die}-{number}")
    else:
        form = msg("{count}{die}")
    return form.given(count=len(handful.dice), die=die_name(handful.dice[0]), number=abs(plus))


def modifier_picture(plus: int) -> str:
    return f"{'minus' if plus < 0 else 'plus'}+medium_{abs(plus)}"


def _added_up(handful: Handful, rolls: tuple[Roll, ...]) -> Text:
    parts = [msg("{die}: {face}", die=die_name(each.die), face=rolled(each)) for each in rolls]
    if plus := handful.plus:
        form = msg("plus {number}") if plus > 0 else msg("minus {number}")
        parts.append(form.given(number=abs(plus)))
    return msg("{total} in all ({dice}).", total=total(handful, rolls), dice=listed(parts))


def _d100(handful: Handful, rolls: tuple[Roll, ...]) -> Text:
    tens, ones = (each.kept for each in rolls)
    result = total(handful, rolls)
    said = msg("d100: {total} (tens: {tens}, ones: {ones}).", total=result, tens=tens, ones=ones)
    if result == D100:
        return sentences(said, msg("Two 10s make 100."))
    return sentences(said, msg("A 10 counts as 0.") if 10 in (tens, ones) else "")
