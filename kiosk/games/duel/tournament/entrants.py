"""A tournament's start and end, who is in it, and who sits at the buttons."""

from collections.abc import Iterable
from dataclasses import replace

from kiosk.games.duel.state import (
    LEFT,
    RIGHT,
    Fight,
    Pick,
    Seating,
    State,
    Tally,
    Tournament,
    with_seat,
)
from kiosk.games.duel.tournament.pairing import GOAL, goal_for, next_pair, wins
from kiosk.party import Hero
from kiosk.stickers import CHAMPION, TOURNAMENT, earned

FEWEST_TO_START = 3
FEWEST_TO_GO_ON = 2


def tournament_of(state: State) -> Tournament:
    assert state.tournament
    return state.tournament


def ids(picks: Iterable[Pick]) -> list[str]:
    return [pick.hero or "" for pick in picks]


def champion(tournament: Tournament) -> str | None:
    last = tournament.duels[-1][0] if tournament.duels else None
    return last if last and wins(tournament.duels)[last] >= tournament.goal else None


def duelling(state: State) -> bool:
    """From the call to the buttons until the last blow."""
    return state.under_way or (tournament_of(state).called and state.fight is None)


def begun(state: State, entrants: Iterable[Pick]) -> State:
    """A new tournament. Whoever is at the buttons now keeps their handicap."""
    seating = Seating(state.picks, state.monster, state.tally, state.rival)
    before = state.tournament.before if state.tournament else seating
    tournament = Tournament(tuple(entrants), GOAL, before)
    return _seated(replace(state, tournament=tournament, monster=None, rival=None))


def stopped(state: State) -> State:
    before = tournament_of(state).before._asdict()
    return replace(state, **before, tournament=None, fight=None, moment=state.moment + 1)


def moved_on(state: State) -> State:
    """The bracket for the next duel or, after the last, for another tournament."""
    tournament = tournament_of(state)
    if not champion(tournament):
        return _seated(state)
    # Duelling first is a small help, so it goes to those who won least.
    won = wins(tournament.duels)
    return begun(state, sorted(tournament.entrants, key=lambda pick: won[pick.hero or ""]))


def joined(state: State, hero: Hero) -> State:
    tournament = tournament_of(state)
    if hero.id in ids(tournament.entrants):
        return state
    entrants = (*tournament.entrants, Pick(hero.id))
    state = replace(state, tournament=tournament._replace(entrants=entrants))
    if champion(tournament) or not duelling(state):
        return moved_on(state)
    return _with_goal(state)


def without(state: State, hero: str) -> State:
    """Leaving gives up a duel that has begun, so it is no way out of losing one."""
    fight, seated = state.fight, ids(state.picks)
    if hero in seated and fight and state.under_way and fight.attacker is not None:
        seat = seated.index(hero)
        fighters = with_seat(fight.fighters, seat, replace(fight.fighters[seat], hearts=0))
        state = scored(replace(state, fight=Fight(fighters)))
    tournament = tournament_of(state)
    entrants = tuple(pick for pick in tournament.entrants if pick.hero != hero)
    if len(entrants) < FEWEST_TO_GO_ON:
        return stopped(state)
    state = replace(state, tournament=tournament._replace(entrants=entrants))
    if crowned := champion(tournament):
        return moved_on(state) if crowned == hero else state
    return moved_on(state) if hero in seated else _with_goal(state)


def scored(state: State) -> State:
    """Records the seated pair's duel if it has just been won, with stickers if it was the last."""
    fight, tournament = state.fight, tournament_of(state)
    if fight is None or fight.winner is None:
        return state
    winner, loser = fight.fighters[fight.winner].id, fight.fighters[1 - fight.winner].id
    tournament = tournament._replace(duels=(*tournament.duels, (winner, loser)))
    stickers = state.stickers
    if champion(tournament):
        stickers = earned(
            earned(stickers, TOURNAMENT, ids(tournament.entrants)), CHAMPION, [winner]
        )
    return replace(state, tournament=tournament, stickers=stickers)


def _seated(state: State) -> State:
    tournament = tournament_of(state)
    handicaps = {pick.hero: pick for pick in state.picks}
    entrants = {pick.hero or "": handicaps.get(pick.hero, pick) for pick in tournament.entrants}
    left, right = next_pair(list(entrants), tournament.duels)
    # Whoever stays on keeps their button.
    if state.picks[RIGHT].hero == left or state.picks[LEFT].hero == right:
        left, right = right, left
    state = replace(
        state,
        tournament=tournament._replace(entrants=tuple(entrants.values()), called=False),
        picks=(entrants[left], entrants[right]),
        tally=Tally(),
        fight=None,
        # A duel that was called off must not leave its dice to the next.
        moment=state.moment + 1,
    )
    return _with_goal(state)


def _with_goal(state: State) -> State:
    tournament, (left, right) = tournament_of(state), ids(state.picks)
    goal = goal_for((left, right), ids(tournament.entrants), tournament.duels)
    return replace(state, tournament=tournament._replace(goal=goal))
