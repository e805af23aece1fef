"""Roll as scenes and words."""

from dataclasses import dataclass
from typing import NamedTuple

from kiosk.games.naming import called
from kiosk.games.roll.state import State
from kiosk.games.view import Scene, View
from kiosk.games.words import BANDS, called_out, die_name, rolled
from kiosk.messages import OrAloud, Term, msg, sentences
from kiosk.panel import BIG_BUTTONS, DIE_BUTTONS, Button, has_dice
from kiosk.party import Hero, Party
from kiosk.rules.daughters.checks import CHECK_DIE, Band, band
from kiosk.rules.dice import Roll


@dataclass(frozen=True, slots=True)
class WelcomeScene(Scene):
    frames = 96
    dice: tuple[int, ...]
    """Those that have a button."""


@dataclass(frozen=True, slots=True)
class PickScene(Scene):
    die: int


class Foot(NamedTuple):
    """What the foot of a roll's screen points to."""

    buttons: tuple[Button, ...] = BIG_BUTTONS
    steps: bool = False
    """Only sun rolls again, and moon steps to the next die."""


_EITHER_BUTTON = Foot()


@dataclass(frozen=True, slots=True)
class TumbleScene(Scene):
    die: int
    count: int
    handful: tuple[int, ...] = ()
    """The dice that tumble together, if they are a handful."""


@dataclass(frozen=True, slots=True)
class RollScene(Scene):
    roll: Roll
    band: Band | None
    portrait: str | None = None
    foot: Foot = _EITHER_BUTTON


def view(state: State, party: Party) -> View:
    missing = party.elsewhere.missing
    steps = not has_dice(missing)
    if steps and (state.picked or state.last is None):
        return _picking(state.die)
    if state.last is None:
        say, drop = msg("Press a die to roll it."), msg("Drop a die down the tower, or press one.")
        dice = tuple(die for button, die in DIE_BUTTONS.items() if button not in missing)
        return View(WelcomeScene(dice), say, rolls=(), say_for_a_drop=drop)
    return _result(state, party, Foot(steps=steps))


def _picking(die: int) -> View:
    say = msg("{die}. Press the sun button to roll it, or the moon button for another die.")
    drop = msg("Drop a die down the tower, or press the sun button to roll a {die}.")
    name = die_name(die)
    return View(PickScene(die), say.given(die=name), rolls=(), say_for_a_drop=drop.given(die=name))


def side_roll(roll: Roll, added: tuple[Roll, ...], party: Party, unlit: tuple[Button, ...]) -> View:
    """A die that was pressed, or dice that were dropped, in another game.

    The big buttons do not roll it again. On a box without lamps the foot shows `unlit`, the buttons
    that the game would have lit.
    """
    return _result(State(last=roll, added=added), party, Foot(unlit))


def _result(state: State, party: Party, foot: Foot) -> View:
    if handful := state.handful:
        from kiosk.games.roll.handfuls import view as handfuls

        return handfuls.view(handful, state.rolls, foot)
    (roll,) = state.rolls
    meaning, hero = meaning_of(roll), roller(roll, party)
    if roll.skill:
        name, skill = called(hero) if hero else roll.by or "", Term("skill", roll.skill)
        result = msg("{name}, {skill}: {result}.", name=name, skill=skill, result=rolled(roll))
    else:
        result = msg("{die}: {result}.", die=die_name(roll.die), result=rolled(roll))
    say = sentences(OrAloud(result, called_out(roll.kept)), BANDS[meaning] if meaning else "")
    return View(RollScene(roll, meaning, hero.portrait if hero else None, foot), say, rolls=(roll,))


def roller(roll: Roll, party: Party) -> Hero | None:
    return next((hero for hero in party.heroes if hero.id == roll.who), None)


def meaning_of(roll: Roll) -> Band | None:
    return band(roll.kept) if roll.die == CHECK_DIE else None
