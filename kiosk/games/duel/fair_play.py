"""Fair play: one lucky star each, in place of the advantage that anybody can arm."""

from dataclasses import replace

from kiosk.games.cues import Cue
from kiosk.games.duel.state import Fight, State, is_fair, line_up, with_seat
from kiosk.games.outcome import Outcome, Table
from kiosk.panel import Button
from kiosk.party import Party
from kiosk.rules.dice import ROLL_OFF_DIE
from kiosk.rules.odds import chance_to_win, chance_with_stars


def chance(state: State, party: Party) -> float:
    """The left seat's chance to win a duel that began now."""
    odds = chance_with_stars if is_fair(state, party) else chance_to_win
    return float(odds(*line_up(state, party)))


def arrow(state: State, button: Button, table: Table) -> Outcome[State]:
    """Up spends the attacker's lucky star. Down does nothing."""
    fight, up = state.fight, button is Button.UP
    if up and fight and fight.may_use_star and not _was_played("plain", state, table):
        return Outcome(replace(state, fight=_starred(fight)), Cue.ADVANTAGE, spends_armed=True)
    return Outcome(state, Cue.NOPE, spends_armed=True)


def as_first_played(state: State, fight: Fight, table: Table) -> Fight:
    """An attack's first roll fixes whether it has a star, so that oops cannot change that."""
    if fight.attacker is None or any(fight.rolled):
        return fight
    if fight.may_use_star and _was_played("starred", state, table):
        fight = _starred(fight)
    # Only dice outlast an undo, so the choice is kept as a roll-off that nobody sees.
    table.roll_off(state.moment, _choice_key("starred" if fight.starred else "plain", fight))
    return fight


def _choice_key(choice: str, fight: Fight) -> str:
    return f"{fight.began}/{fight.fighters[fight.attacker or 0].id}/{choice}"


def _was_played(choice: str, state: State, table: Table) -> bool:
    """Whether the attack that is due was already rolled "plain" or "starred", and then undone."""
    assert state.fight
    return table.seen(state.moment, _choice_key(choice, state.fight), ROLL_OFF_DIE) > 0


def _starred(fight: Fight) -> Fight:
    return replace(fight, stars=with_seat(fight.stars, fight.attacker or 0, False), starred=True)
