"""A visiting child picks a face, and is a hero."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from kiosk.games.cues import Cue
from kiosk.games.duel.state import (
    LEFT,
    RIGHT,
    SEATS,
    Pick,
    State,
    Tally,
    Visitor,
    facing,
    line_up,
    next_set_up,
    pick_of,
    with_seat,
)
from kiosk.games.menu import Item, guarded, lazy_submenu
from kiosk.games.naming import called, translated
from kiosk.games.outcome import Outcome, Table
from kiosk.games.visiting import visitor_id, with_visitors
from kiosk.messages import msg
from kiosk.party import MOST_GOOD_GUYS, VISITORS_PORTRAITS, Hero, Party


def items(state: State, party: Party) -> tuple[Item[State], ...]:
    busy = state.under_way and not state.tournament
    room = len(party.heroes) < MOST_GOOD_GUYS
    faces = partial(_faces, state, party)
    new = lazy_submenu("new_player", msg("New player"), "new_player", faces, when=room and not busy)
    new = new._replace(closes_if_faded=busy, guarded=state.tournament is not None)
    if not any(hero.visiting for hero in party.heroes):
        return (new,)
    leaving = partial(_goodbyes, state, party)
    return new, guarded(lazy_submenu("goodbye", msg("Say goodbye"), "goodbye", leaving))


def _faces(state: State, party: Party) -> Iterator[Item[State]]:
    taken = {hero.portrait for hero in party.heroes}
    for face in VISITORS_PORTRAITS:
        if face not in taken:
            yield Item(face, translated(face.capitalize()), face, partial(_arrive, state, face))


def _arrive(state: State, face: str, table: Table) -> Outcome[State]:
    before = table.party
    visitor = Visitor(visitor_id(before.elsewhere.visitors_made + 1), face)
    state = replace(state, visitors=(*state.visitors, visitor))
    after = with_visitors(before, state.visitors)
    if state.tournament:
        from kiosk.games.duel.tournament.entrants import joined

        return Outcome(joined(state, after.heroes[-1]), Cue.CALL)
    return Outcome(_seated(state, before, visitor.id), Cue.CALL, spends_armed=True)


def _seated(state: State, party: Party, newcomer: str) -> State:
    """The set-up of the newcomer against one of those who sit there now."""
    if state.monster:
        # Whoever was fighting the monster stays on the left.
        state = facing(replace(state, rival=None), None)
        seat = RIGHT
    else:
        seat = _seat_to_give(state, party)
    stays = pick_of(state, 1 - seat, line_up(state, party)[1 - seat])
    picks = with_seat((stays, stays), seat, Pick(newcomer))
    return replace(next_set_up(state), picks=picks, tally=Tally())


def _seat_to_give(state: State, party: Party) -> int:
    heroes = {hero.id: hero for hero in party.heroes}
    sitting = [each.id for each in line_up(state, party)]
    for seat in SEATS:
        if sitting[seat] not in heroes:
            return seat
    if state.fight and state.fight.winner is not None:
        return 1 - state.fight.winner
    # Two who arrive together get to meet, so the latest visitor keeps their seat.
    latest = party.heroes[-1]
    return LEFT if latest.visiting and latest.id == sitting[RIGHT] else RIGHT


def _goodbyes(state: State, party: Party) -> Iterator[Item[State]]:
    fighting = state.fight.fighters if state.fight and state.under_way else ()
    for hero in party.heroes:
        if hero.visiting:
            busy = not state.tournament and any(each.id == hero.id for each in fighting)
            acts = None if busy else partial(_leave, state, hero)
            yield Item(hero.id, called(hero), f"{hero.portrait}+waving", acts)


def _leave(state: State, hero: Hero, table: Table) -> Outcome[State]:
    if state.tournament:
        from kiosk.games.duel.tournament.entrants import without

        state = without(state, hero.id)
    elif state.fight and any(each.id == hero.id for each in state.fight.fighters):
        state = next_set_up(state)
    staying = tuple(each for each in state.visitors if each.id != hero.id)
    return Outcome(replace(state, visitors=staying))
