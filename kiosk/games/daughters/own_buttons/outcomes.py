"""What Adventure and Together take from one of Battle's outcomes."""

from kiosk.games.daughters.state import State
from kiosk.games.outcome import Outcome, S
from kiosk.rules.daughters.battle import Battle
from kiosk.rules.daughters.combat import Side
from kiosk.stickers import Sticker, earned, of_monster


def with_state(outcome: Outcome[State], state: S) -> Outcome[S]:
    """The outcome for the game that holds the battle, whose undo does not stop at the set-up."""
    return Outcome(
        state, outcome.cue, outcome.rolls, outcome.spends_armed, outcome.tumble, outcome.hold
    )


def hero_ids(battle: Battle) -> list[str]:
    return [each.fighter.id for each in battle.combatants if each.hero]


def with_monster_stickers(stickers: tuple[Sticker, ...], won: Battle) -> tuple[Sticker, ...]:
    """Every hero, awake or not, gets a sticker for each kind of monster that was beaten."""
    heroes = hero_ids(won)
    beaten = (each.fighter.portrait for each in won.combatants if each.fighter.side is Side.BAD)
    for portrait in dict.fromkeys(beaten):
        stickers = earned(stickers, of_monster(portrait), heroes)
    return stickers
