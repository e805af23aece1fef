"""The duel's star menu: players and handicaps."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from kiosk.games.duel.fair_play import chance
from kiosk.games.duel.state import (
    RIGHT,
    SEATS,
    Pick,
    State,
    Tally,
    facing,
    is_fair,
    line_up,
    next_set_up,
    pick_of,
    players,
    with_seat,
)
from kiosk.games.hearts_ladder import hearts_ladder
from kiosk.games.menu import Item, Menu, choice
from kiosk.games.naming import as_item
from kiosk.games.outcome import Outcome
from kiosk.games.real_dice import dice_choice
from kiosk.games.words import die_name
from kiosk.messages import Term, Text, msg
from kiosk.panel import DIE_BUTTONS
from kiosk.party import MONSTER_PORTRAITS, Party
from kiosk.rules.daughters.combat import Fighter

HANDICAP_HEARTS = 10
FIRST_MONSTER = 4

_Choices = Callable[[State, Party, int], Menu[State]]


def menu(state: State, party: Party) -> tuple[Item[State], ...]:
    # Advance the moment, or the next fight would reuse the abandoned exchange's dice.
    afresh = Outcome(replace(next_set_up(state), moment=state.moment + 1))
    new_duel = choice("new_duel", msg("New duel"), "swords", afresh if state.fight else None)
    return *seating(state, party), new_duel._replace(guarded=state.under_way), dice_item(state)


def seating(state: State, party: Party) -> tuple[Item[State], ...]:
    who = _per_seat(state, party, "players", msg("Players"), "players", _players)
    return who, *handicaps(state, party)


def handicaps(state: State, party: Party) -> tuple[Item[State], ...]:
    return (
        _per_seat(state, party, "hearts", msg("Hearts"), "hearts", _hearts),
        _per_seat(state, party, "die", msg("Die"), "d12", _dice),
    )


def dice_item(state: State) -> Item[State]:
    return dice_choice(state.real_dice, _with_other_dice(state))


def _per_seat(
    state: State, party: Party, id: str, label: Text, picture: str, choices: _Choices
) -> Item[State]:
    opens = None if state.under_way else partial(_seats, next_set_up(state), party, choices)
    return Item(id, label, picture, opens=opens, closes_if_faded=True)


def _with_other_dice(state: State) -> State:
    # Half an exchange on the box's dice cannot be finished on real ones, nor shown beside them.
    fight = state.fight
    if fight:
        fight = replace(
            fight, rolled=(None, None), last=fight.last and replace(fight.last, rolls=())
        )
    return replace(state, real_dice=not state.real_dice, fight=fight)


def with_numbers(state: State) -> State:
    return _with_other_dice(state) if state.real_dice else state


def _seats(state: State, party: Party, choices: _Choices) -> Menu[State]:
    fighters = zip(SEATS, line_up(state, party), strict=True)
    # The monster's seat is labelled Monster whatever its kind, as `play` has always listed it.
    return Menu(
        tuple(
            Item(*as_item(replace(fighter, kind="")), opens=partial(choices, state, party, seat))
            for seat, fighter in fighters
        )
    )


def _with_odds(id: str, label: Text, picture: str, chosen: State, party: Party) -> Item[State]:
    outcome = Outcome(chosen, spends_armed=is_fair(chosen, party))
    return choice(id, label, picture, outcome)._replace(meter=partial(chance, chosen, party))


def _players(state: State, party: Party, seat: int) -> Menu[State]:
    heroes = players(party)
    items = [
        _with_odds(*as_item(hero), _with_player(state, party, seat, hero.id), party)
        for hero in heroes
    ]
    if seat == RIGHT:
        die = state.monster or FIRST_MONSTER
        monster = "any monster", Term("name", "Monster"), MONSTER_PORTRAITS[die]
        items.append(_with_odds(*monster, facing(state, die), party))
        if state.monster:
            return Menu(tuple(items), start=len(heroes))
    sitting = line_up(state, party)[seat].id
    return Menu(tuple(items), start=[hero.id for hero in heroes].index(sitting))


def _with_player(state: State, party: Party, seat: int, hero: str) -> State:
    if seat == RIGHT:
        # Whoever is on the left now stays there.
        state = facing(replace(state, rival=state.rival and replace(state.rival, left=None)), None)
    fighters = line_up(state, party)
    if fighters[seat].id == hero:
        return state
    left, right = (pick_of(state, each, fighters[each]) for each in SEATS)
    if fighters[1 - seat].id == hero and not state.monster:
        # Picking the one opposite swaps seats, and each takes their handicap along.
        return replace(state, picks=(right, left))
    chosen = replace(
        state, picks=with_seat((left, right), seat, Pick(hero)), tally=Tally(), rival=None
    )
    if not state.rival:
        return chosen
    # When two children take turns at the monster, keep their own duel to come back to.
    first, second = line_up(facing(state, None), party)
    if hero == second.id:
        return replace(chosen, rival=replace(state.rival, left=left))
    if hero == first.id and state.rival.left:
        picks = state.rival.left, right
        return replace(chosen, picks=picks, rival=replace(state.rival, left=None))
    return chosen


def _handicapped(state: State, seat: int, sitting: Fighter, **handicap: Any) -> State:
    pick = replace(pick_of(state, seat, sitting), **handicap)
    return replace(state, picks=with_seat(state.picks, seat, pick))


def _hearts(state: State, party: Party, seat: int) -> Menu[State]:
    fighter = line_up(state, party)[seat]
    with_handicap = partial(_handicapped, state, seat, fighter)
    return hearts_ladder(
        fighter,
        range(1, max(HANDICAP_HEARTS, fighter.max_hearts) + 1),
        lambda hearts, _: Outcome(with_handicap(hearts=hearts)),
        lambda hearts: chance(with_handicap(hearts=hearts), party),
    )


def _dice(state: State, party: Party, seat: int) -> Menu[State]:
    fighter = line_up(state, party)[seat]

    def with_die(die: int) -> State:
        if seat == RIGHT and state.monster:
            return replace(state, monster=die)
        return _handicapped(state, seat, fighter, die=die)

    items = tuple(
        _with_odds(button, die_name(die), button, with_die(die), party)._replace(button=button)
        for button, die in DIE_BUTTONS.items()
    )
    return Menu(items, start=list(DIE_BUTTONS.values()).index(fighter.die))
