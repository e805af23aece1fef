"""Throwing a handful."""

from dataclasses import replace

from kiosk.games.cues import Cue
from kiosk.games.outcome import Outcome, Table
from kiosk.games.roll.handfuls.counting import asks
from kiosk.games.roll.state import Handful, State
from kiosk.games.roll.view import TumbleScene


def throw(state: State, handful: Handful, table: Table, key: str) -> Outcome[State]:
    # The first die shares a plain roll's key, so undoing one and choosing a handful is no reroll.
    rolls = tuple(
        table.roll(state.moment, f"{key} {n}" if n else key, ask)
        for n, ask in enumerate(asks(handful, table.armed))
    )
    first = rolls[0]
    after = replace(state, moment=state.moment + 1, last=first, added=rolls[1:], picked=None)
    tumble = TumbleScene(first.die, len(first.faces), handful.thrown)
    return Outcome(after, Cue.ROLL, rolls, spends_armed=bool(first.reasons), tumble=tumble)
