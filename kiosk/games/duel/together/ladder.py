"""Where two children are on the ladder, and who is in their fight."""

from dataclasses import replace

from kiosk.games.daughters.own_buttons.turns import Help
from kiosk.games.daughters.state import State as BattleState
from kiosk.games.duel.state import State, Together, line_up
from kiosk.games.duel.together.monsters import monster
from kiosk.party import Party
from kiosk.rules.daughters.abilities import HEALING_HUG
from kiosk.rules.daughters.battle import Battle, could_use
from kiosk.rules.daughters.combat import Fighter, Side
from kiosk.rules.dice import DICE


def together(state: State) -> Together:
    assert state.together, "Duel hands over only while Together is on"
    return state.together


def to_play(state: State) -> BattleState:
    """The fight for Battle's actions, with Duel's moment and its choice of real dice."""
    return replace(together(state).fight, moment=state.moment, real_dice=state.real_dice)


def fighters(state: State, party: Party) -> tuple[Fighter, Fighter, Fighter]:
    """Sun's child, moon's child and the monster, if the fight began now."""
    children = line_up(state, party)
    return (*children, monster(together(state).monster, children))


def before_next_fight(state: State) -> State:
    """The next monster up after a win, the spider after the dragon, or else the same again."""
    die, battle = together(state).monster, together(state).fight.battle
    if battle and battle.winner is Side.GOOD:
        die = DICE[(DICE.index(die) + 1) % len(DICE)]
    return replace(state, together=Together(die))


def hug_on_offer(battle: Battle) -> Help | None:
    """Only for a friend who is down, so that the fight's one hug is never spent too soon."""
    down = (who for who in could_use(battle, HEALING_HUG) if not battle[who].standing)
    return next((Help(who, HEALING_HUG) for who in down), None)
