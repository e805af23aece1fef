"""What a game is: its entry in the box's list, and the functions that play it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import Generic, NamedTuple

from kiosk.games.edits import Correctable, PartyEdit
from kiosk.games.menu import Item
from kiosk.games.outcome import Outcome, S, Table
from kiosk.games.view import View
from kiosk.messages import Text
from kiosk.panel import Button
from kiosk.party import Party


class Hooks(NamedTuple, Generic[S]):
    """All that the box asks of a game. Each is a pure function of the game's state."""

    press: Callable[[S, Button, Table], Outcome[S] | None]
    """None leaves the press to the box: up and down arm, and a die makes a side roll."""
    view: Callable[[S, Party], View]
    menu: Callable[[S, Party], tuple[Item[S], ...]] = lambda *_: ()
    """What star offers. The box adds Redo."""
    due: Callable[[S, Party], Button | None] = lambda *_: None
    """The button that makes the next roll, for a token dropped down the tower."""
    follow: Callable[[S, PartyEdit], S] = lambda state, _: state
    """The state after an edit of the party file. Every undo step goes through it."""
    correctable: Callable[[S, Party], Correctable[S] | None] = lambda *_: None
    can_undo: Callable[[S, Party], bool] = lambda *_: True
    """False while oops would take back presses that nobody can see."""
    due_in_tray: Callable[[S, Party], Button | None] | None = None
    """The button whose roll a real die makes. Without this hook it is `due`. None means sun."""
    with_numbers: Callable[[S], S] = lambda state: state
    """Turns off "Real dice", where players only press who won, once the camera has read a die."""
    more: Callable[[S, Party], tuple[Item[S], ...]] = lambda *_: ()
    """Items that go after Redo. New ones go here, so that the older ones keep their places."""


@dataclass(frozen=True)
class Game(Generic[S]):
    name: str
    """Its id in saves and in `play`."""
    title: Text
    picture: str
    start: S
    """The state of a new box: a frozen dataclass, which the store keeps as JSON."""
    module: str
    """The module with its `HOOKS`. It is imported on first use, so that the box starts sooner."""
    shares: str | None = None
    """The name of a timeline, for games that play on one and the same state."""
    entangled: frozenset[str] = frozenset()
    """Fields of a shared state that depend on each other, and so count as one for undo."""
    only_dice: bool = False
    """True if the game has no fight to spoil, so the press that wakes the screen also rolls."""
    jobs: str = ""
    """A module whose `job(state, party, button)` names what the game does with a die, up or down.

    Only a box that lacks such a button imports it. A game that just rolls and arms needs none.
    """

    @property
    def timeline(self) -> str:
        return self.shares or self.name

    @cached_property
    def hooks(self) -> Hooks[S]:
        hooks: Hooks[S] = import_module(self.module).HOOKS
        return hooks
