"""What the presses of Together do."""

from dataclasses import replace

from kiosk.games.cues import BLOW_SECONDS, TRIUMPH_SECONDS, Cue
from kiosk.games.daughters.battle import setup
from kiosk.games.daughters.own_buttons import turns
from kiosk.games.daughters.own_buttons.outcomes import hero_ids, with_monster_stickers, with_state
from kiosk.games.daughters.state import State as BattleState
from kiosk.games.duel.state import DRAGON, State, Together
from kiosk.games.duel.together import ladder
from kiosk.games.outcome import Outcome, Table
from kiosk.panel import BIG_BUTTONS, DIE_BUTTONS, Button
from kiosk.party import Party
from kiosk.rules.daughters.abilities import HEALING_HUG
from kiosk.rules.daughters.battle import Combatant
from kiosk.rules.daughters.combat import Side
from kiosk.stickers import TOGETHER, earned


def press(state: State, button: Button, table: Table) -> Outcome[State] | None:
    playing = ladder.to_play(state)
    if battle := playing.fight:
        if outcome := turns.press(playing, battle, button, ladder.hug_on_offer(battle), table):
            return as_duel(state, outcome)
        return Outcome(state, Cue.NOPE) if button in BIG_BUTTONS else None
    if button in DIE_BUTTONS:
        return Outcome(replace(state, together=Together(DIE_BUTTONS[button])))
    if button not in BIG_BUTTONS:
        return None
    if playing.battle:
        # Held, so that a double press does not skip the ladder.
        return Outcome(ladder.before_next_fight(state), hold=BLOW_SECONDS)
    return _start(state, playing, table)


def due(state: State, party: Party) -> Button | None:
    if state.real_dice:
        return None
    battle = ladder.together(state).fight.fight
    return turns.roller(battle)[1] if battle else Button.SUN


def with_numbers(state: State) -> State:
    return replace(state, real_dice=False)


def as_duel(state: State, outcome: Outcome[BattleState]) -> Outcome[State]:
    """One of Battle's outcomes, as Duel's."""
    die, fight, stickers = ladder.together(state).monster, outcome.state, state.stickers
    if fight.battle and fight.battle.winner is Side.GOOD:
        stickers = with_monster_stickers(stickers, fight.battle)
        if die == DRAGON:
            stickers = earned(stickers, TOGETHER, hero_ids(fight.battle))
            outcome = replace(outcome, cue=Cue.TRIUMPH, hold=TRIUMPH_SECONDS)
    # Every fight starts at full hearts, so the heroes' statuses are not kept.
    kept = Together(die, replace(fight, statuses=()))
    state = replace(state, together=kept, moment=fight.moment, stickers=stickers)
    return with_state(outcome, state)


def _start(state: State, playing: BattleState, table: Table) -> Outcome[State]:
    *children, monster = ladder.fighters(state, table.party)
    huggers = (Combatant(each, hero=True, abilities=(HEALING_HUG,)) for each in children)
    return as_duel(state, setup.start(playing, [*huggers, Combatant(monster)], table))
