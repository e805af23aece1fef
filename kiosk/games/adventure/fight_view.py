"""A story's fight as Battle shows and tells it, with each child's own button."""

from dataclasses import replace

from kiosk.games.adventure import fights
from kiosk.games.adventure.place import Place
from kiosk.games.daughters.battle import view as battle_view
from kiosk.games.daughters.battle.scenes import EndScene
from kiosk.games.daughters.battle.words import told
from kiosk.games.daughters.own_buttons.scenes import FightScene
from kiosk.games.daughters.own_buttons.view import GO_ON, LOST, WON, turn
from kiosk.games.daughters.state import afterwards
from kiosk.games.naming import called
from kiosk.games.view import View
from kiosk.messages import Text, msg, sentences
from kiosk.rules.daughters.battle import Battle
from kiosk.rules.daughters.combat import Side

_LET_PASS = msg("You have tried so hard that the monsters let you pass!")


def view(place: Place, battle: Battle) -> View:
    if battle.over:
        return _end(place, battle)
    shown = turn(place.mark.heroes, battle, place.party, fights.help_on_offer(place, battle))
    arrivals = _arrivals(place, battle)
    return replace(
        shown,
        say=sentences(arrivals, shown.say),
        say_for_a_drop=sentences(arrivals, shown.say_for_a_drop or ""),
    )


def _end(place: Place, battle: Battle) -> View:
    heroes = place.mark.heroes
    shown = battle_view.view(heroes, place.party)
    assert isinstance(shown.scene, EndScene)
    now = afterwards(heroes, battle, place.party)
    blows = (told(now, event) for event in heroes.events)
    won = battle.winner is Side.GOOD
    passing = _LET_PASS if not won and fights.lets_pass(place) else ""
    say = sentences(*blows, WON if won else LOST, passing, GO_ON)
    return replace(shown, scene=FightScene(shown.scene), say=say)


def _arrivals(place: Place, battle: Battle) -> Text:
    """Says so if "some" monsters turn out to be several, which the story's words cannot know."""
    fight = place.passage.fight
    if not (place.mark.heroes.lining_up and fight and fight.some):
        return ""
    came = sum(not each.hero for each in battle.combatants) - len(fight.fighters)
    return msg("{name} has brought friends!", name=called(fight.some)) if came > 1 else ""
