"""Together as scenes and words."""

from dataclasses import dataclass

from kiosk.games.daughters.battle.scenes import EndScene
from kiosk.games.daughters.battle.words import told
from kiosk.games.daughters.own_buttons.scenes import FightScene
from kiosk.games.daughters.own_buttons.view import GO_ON, LOST, WON, turn
from kiosk.games.daughters.state import BattleEvent, rolls_of
from kiosk.games.duel.dragon.scenes import HoardScene, ending
from kiosk.games.duel.state import DRAGON, State
from kiosk.games.duel.together import ladder
from kiosk.games.view import Scene, View
from kiosk.games.words import introduced
from kiosk.messages import msg, sentences
from kiosk.party import Party
from kiosk.rules.daughters.battle import Battle
from kiosk.rules.daughters.combat import Fighter, Side
from kiosk.rules.dice import DICE


@dataclass(frozen=True, slots=True)
class LadderScene(Scene):
    children: tuple[Fighter, Fighter]
    monster: Fighter


def view(state: State, party: Party) -> View:
    fight = ladder.together(state).fight
    battle = fight.battle
    if battle is None:
        return _ladder(*ladder.fighters(state, party))
    if battle.over:
        return _end(battle, fight.events)
    return turn(fight, battle, party, ladder.hug_on_offer(battle), real_dice=state.real_dice)


def _ladder(left: Fighter, right: Fighter, monster: Fighter) -> View:
    who = sentences(
        msg(
            "Together: {left} and {right} against {monster}.",
            left=introduced(left),
            right=introduced(right),
            monster=introduced(monster),
        ),
        msg("Monster {number} of {count}.", number=DICE.index(monster.die) + 1, count=len(DICE)),
    )
    return View(
        LadderScene((left, right), monster),
        sentences(who, msg("Press a big button to start the fight.")),
        fighters=(left, right, monster),
        rolls=(),
        armed=msg("The good guys have {favour} on the first roll after initiative."),
        say_for_a_drop=who,
    )


def _end(battle: Battle, events: tuple[BattleEvent, ...]) -> View:
    left, right, monster = battle.fighters()
    scene: Scene = FightScene(EndScene(battle, (left, right), events, offers_sleep=False))
    if battle.winner is Side.BAD:
        result = sentences(LOST, msg("Press a big button to try again."))
    elif monster.die == DRAGON:
        scene, result = (
            HoardScene((left, right), scene),
            sentences(ending((left, right)), WON, GO_ON),
        )
    else:
        result = sentences(WON, GO_ON)
    return View(
        scene,
        sentences(*(told(battle, event) for event in events), result),
        fighters=(left, right, monster),
        winner=battle.winner,
        rolls=rolls_of(events),
    )
