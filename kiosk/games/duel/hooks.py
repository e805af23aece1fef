"""The functions through which the box plays Duel. Each goes to the way of playing that is on."""

from collections.abc import Callable
from typing import Any

from kiosk.games.duel import visitors
from kiosk.games.duel.edits import correctable, follow
from kiosk.games.duel.menu import menu, with_numbers
from kiosk.games.duel.press import due, due_in_tray, press
from kiosk.games.duel.state import State
from kiosk.games.duel.together.start import together_item
from kiosk.games.duel.tournament.menu import tournament_item
from kiosk.games.duel.view import view
from kiosk.games.game import Hooks
from kiosk.games.menu import Item
from kiosk.party import Party


def _more(state: State, party: Party) -> tuple[Item[State], ...]:
    new_player, *goodbye = visitors.items(state, party)
    return new_player, tournament_item(state, party), together_item(state), *goodbye


_PLAIN = Hooks(
    press,
    view,
    menu,
    due,
    follow,
    correctable,
    due_in_tray=due_in_tray,
    with_numbers=with_numbers,
    more=_more,
)


def _way(state: State) -> Hooks[State]:
    if state.together:
        from kiosk.games.duel.together import hooks as together

        return together.HOOKS
    if state.tournament:
        from kiosk.games.duel.tournament import hooks as tournament

        return tournament.HOOKS
    return _PLAIN


def _passed_on(name: str) -> Callable[..., Any]:
    return lambda state, *others: getattr(_way(state), name)(state, *others)


# Every hook is passed on as a call, so no way of playing may leave `due_in_tray` as None.
HOOKS: Hooks[State] = Hooks(*map(_passed_on, Hooks._fields))
