"""A skill check, and the cheer that can come before it."""

from dataclasses import replace

from kiosk.games.adventure import travel
from kiosk.games.adventure.place import Place
from kiosk.games.adventure.state import Helped, State
from kiosk.games.cues import BLOW_SECONDS, Cue
from kiosk.games.daughters.state import status, with_status
from kiosk.games.outcome import Outcome, Table
from kiosk.games.roll.press import cue
from kiosk.games.roll.view import TumbleScene
from kiosk.party import key
from kiosk.rules.daughters.abilities import Ability, Benefit, Per
from kiosk.rules.daughters.battle import Combatant
from kiosk.rules.daughters.contests import ask_skill


def roll(place: Place, skill: str, table: Table) -> Outcome[State]:
    (hero, _), moment = place.whose_turn, place.state.moment
    rolled = table.roll(moment, "check", ask_skill(hero, skill, table.armed))
    place = place.marked(
        heroes=with_status(place.mark.heroes, hero.fighter.id, inspired=False),
        roll=rolled,
        unlucky=rolled.kept < table.party.house_rules.good_roll,
    )
    return Outcome(
        place.saved(rolled=True),
        cue(rolled, moment),
        (rolled,),
        spends_armed=True,
        tumble=TumbleScene(rolled.die, len(rolled.faces)),
        hold=BLOW_SECONDS,
    )


def go_on(place: Place, table: Table) -> Outcome[State]:
    return travel.take(place, place.mark.unlucky, table)


def cheerer(place: Place) -> tuple[Combatant, Ability] | None:
    """A friend who can cheer. A cheer comes once a day, so it is kept for when it is needed."""
    hero, _ = place.whose_turn
    if hero.inspired or not (place.mark.unlucky or hero.weakness == place.passage.check):
        return None
    players = place.players
    seat = players.index(hero)
    # The next player first, since the other button is theirs.
    for friend in (*players[seat + 1 :], *players[:seat]):
        for ability in friend.abilities:
            cheers = ability.effect is Benefit.ADVANTAGE and ability.per is Per.DAY
            if cheers and friend.can_use(ability):
                return friend, ability
    return None


def cheer(place: Place, friend: Combatant, ability: Ability) -> Outcome[State]:
    heroes, giver, hero = place.mark.heroes, friend.fighter.id, place.whose_turn[0].fighter.id
    heroes = with_status(heroes, giver, spent=(*status(heroes, giver).spent, key(ability.name)))
    state = place.marked(heroes=with_status(heroes, hero, inspired=True)).saved()
    return Outcome(replace(state, helped=Helped(hero, giver)), Cue.CHEER, hold=BLOW_SECONDS)
