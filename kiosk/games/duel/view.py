"""A duel as scenes and words."""

from dataclasses import dataclass
from fractions import Fraction

from kiosk.games.duel.state import LEFT, RIGHT, SEATS, Exchange, Fight, State, line_up, next_set_up
from kiosk.games.game import Scene, View
from kiosk.games.words import blow, count_hearts, hearts_left
from kiosk.panel import BIG_BUTTONS
from kiosk.party import Party
from kiosk.rules.daughters.combat import Fighter
from kiosk.rules.odds import chance_to_win

BLOW_SECONDS = 0.6


@dataclass(frozen=True, slots=True)
class SetUpScene(Scene):
    fighters: tuple[Fighter, Fighter]
    chance: Fraction
    tally: tuple[int, int]


@dataclass(frozen=True, slots=True)
class FightScene(Scene):
    fight: Fight
    tumbling: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class WinScene(Scene):
    fight: Fight
    tally: tuple[int, int]
    next_monster: Fighter | None


def view(state: State, party: Party) -> View:
    fight = state.fight
    if fight is None:
        return _set_up(state, party)
    if fight.last and fight.winner is not None:
        return _won(state, fight, fight.last, fight.fighters[fight.winner], party)
    return View(
        FightScene(fight),
        _say(fight),
        lamps=tuple(BIG_BUTTONS[seat] for seat in SEATS if not fight.rolled[seat]),
        fighters=fight.fighters,
        turn=None if fight.attacker is None else fight.fighters[fight.attacker].name,
    )


def _set_up(state: State, party: Party) -> View:
    fighters = line_up(state, party)
    chance = chance_to_win(*fighters)
    left, right = (f"{f.name} (d{f.die}, {count_hearts(f.hearts)})" for f in fighters)
    # A duel can always go either way, so the words never round to a certainty.
    share = min(99, max(1, round(chance * 100)))
    say = f"Duel: {left} against {right}. {fighters[LEFT].name} wins {share} in 100."
    return View(SetUpScene(fighters, chance, state.tally), say, fighters=fighters)


def _won(state: State, fight: Fight, last: Exchange, winner: Fighter, party: Party) -> View:
    say = f"{_say_exchange(fight, last)} {winner.name} wins! "
    say += f"The tally is {state.tally[LEFT]} to {state.tally[RIGHT]}."
    following = next_set_up(state)
    monster = line_up(following, party)[RIGHT] if following.monster != state.monster else None
    if monster:
        say += f" Next comes a d{monster.die} monster."
    scene = WinScene(fight, state.tally, monster)
    return View(scene, say, fighters=fight.fighters, winner=winner.name)


def _say(fight: Fight) -> str:
    for seat, roll in enumerate(fight.rolled):
        if roll:
            favour = f" with {roll.favour}, dropping {roll.dropped}" if roll.favour else ""
            purpose = "for initiative" if fight.attacker is None else f"to {roll.why}"
            waiting = fight.fighters[1 - seat].name
            return f"{roll.by} rolls {roll.kept} {purpose}{favour}. Now {waiting}."
    assert fight.last, "a fight starts with a roll"
    return _say_exchange(fight, fight.last)


def _say_exchange(fight: Fight, last: Exchange) -> str:
    if last.won_by is None:
        return f"Both roll {last.rolls[LEFT].kept}. Roll again."
    if last.attacker is None:
        won, lost = last.rolls[last.won_by], last.rolls[1 - last.won_by]
        tie = " on a tie" if won.kept == lost.kept else ""
        return f"{won.by} goes first{tie}, {won.kept} to {lost.kept}."
    words = blow(last.rolls[last.attacker], last.rolls[1 - last.attacker], last.hit)
    return f"{words} {hearts_left(fight.fighters[1 - last.attacker])}" if last.hit else words
