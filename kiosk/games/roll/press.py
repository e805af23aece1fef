"""What the buttons and the menu do in Roll."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from kiosk.games.cues import FUMBLES, Cue
from kiosk.games.menu import Item, Menu, submenu
from kiosk.games.naming import as_item
from kiosk.games.outcome import Outcome, Table
from kiosk.games.roll.state import Handful, State
from kiosk.games.roll.view import TumbleScene, meaning_of, roller
from kiosk.games.skills import skill_menu
from kiosk.messages import msg
from kiosk.panel import BIG_BUTTONS, DIE_BUTTONS, Button, has_dice
from kiosk.party import Hero, Party
from kiosk.rules.daughters.checks import Band, skill_check
from kiosk.rules.dice import DICE, Ask, Reason, Roll, armed_reasons

_BUTTONS, _TRAY = "table", "tray"
"""The rollers that faces are remembered under. The tray has its own, or a face that the box threw
before an undo would take the place of a real die."""


def press(state: State, button: Button, table: Table) -> Outcome[State] | None:
    if button in DIE_BUTTONS:
        die = DIE_BUTTONS[button]
    elif button in BIG_BUTTONS and has_dice(table.party.elsewhere.missing):
        return _again(replace(state, picked=None), table)
    elif button is Button.MOON:
        following = DICE[(DICE.index(state.die) + 1) % len(DICE)]
        return Outcome(replace(state, picked=following, shows_chosen=False))
    elif button is Button.SUN:
        return _again(state, table)
    else:
        return None
    return throw_die(state, die, table)


def _again(state: State, table: Table) -> Outcome[State]:
    if not state.picked:
        last = state.last
        if handful := state.handful:
            return _throw_handful(state, handful, table)
        if last and last.skill and (hero := roller(last, table.party)):
            return _check(state, hero, last.skill, table)
    return throw_die(state, state.die, table)


def throw_die(state: State, die: int, table: Table, key: str = _BUTTONS) -> Outcome[State]:
    """One die, with whatever is armed."""
    return _throw(state, Ask(die, reasons=armed_reasons(table.armed)), table, key)


def _throw(state: State, ask: Ask, table: Table, key: str = _BUTTONS) -> Outcome[State]:
    roll = table.roll(state.moment, key, ask)
    tumble = TumbleScene(ask.die, len(roll.faces))
    after = State(state.moment + 1, roll, chosen=state.chosen)
    return Outcome(after, cue(roll, state.moment), (roll,), spends_armed=True, tumble=tumble)


def throw_landed(state: State, dice: Sequence[int], table: Table) -> Outcome[State]:
    """Adds up the dice in the tray. Two alike are one roll instead, if up or down is armed."""
    if len(dice) == 1 or (table.armed and len(dice) == 2 and dice[0] == dice[1]):
        return throw_die(state, dice[0], table, _TRAY)
    return _throw_handful(replace(state, shows_chosen=False), Handful(tuple(dice)), table, _TRAY)


def _throw_handful(
    state: State, handful: Handful, table: Table, key: str = _BUTTONS
) -> Outcome[State]:
    from kiosk.games.roll.handfuls import press as handfuls

    return handfuls.throw(state, handful, table, key)


def _choose(state: State, handful: Handful, table: Table) -> Outcome[State]:
    state = replace(state, chosen=handful, shows_chosen=True)
    if len(handful.thrown) == 1 and not handful.plus:
        return throw_die(state, handful.dice[0], table)
    return _throw_handful(state, handful, table)


def cue(roll: Roll, moment: int) -> Cue:
    meaning = meaning_of(roll)
    if meaning is Band.CATASTROPHE:
        return FUMBLES[moment % len(FUMBLES)]
    return Cue.SPECTACULAR if meaning is Band.SPECTACULAR else Cue.ROLL


def menu(state: State, party: Party) -> tuple[Item[State], ...]:
    def skills_of(hero: Hero) -> Item[State]:
        opens = partial(
            skill_menu, party, hero.strength, hero.weakness, partial(_check, state, hero)
        )
        id, label, picture = as_item(hero)
        note = "+why_inspired" if hero.id in party.elsewhere.inspired else ""
        return Item(id, label, picture + note, opens=opens)

    return (submenu("check", msg("Skill check"), "d20", map(skills_of, party.heroes)),)


def more(state: State, party: Party) -> tuple[Item[State], ...]:
    def opens() -> Menu[State]:
        from kiosk.games.roll.handfuls.menu import dice_menu

        return dice_menu(state.chosen, partial(_choose, state))

    return (Item("handful", msg("Handful"), "handful", opens=opens),)


def _check(state: State, hero: Hero, skill: str, table: Table) -> Outcome[State]:
    """An Inspiration only adds its reason here. box/inspiration.py sees that, and spends it."""
    reasons = armed_reasons(table.armed)
    if hero.id in table.party.elsewhere.inspired:
        reasons += (Reason.INSPIRED,)
    ask = skill_check(hero.fighter(), skill, hero.strength, hero.weakness, reasons)
    return _throw(state, ask, table)
