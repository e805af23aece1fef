"""How Hearts and Battle follow a grown-up's changes."""

from collections.abc import Callable
from dataclasses import replace

from kiosk.games.daughters.battle.actions import correct
from kiosk.games.daughters.hearts.view import listed_fighters
from kiosk.games.daughters.state import HeroStatus, State, with_hearts
from kiosk.games.edits import Correctable, PartyEdit
from kiosk.games.outcome import Outcome, S
from kiosk.party import Party, key
from kiosk.rules.daughters.battle import Battle, Combatant


def follow(state: State, edit: PartyEdit) -> State:
    state = replace(state, statuses=tuple(_status(each, edit) for each in state.statuses))
    battle = state.battle
    if battle is None:
        return _set_up(state, edit)
    combatants = tuple(_combatant(each, battle, edit) for each in battle.combatants)
    return replace(state, battle=replace(battle, combatants=combatants))


def correctable(state: State, party: Party) -> Correctable[State]:
    if state.fight:
        return correctable_fight(state, state.fight, lambda outcome: outcome)
    heroes, _ = listed_fighters(state, party)
    return Correctable(
        heroes, lambda n, hearts: Outcome(with_hearts(state, party, heroes[n], hearts))
    )


def correctable_fight(
    state: State, battle: Battle, as_own: Callable[[Outcome[State]], Outcome[S]]
) -> Correctable[S]:
    """`as_own` turns Battle's outcome into one of the game that holds the battle."""
    return Correctable(
        battle.fighters(),
        lambda n, hearts: as_own(correct(state, battle, battle.present()[n], hearts)),
    )


def _combatant(who: Combatant, battle: Battle, edit: PartyEdit) -> Combatant:
    if not who.hero:
        return who
    return replace(
        who,
        fighter=edit.renamed(who.fighter, (each.fighter for each in battle.combatants)),
        strength=who.strength and edit.new_name("skill", who.strength),
        weakness=who.weakness and edit.new_name("skill", who.weakness),
        abilities=tuple(replace(a, name=edit.new_name("ability", a.name)) for a in who.abilities),
        spent=tuple(edit.new_name("ability", name) for name in who.spent),
    )


def _status(status: HeroStatus, edit: PartyEdit) -> HeroStatus:
    keys = {key(old): key(new) for old, new in edit.renames.get("ability", {}).items()}
    return replace(
        status,
        spent=tuple(keys.get(each, each) for each in status.spent),
        granted=tuple(keys.get(each, each) for each in status.granted),
    )


def _set_up(state: State, edit: PartyEdit) -> State:
    """Updates the encounter that is being set up to match the edited party file."""
    old = next((each for each in edit.before.encounters if each.name == state.encounter), None)
    if old is None:
        return state
    name = edit.new_name("encounter", old.name)
    new = next((each for each in edit.after.encounters if each.name == name), None)
    if old == new:
        return state
    # Whoever was added on the buttons has a number already, and stays.
    added = (each for each in state.guests if each.number)
    guests = (*(new.fighters if new else ()), *added)
    return replace(state, guests=guests, encounter=name if new else None)
