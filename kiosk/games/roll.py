"""Roll: one press, one huge number."""

from dataclasses import dataclass

from kiosk.games.game import Cue, Item, Outcome, Scene, Table, View
from kiosk.panel import BIG_BUTTONS, DIE_BUTTONS, Button
from kiosk.party import Party
from kiosk.rules.daughters.checks import CHECK_DIE, Band, band
from kiosk.rules.dice import Roll

NAME = "roll"
_BAND_CUES = {Band.SPECTACULAR: Cue.SPECTACULAR, Band.CATASTROPHE: Cue.CATASTROPHE}


@dataclass(frozen=True, slots=True)
class State:
    moment: int = 0
    last: Roll | None = None


@dataclass(frozen=True, slots=True)
class WelcomeScene(Scene):
    pass


@dataclass(frozen=True, slots=True)
class TumbleScene(Scene):
    die: int
    count: int


@dataclass(frozen=True, slots=True)
class RollScene(Scene):
    roll: Roll
    band: Band | None


def start() -> State:
    return State()


def press(state: State, button: Button, table: Table) -> Outcome[State] | None:
    if button in DIE_BUTTONS:
        return throw(state.moment, DIE_BUTTONS[button], table)
    if button in BIG_BUTTONS:
        return throw(state.moment, state.last.die if state.last else CHECK_DIE, table)
    return None


def throw(moment: int, die: int, table: Table) -> Outcome[State]:
    roll = table.roll(moment, "table", die, table.armed, "roll", None)
    meaning = _band(roll)
    return Outcome(
        State(moment + 1, roll),
        _BAND_CUES.get(meaning, Cue.ROLL) if meaning else Cue.ROLL,
        (roll,),
        spends_armed=True,
        tumble=TumbleScene(die, len(roll.faces)),
    )


def due(state: State) -> Button:
    return Button.SUN


def menu(state: State, party: Party) -> tuple[Item[State], ...]:
    return ()


def view(state: State, party: Party) -> View:
    roll = state.last
    if roll is None:
        return View(WelcomeScene(), "Press a die to roll it.")
    say = f"d{roll.die}: {roll.kept}"
    if roll.favour:
        say += f" with {roll.favour}, dropping {roll.dropped}"
    meaning = _band(roll)
    if meaning:
        say += f". {meaning.capitalize()}"
    return View(RollScene(roll, meaning), say + ".")


def _band(roll: Roll) -> Band | None:
    return band(roll.kept) if roll.die == CHECK_DIE else None
