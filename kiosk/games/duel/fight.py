"""What the presses of a duel do."""

from dataclasses import replace

from kiosk.games.duel.state import (
    LEFT,
    RIGHT,
    SEATS,
    Exchange,
    Fight,
    State,
    facing,
    line_up,
    next_set_up,
    seated,
)
from kiosk.games.duel.view import BLOW_SECONDS, FightScene
from kiosk.games.game import Cue, Outcome, Table
from kiosk.panel import BIG_BUTTONS, DIE_BUTTONS, Button
from kiosk.rules.daughters.combat import INITIATIVE_DIE, beats
from kiosk.rules.dice import Roll

WIN_SECONDS = 2.0


def press(state: State, button: Button, table: Table) -> Outcome[State] | None:
    if button in BIG_BUTTONS:
        return _roll(state, BIG_BUTTONS.index(button), table)
    if button in DIE_BUTTONS and not state.under_way:
        die = DIE_BUTTONS[button]
        again = die == state.monster and state.fight is None
        return Outcome(facing(state, None if again else die))
    return None


def due(state: State) -> Button:
    if state.fight is None:
        return Button.SUN
    waiting = (seat for seat in _rolling_order(state.fight) if not state.fight.rolled[seat])
    return BIG_BUTTONS[next(waiting)]


def _rolling_order(fight: Fight) -> tuple[int, int]:
    return (RIGHT, LEFT) if fight.attacker == RIGHT else SEATS


def _roll(state: State, seat: int, table: Table) -> Outcome[State]:
    fight = state.fight
    floor = None
    if fight is None or fight.winner is not None:
        state = next_set_up(state)
        fight = Fight(line_up(state, table.party))
    elif _after_first_press(fight, state):
        # Not at the first press: a stray one after a win can still be taken back.
        floor = replace(state, fight=None, moment=state.moment - (fight.last is not None))
    if fight.rolled[seat]:
        return Outcome(state, Cue.NOPE)

    rollers = _rolling_order(fight) if state.monster else (seat,)
    # The box never gets the advantage that a child armed.
    favoured = LEFT if state.monster and fight.attacker is not None else fight.attacker
    rolls = {roller: _die(state, fight, roller, roller == favoured, table) for roller in rollers}
    left, right = (rolls.get(each, fight.rolled[each]) for each in SEATS)
    if left and right:
        outcome = _settle(state, fight, (left, right))
    else:
        outcome = Outcome(replace(state, fight=replace(fight, rolled=(left, right))), Cue.ROLL)
    return replace(
        outcome,
        rolls=tuple(rolls.values()),
        spends_armed=favoured in rollers,
        tumble=FightScene(fight, rollers),
        undo_floor=floor,
    )


def _after_first_press(fight: Fight, state: State) -> bool:
    return fight.last is None or (state.monster is not None and fight.last.attacker is None)


def _die(state: State, fight: Fight, seat: int, favoured: bool, table: Table) -> Roll:
    fighter = fight.fighters[seat]
    if fight.attacker is None:
        die, why = INITIATIVE_DIE, "initiative"
    else:
        die, why = fighter.die, "attack" if seat == fight.attacker else "defend"
    favour = table.armed if favoured else None
    return table.roll(state.moment, BIG_BUTTONS[seat], die, favour, why, fighter.name)


def _settle(state: State, fight: Fight, rolls: tuple[Roll, Roll]) -> Outcome[State]:
    fighters, attacker = fight.fighters, fight.attacker
    state = replace(state, moment=state.moment + 1)

    def wins(seat: int) -> bool:
        other = 1 - seat
        return beats(rolls[seat].kept, fighters[seat].side, rolls[other].kept, fighters[other].side)

    if attacker is None:
        first = next(filter(wins, SEATS), None)
        fight = Fight(fighters, first, last=Exchange(rolls, None, first))
        return Outcome(replace(state, fight=fight), Cue.ROLL, hold=BLOW_SECONDS)

    defender = 1 - attacker
    exchange = Exchange(rolls, attacker, attacker if wins(attacker) else defender)
    if exchange.hit:
        fighters = seated(fighters, defender, fighters[defender].gains(-1))
    state = replace(state, fight=Fight(fighters, defender, last=exchange))
    if fighters[defender].hearts:
        return Outcome(state, Cue.HIT if exchange.hit else Cue.BLOCK, hold=BLOW_SECONDS)
    state = replace(state, tally=seated(state.tally, attacker, state.tally[attacker] + 1))
    monster_won = state.monster is not None and attacker == RIGHT
    return Outcome(state, Cue.LOSE if monster_won else Cue.WIN, hold=WIN_SECONDS)
