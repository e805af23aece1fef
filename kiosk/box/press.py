"""What a press does to the box. The buttons that mean the same in every game live here."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

from kiosk.box import grown_ups, inspiration, notices
from kiosk.box.briefing import briefed
from kiosk.box.dice_memory import SIDE_STREAM, Thrower
from kiosk.box.menus import (
    REDO,
    can_choose,
    has_a_choice,
    is_aiming,
    is_asking,
    is_guarded,
    open_menu,
    opened,
    stands_in_for,
    stepped,
)
from kiosk.box.state import Box, Change, Misread, Request
from kiosk.box.timeline import Step
from kiosk.games import GAMES
from kiosk.games.cues import Cue
from kiosk.games.menu import Item, Menu
from kiosk.games.outcome import Outcome, Table
from kiosk.games.roll.press import throw_die
from kiosk.games.roll.state import State as RollState
from kiosk.panel import BIG_BUTTONS, DIE_BUTTONS, Button, says_yes
from kiosk.party import Party
from kiosk.rules.dice import Favour

_ARMS = {Button.UP: Favour.ADVANTAGE, Button.DOWN: Favour.DISADVANTAGE}
_LOCKED = (Button.STAR, Button.OOPS, Button.GAME)
SIDE_ROLL_SECONDS = 6.0
GROWN_UPS_SECONDS = 30.0
AIMING_SECONDS = 300.0
AGREE_SECONDS = 1.0


def press(box: Box, button: Button, party: Party, dice: Thrower) -> Change:
    if presses := stands_in_for(box, button, party):
        return _standing_in(box, presses, party, dice)
    change = _press(box, button, party, dice)
    if change.box.front.menu and box.front.preferences.missing:
        change = replace(change, box=_passing_through(box, change.box))
    # The real die is still in the tray, so the old number stays away until the game moves on.
    moved_on = box.front.covered and (
        change.rolls or change.box.timeline.now.state != box.timeline.now.state
    )
    return replace(change, box=change.box.with_front(covered=False)) if moved_on else change


def _standing_in(box: Box, presses: tuple[Button, ...], party: Party, dice: Thrower) -> Change:
    first, *more = presses
    change = press(box.with_front(menu=(), tried=False), first, party, dice)
    # However many games were passed, one oops goes back to the one that was left.
    came_from = change.box.front.came_from
    for button in more:
        after = press(change.box, button, party, dice)
        change = replace(after, box=after.box.with_front(came_from=came_from))
    return change


def _passing_through(before: Box, box: Box) -> Box:
    """The way through the menu to a missing button must not change what oops takes back."""
    front = before.front
    side_roll = front.side_roll if Button.OOPS in front.preferences.missing else None
    return box.with_front(came_from=front.came_from, side_roll=side_roll)


def _press(box: Box, button: Button, party: Party, dice: Thrower) -> Change:
    menu = open_menu(box, party)
    if menu is grown_ups.CONFIRM and button in BIG_BUTTONS:
        return _agree(box, button)
    if menu is grown_ups.AIMING and button is not Button.STAR:
        return Change(box.with_front(menu=box.front.menu[:-1]))
    tried, asking = menu is not None and box.front.tried, is_asking(box, menu)
    box = box.with_front(menu=box.front.menu if menu else (), agreed=None, tried=False)
    yes = asking and button is says_yes(box.front.preferences.missing)
    if _is_locked(box, button):
        return Change(box, Cue.NOPE, notice=notices.LOCKED)
    if button is Button.OOPS:
        return take_back(box, party)
    if button is Button.GAME:
        return _next_game(box)
    box = box.with_front(came_from=(), side_roll=None)
    if button is Button.STAR and not yes:
        return Change(box.with_front(menu=(), grown_ups=False)) if menu else _star(box, party)
    # Children who hit star by mistake go on pressing sun and moon, and must get back to their game.
    if (tried and button is Button.SUN) or (asking and button is Button.MOON):
        return Change(box.with_front(menu=()))
    roll, seen = partial(dice.roll, box.game.timeline), partial(dice.seen, box.game.timeline)
    table = Table(briefed(party, box), box.timeline.now.armed, roll, seen)
    if menu and button not in BIG_BUTTONS:
        box = box.with_front(steered=True)
    if yes:
        button = Button.SUN
    if menu and (change := _in_menu(box, menu, button, table)):
        return change

    # A die button falls through a menu, so a child who wandered into one still gets a roll.
    box = box.with_front(menu=())
    state = box.timeline.now.state
    if outcome := box.game.hooks.press(state, button, table):
        return apply(box, outcome)
    if button in _ARMS:
        armed = None if table.armed else _ARMS[button]
        timeline = box.timeline.then(Step(state, armed, games=(box.front.game,)))
        return Change(box.with_timeline(timeline), Cue(armed) if armed else Cue.TICK)
    side_table = table._replace(roll=partial(dice.roll, SIDE_STREAM))
    thrown = throw_die(RollState(box.front.side_rolls), DIE_BUTTONS[button], side_table)
    return side_roll(box, thrown)


def _is_locked(box: Box, button: Button) -> bool:
    preferences = box.front.preferences
    if not preferences.locked or button not in _LOCKED:
        return False
    # Star keeps the jobs that the lock allows, or a small panel could not play at all.
    if button is Button.STAR and preferences.missing.difference(_LOCKED):
        return False
    # Star and oops still find their way out of the grown-ups' menu.
    return button is Button.GAME or not box.front.menu


def drop(box: Box, party: Party, dice: Thrower, *, rolls: bool) -> Change:
    """Something fell down the tower: a token that `rolls` for the table, or a real die."""
    box = box.with_front(menu=(), agreed=None, side_roll=None, came_from=())
    due = box.game.hooks.due(box.timeline.now.state, party) if rolls else None
    if due:
        return press(box, due, party, dice)
    return Change(box.with_front(covered=True), Cue.DROP)


def hold_star(box: Box) -> Change:
    box = box.with_front(agreed=None, tried=False, side_roll=None, came_from=())
    return Change(box.with_front(menu=(0,), grown_ups=True), Cue.GAME)


def seconds_left_alone(box: Box) -> float:
    """How long the grown-ups' menu, half a shutdown or a side roll lasts with no press."""
    if is_aiming(box):
        return AIMING_SECONDS
    if box.front.menu and box.front.grown_ups:
        return AGREE_SECONDS if box.front.agreed else GROWN_UPS_SECONDS
    return SIDE_ROLL_SECONDS if box.front.side_roll else math.inf


def put_away(box: Box) -> Change:
    menu = box.front.menu if box.front.agreed else ()
    return Change(box.with_front(side_roll=None, menu=menu, agreed=None), cue=None)


def _agree(box: Box, button: Button) -> Change:
    if box.front.agreed in (None, button):
        return Change(box.with_front(agreed=button))
    closed = box.with_front(menu=(), agreed=None)
    return Change(closed, notice=notices.GOODBYE, requests=(Request.SHUT_DOWN,))


def _star(box: Box, party: Party) -> Change:
    in_menu = box.with_front(menu=(0,), grown_ups=False, steered=False)
    menu = open_menu(in_menu, party)
    return Change(in_menu) if menu and has_a_choice(menu, box) else Change(box, Cue.NOPE)


def apply(box: Box, outcome: Outcome[Any], *, guarded: bool = False) -> Change:
    timeline = box.timeline
    if outcome.undo_floor is not None:
        timeline = timeline.floored(outcome.undo_floor)
    armed = None if outcome.spends_armed else timeline.now.armed
    games = (box.front.game, outcome.also_of) if outcome.also_of else (box.front.game,)
    # A press that reaches into another game's fight corrects it.
    guarded = guarded or outcome.also_of is not None
    timeline = timeline.then(Step(outcome.state, armed, outcome.rolls, games, guarded))
    if outcome.cue is Cue.SLEEP and timeline.now.lent:
        # Sleep ends every Inspiration, so there is none for Roll to give back after it.
        timeline = timeline.with_now(lent=())
    moved = inspiration.after_move(box, timeline)
    assert moved
    return Change(moved, outcome.cue, outcome.rolls, outcome.tumble, outcome.hold)


def side_roll(box: Box, thrown: Outcome[RollState]) -> Change:
    if thrown.spends_armed:
        box = box.with_timeline(box.timeline.with_armed(None))
    after = thrown.state
    box = box.with_front(side_rolls=after.moment, side_roll=after.last, side_added=after.added)
    return Change(box, thrown.cue, thrown.rolls, thrown.tumble)


def _next_game(box: Box) -> Change:
    front = box.front
    game = grown_ups.next_game(front.preferences, front.game)
    if game == front.game:
        return Change(box.with_front(menu=()), Cue.NOPE)
    came_from = (*front.came_from, front.game)[-len(GAMES) :]
    box = box.with_timeline(box.timeline.with_armed(None))
    front = replace(front.turned_to(game), came_from=came_from)
    return Change(replace(box, front=front), Cue.GAME)


def take_back(box: Box, party: Party) -> Change:
    front = box.front
    if front.menu:
        box = box.with_front(menu=front.menu[:-1])
    elif front.covered:
        box = box.with_front(covered=False)
    elif front.side_roll:
        box = box.with_timeline(
            box.timeline.with_armed(front.side_roll.favour or box.timeline.now.armed)
        )
        box = box.with_front(side_roll=None, side_rolls=front.side_rolls - 1)
    elif front.came_from:
        box = box.with_front(game=front.came_from[-1], came_from=front.came_from[:-1])
    elif box.game.hooks.can_undo(box.timeline.now.state, party) and (
        undone := box.timeline.undone(box.game)
    ):
        if (moved := inspiration.after_move(box, undone)) is None:
            return Change(box, Cue.NOPE, notice=inspiration.GIVEN_AGAIN)
        box = moved
    else:
        return Change(box, Cue.NOPE)
    return Change(box, Cue.UNDO)


def _in_menu(box: Box, menu: Menu[Any], button: Button, table: Table) -> Change | None:
    *path, selected = box.front.menu
    if button is Button.SUN:
        return _choose(box, menu.items[selected], table)
    if button in DIE_BUTTONS:
        for index, item in enumerate(menu.items):
            if item.button is button:
                return _choose(box.with_front(menu=(*path, index)), item, table)
        return None
    return Change(box.with_front(menu=(*path, stepped(menu, selected, button))))


def _choose(box: Box, item: Item[Any], table: Table) -> Change:
    if not can_choose(item, box):
        tried = box.with_front(tried=not box.front.grown_ups)
        return Change(box.with_front(menu=()) if item.closes_if_faded else tried, Cue.NOPE)
    if item.opens:
        return Change(box.with_front(menu=(*box.front.menu, opened(item, box).start)))
    if box.front.grown_ups and item.acts:
        return _prefer(box, item.acts(table))
    guarded = is_guarded(box, table.party)
    if guarded and not box.front.steered:
        return Change(box.with_front(tried=True))
    box = box.with_front(menu=())
    if item is REDO and (redone := box.timeline.redone(box.game)):
        if (moved := inspiration.after_move(box, redone)) is None:
            return Change(box, Cue.NOPE, notice=inspiration.GONE)
        return Change(moved, Cue.TICK, redone.now.rolls)
    assert item.acts
    outcome = item.acts(table)
    if isinstance(outcome.state, Misread):
        return Change(box, misread=outcome.state)
    return apply(box, outcome, guarded=guarded)


def _prefer(box: Box, outcome: Outcome[grown_ups.Chosen]) -> Change:
    preferences, requests = outcome.state
    box = box.with_front(preferences=preferences)
    if box.front.game in preferences.hidden_games:
        box = _next_game(box).box.with_front(menu=box.front.menu, grown_ups=True, came_from=())
    return Change(box, outcome.cue, requests=requests)
