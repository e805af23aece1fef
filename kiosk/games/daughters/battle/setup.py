"""Before a battle: adding enemies and allies, and rolling initiative."""

from dataclasses import replace

from kiosk.games.cues import BLOW_SECONDS, Cue
from kiosk.games.daughters.battle.roster import all_asleep, guest, has_room, line_up, playing
from kiosk.games.daughters.state import State, sleep, with_battle
from kiosk.games.outcome import Outcome, Table
from kiosk.games.roll.view import TumbleScene
from kiosk.panel import DIE_BUTTONS, Button
from kiosk.party import MOST_ENEMY_HEARTS, Encounter, Hero, Party
from kiosk.rules.daughters.battle import Combatant, begin
from kiosk.rules.daughters.combat import INITIATIVE_DIE, Side
from kiosk.rules.dice import Roll, ask_of


def press(state: State, button: Button, table: Table) -> Outcome[State]:
    if button in DIE_BUTTONS:
        outcome = add(state, table.party, Side.BAD, DIE_BUTTONS[button])
    elif button is Button.SUN:
        combatants = line_up(state, table.party)
        if all_asleep(combatants):
            return sleep(state)
        has_enemy = any(each.side is Side.BAD for each in state.guests)
        outcome = start(state, combatants, table) if has_enemy else None
    elif button is Button.MOON:
        outcome = _next_encounter(state, table.party)
    else:
        outcome = _change_hearts(state, 1 if button is Button.UP else -1)
    return outcome or Outcome(state, Cue.NOPE)


def add(state: State, party: Party, side: Side, die: int) -> Outcome[State] | None:
    if not has_room(side, [each.fighter for each in line_up(state, party)]):
        return None
    return Outcome(replace(state, guests=(*state.guests, guest(side, die))))


def load(state: State, encounter: Encounter | None) -> Outcome[State]:
    guests, name = (encounter.fighters, encounter.name) if encounter else ((), None)
    return Outcome(replace(state, guests=guests, encounter=name))


def sit_out_or_in(state: State, party: Party, hero: Hero) -> Outcome[State] | None:
    if hero.id in state.sitting_out:
        out = tuple(each for each in state.sitting_out if each != hero.id)
    elif len(playing(state, party)) > 1:
        out = (*state.sitting_out, hero.id)
    else:
        return None
    return Outcome(replace(state, sitting_out=out))


def initiative(state: State, table: Table, who: Combatant) -> tuple[Combatant, tuple[Roll, ...]]:
    """Rolls a fighter's initiative. With real dice it is drawn unseen, only to set the order."""
    id = who.fighter.id
    roll_off = table.roll_off(state.moment, f"{id}/roll-off")
    if state.real_dice:
        return replace(who, initiative=roll_off % INITIATIVE_DIE + 1, roll_off=roll_off), ()
    roll = table.roll(
        state.moment, f"{id}/initiative", ask_of(who.fighter, INITIATIVE_DIE, "initiative")
    )
    return replace(who, initiative=roll.kept, roll_off=roll_off), (roll,)


def start(state: State, combatants: list[Combatant], table: Table) -> Outcome[State]:
    rolled = [initiative(state, table, each) for each in combatants]
    battle = begin(each for each, _ in rolled)
    return Outcome(
        replace(with_battle(state, battle), lining_up=True),
        Cue.ROLL,
        tuple(roll for _, rolls in rolled for roll in rolls),
        tumble=TumbleScene(INITIATIVE_DIE, 2),
        hold=BLOW_SECONDS,
        undo_floor=state,
    )


def _next_encounter(state: State, party: Party) -> Outcome[State] | None:
    if not party.encounters:
        return None
    names = [each.name for each in party.encounters]
    following = names.index(state.encounter) + 1 if state.encounter in names else 0
    # After the last comes an empty set-up again.
    return load(state, (*party.encounters, None)[following])


def _change_hearts(state: State, change: int) -> Outcome[State] | None:
    if not state.guests:
        return None
    *others, last = state.guests
    hearts = last.hearts + change
    if not 1 <= hearts <= max(MOST_ENEMY_HEARTS, last.hearts):
        return None
    return Outcome(
        replace(state, guests=(*others, replace(last, hearts=hearts, max_hearts=hearts)))
    )
