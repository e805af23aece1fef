"""Hearts: how the party is doing."""

from dataclasses import dataclass, replace

from kiosk.games.game import Cue, Item, Outcome, Scene, Table, View
from kiosk.games.words import hearts_left
from kiosk.panel import Button
from kiosk.party import Party
from kiosk.rules.daughters.combat import Fighter

NAME = "hearts"
_STEPS = {Button.SUN: -1, Button.MOON: 1}
_CHANGES = {Button.UP: 1, Button.DOWN: -1}


@dataclass(frozen=True, slots=True)
class State:
    lost: tuple[tuple[str, int], ...] = ()
    """Hearts lost, by name, so that the party file can reorder heroes or change their hearts."""
    selected: str = ""


@dataclass(frozen=True, slots=True)
class HeartsScene(Scene):
    fighters: tuple[Fighter, ...]
    selected: int


def start() -> State:
    return State()


def press(state: State, button: Button, table: Table) -> Outcome[State] | None:
    heroes, selected = _heroes(state, table.party)
    if button in _STEPS:
        hero = heroes[(selected + _STEPS[button]) % len(heroes)]
        return Outcome(replace(state, selected=hero.name.casefold()))
    if button in _CHANGES:
        hero = heroes[selected].gains(_CHANGES[button])
        if hero == heroes[selected]:
            return Outcome(state, Cue.NOPE)
        lost = dict(state.lost) | {hero.name.casefold(): hero.max_hearts - hero.hearts}
        changed = replace(state, lost=tuple((name, n) for name, n in lost.items() if n))
        return Outcome(changed, Cue.HEAL if button is Button.UP else Cue.HIT)
    return None


def due(state: State) -> None:
    return None


def menu(state: State, party: Party) -> tuple[Item[State], ...]:
    return (Item("Sleep", "sleep", lambda _: Outcome(replace(state, lost=()), Cue.SLEEP)),)


def view(state: State, party: Party) -> View:
    heroes, selected = _heroes(state, party)
    return View(
        HeartsScene(heroes, selected),
        hearts_left(heroes[selected]),
        lamps=(),
        fighters=heroes,
        turn=heroes[selected].name,
    )


def _heroes(state: State, party: Party) -> tuple[tuple[Fighter, ...], int]:
    lost = dict(state.lost)
    names = [hero.name.casefold() for hero in party.heroes]
    heroes = tuple(h.fighter().gains(-lost.get(h.name.casefold(), 0)) for h in party.heroes)
    return heroes, names.index(state.selected) if state.selected in names else 0
