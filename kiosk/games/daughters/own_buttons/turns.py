"""Whose button is due, and what the two big buttons do."""

from dataclasses import dataclass, replace

from kiosk.games.daughters.battle import actions
from kiosk.games.daughters.battle.scenes import TurnScene
from kiosk.games.daughters.own_buttons.scenes import FightScene
from kiosk.games.daughters.state import BattleEvent, State
from kiosk.games.outcome import Outcome, Table
from kiosk.games.real_dice import called_faces
from kiosk.messages import Text
from kiosk.panel import BIG_BUTTONS, Button
from kiosk.rules.daughters.abilities import Ability
from kiosk.rules.daughters.battle import Action, Battle, Plan, feed
from kiosk.rules.daughters.combat import Side


@dataclass(frozen=True, slots=True)
class Help:
    """A heart for `who`, instead of the actor's attack."""

    who: int
    by: Ability | str
    """An ability, or a food."""
    called: Text = ""
    """The food, in the box's language."""


def button_of(seat: int) -> Button:
    return BIG_BUTTONS[seat % 2]


def other_button(button: Button) -> Button:
    return Button.MOON if button is Button.SUN else Button.SUN


def roller(battle: Battle) -> tuple[int, Button | None]:
    """The good guy who attacks or defends next, and their button. An ally has none."""
    who = battle.actor if battle[battle.actor].fighter.side is Side.GOOD else battle.target
    return who, button_of(who) if battle[who].hero else None


def press(
    state: State, battle: Battle, button: Button, help: Help | None, table: Table
) -> Outcome[State] | None:
    """None for a button that has nothing to do."""
    own = roller(battle)[1]
    if state.real_dice and not help:
        return _call(state, battle, button, table)
    if button not in BIG_BUTTONS:
        return None
    # With real dice no button is free to choose help, so it is always given.
    if state.real_dice or own not in (button, None):
        return _give(state, battle, help) if help else None
    outcome = actions.attempt(state, battle, Plan(), table)
    assert isinstance(outcome.tumble, TurnScene)
    return replace(outcome, tumble=FightScene(outcome.tumble))


def _call(state: State, battle: Battle, button: Button, table: Table) -> Outcome[State] | None:
    """A child's own button says that they won, and the other that the monster did."""
    if roller(battle)[1] is Button.MOON and button in BIG_BUTTONS:
        button = other_button(button)
    called = called_faces(button)
    return called and actions.call(state, battle, called, table)


def _give(state: State, battle: Battle, help: Help) -> Outcome[State]:
    if isinstance(help.by, Ability):
        return actions.use(state, battle, help.by, help.who)
    event = BattleEvent(Action.FOOD, battle.actor, help.who)
    return actions.done(state, feed(battle, help.who), event)
