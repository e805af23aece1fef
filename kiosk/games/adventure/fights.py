"""A fight in a story. Battle plays it, and each child presses for their own rolls."""

from dataclasses import replace

from kiosk.games.adventure import monsters, travel
from kiosk.games.adventure.place import Place
from kiosk.games.adventure.state import State
from kiosk.games.daughters.battle import setup
from kiosk.games.daughters.battle.roster import line_up
from kiosk.games.daughters.own_buttons import turns
from kiosk.games.daughters.own_buttons.outcomes import with_monster_stickers, with_state
from kiosk.games.daughters.own_buttons.turns import Help
from kiosk.games.daughters.state import State as BattleState
from kiosk.games.daughters.state import after_battle, sleep, with_hearts
from kiosk.games.outcome import Outcome, Table
from kiosk.panel import Button
from kiosk.rules.daughters import battle as rules
from kiosk.rules.daughters.abilities import Benefit
from kiosk.rules.daughters.battle import Battle
from kiosk.rules.daughters.combat import Side
from kiosk.shelf import worded
from kiosk.story import Fight

MOST_DEFEATS = 3


def start(place: Place, fight: Fight, table: Table) -> Outcome[State]:
    # An edit of the party can leave a hero with fewer hearts than they had lost.
    place = place.marked(heroes=_awake(place, place.mark.heroes))
    guests = monsters.line_up(fight, [each.fighter for each in place.players])
    heroes = replace(place.heroes, guests=guests)
    combatants = line_up(heroes, place.party)
    return as_adventure(place, setup.start(heroes, combatants, place.table(table)))


def press(place: Place, battle: Battle, button: Button, table: Table) -> Outcome[State] | None:
    help = help_on_offer(place, battle)
    outcome = turns.press(place.mark.heroes, battle, button, help, place.table(table))
    if outcome is None:
        return None
    if help and isinstance(help.by, str) and not outcome.rolls:
        place = place.without(help.by)
    return as_adventure(place, outcome)


def help_on_offer(place: Place, battle: Battle) -> Help | None:
    """On a hero's own turn, for the worst off of those who snooze or are on their last heart."""
    actor = battle[battle.actor]
    if not actor.hero:
        return None
    hurt = rules.hurt(battle, (*battle.friends(), battle.actor))
    needy = (who for who in hurt if battle[who].fighter.hearts <= 1)
    for who in sorted(needy, key=lambda who: battle[who].fighter.hearts):
        for ability in actor.abilities:
            if ability.effect is Benefit.HEAL and who in rules.could_use(battle, ability):
                return Help(who, ability)
        for thing in place.mark.bag:
            if thing in place.story.foods:
                return Help(who, thing, worded(place.mark.story, thing))
    return None


def go_on(place: Place, battle: Battle, table: Table) -> Outcome[State]:
    heroes = place.mark.heroes
    if battle.winner is Side.GOOD:
        heroes = _awake(place, after_battle(heroes))
        return travel.take(place.marked(heroes=heroes, defeats=0), 0, table)
    place = place.marked(heroes=sleep(heroes).state)
    if len(place.ways) > 1 or lets_pass(place):
        return travel.take(place.marked(defeats=0), 1, table)
    return travel.go_back(place.marked(defeats=place.mark.defeats + 1), table)


def lets_pass(place: Place) -> bool:
    """Whether a loss now takes the winners' link, so that no fight is too hard to get past."""
    return len(place.ways) < 2 and place.mark.defeats + 1 >= MOST_DEFEATS


def as_adventure(place: Place, outcome: Outcome[BattleState]) -> Outcome[State]:
    """One of Battle's outcomes, as the adventure's."""
    place = place.marked(heroes=replace(outcome.state, guests=(), sitting_out=()))
    battle = outcome.state.battle
    if battle and battle.winner is Side.GOOD:
        place = place.with_stickers(with_monster_stickers(place.state.stickers, battle))
    return with_state(outcome, place.saved(rolled=bool(outcome.rolls)))


def _awake(place: Place, heroes: BattleState) -> BattleState:
    for each in place.players:
        if not each.fighter.hearts:
            heroes = with_hearts(heroes, place.party, each.fighter, 1)
    return heroes
