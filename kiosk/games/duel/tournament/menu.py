"""Starting a tournament, and what star offers during one."""

from functools import partial

from kiosk.games.duel import menu as plain
from kiosk.games.duel.state import Pick, State
from kiosk.games.duel.tournament.entrants import (
    FEWEST_TO_GO_ON,
    FEWEST_TO_START,
    begun,
    champion,
    ids,
    joined,
    moved_on,
    stopped,
    tournament_of,
    without,
)
from kiosk.games.duel.tournament.press import to_the_bracket
from kiosk.games.menu import Item, choice, guarded, lazy_submenu
from kiosk.games.naming import as_item
from kiosk.games.outcome import Outcome, Table
from kiosk.messages import msg
from kiosk.party import Party


def tournament_item(state: State, party: Party) -> Item[State]:
    start = partial(_start, state) if len(party.heroes) >= FEWEST_TO_START else None
    return Item("tournament", msg("Tournament"), "bracket", start, guarded=state.under_way)


def _start(state: State, table: Table) -> Outcome[State]:
    def lot(pick: Pick) -> int:
        return table.roll_off(state.moment, f"{pick.hero}/lot")

    return to_the_bracket(begun(state, sorted((Pick(h.id) for h in table.party.heroes), key=lot)))


def menu(state: State, party: Party) -> tuple[Item[State], ...]:
    tournament = tournament_of(state)
    entered = ids(tournament.entrants)
    inside = [hero for hero in party.heroes if hero.id in entered]
    outside = [hero for hero in party.heroes if hero.id not in entered]
    join = lazy_submenu(
        "join",
        msg("Join"),
        "players+tiny_yes",
        lambda: (choice(*as_item(hero), Outcome(joined(state, hero))) for hero in outside),
        when=bool(outside),
    )
    leave = lazy_submenu(
        "leave",
        msg("Leave"),
        "players+tiny_no",
        lambda: (choice(*as_item(hero), Outcome(without(state, hero.id))) for hero in inside),
        when=len(inside) > FEWEST_TO_GO_ON,
    )
    stop = choice("stop", msg("Stop"), "bracket+tiny_no", Outcome(stopped(state)))
    coming = moved_on(state) if state.fight and not state.under_way else state
    return (
        *map(guarded, plain.handicaps(coming, party)),
        guarded(join),
        guarded(leave),
        stop._replace(guarded=not champion(tournament)),
        plain.dice_item(state),
    )
