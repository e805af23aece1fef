"""A duel's state, and who sits in it."""

from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from kiosk.games.daughters.state import State as BattleState
from kiosk.party import MONSTER_PORTRAITS, MOON, SUN, Hero, Party, key
from kiosk.rules.daughters.combat import Fighter, Side
from kiosk.rules.dice import DICE, Roll
from kiosk.stickers import Sticker

T = TypeVar("T")
LEFT, RIGHT = SEATS = (0, 1)
DRAGON = max(DICE)


@dataclass(frozen=True, slots=True)
class Pick:
    """What was chosen for a seat. A field that is None takes its value from the party file."""

    hero: str | None = None
    die: int | None = None
    hearts: int | None = None


@dataclass(frozen=True, slots=True)
class Tally:
    """Wins belong to two fighters, whichever seats they are in."""

    between: tuple[str, str] = ("", "")
    wins: tuple[int, int] = (0, 0)

    def of(self, pair: tuple[Fighter, Fighter]) -> tuple[int, int]:
        ids = pair[LEFT].id, pair[RIGHT].id
        if ids == self.between:
            return self.wins
        return self.wins[::-1] if ids[::-1] == self.between else (0, 0)

    def after_win(self, pair: tuple[Fighter, Fighter], seat: int) -> "Tally":
        wins = self.of(pair)
        return Tally((pair[LEFT].id, pair[RIGHT].id), with_seat(wins, seat, wins[seat] + 1))


@dataclass(frozen=True, slots=True)
class Rival:
    """The child who gave the right seat to a monster, and the tally that they come back to."""

    pick: Pick
    tally: Tally
    left: Pick | None = None
    """The other child, who waits while this one has a go at the monster."""


@dataclass(frozen=True, slots=True)
class Exchange:
    """Both rolls of an attack, or of initiative when there is no attacker."""

    rolls: tuple[Roll, ...]
    """Left and right, or none when the table rolled real dice."""
    attacker: int | None
    won_by: int | None
    tie: bool

    @property
    def hit(self) -> bool:
        return self.attacker is not None and self.won_by == self.attacker


@dataclass(frozen=True, slots=True)
class Fight:
    fighters: tuple[Fighter, Fighter]
    attacker: int | None = None
    rolled: tuple[Roll | None, Roll | None] = (None, None)
    last: Exchange | None = None
    began: int = 0
    """The state's `moment` when the fight was set up, for undo to go back to."""
    going: bool = False
    """Whether the fight has had more than its first press."""
    stars: tuple[bool, bool] = (True, True)
    """Who still has their lucky star. They count only in Fair play."""
    starred: bool = False
    """Whether a star has been spent on the attack that is due."""

    @property
    def winner(self) -> int | None:
        return next((seat for seat in SEATS if not self.fighters[1 - seat].hearts), None)

    @property
    def may_use_star(self) -> bool:
        """Only on an attack that is due, and for which neither has rolled."""
        if self.attacker is None or self.winner is not None or any(self.rolled):
            return False
        return self.stars[self.attacker]

    @property
    def favoured(self) -> int | None:
        """Whose roll would get what is armed now. None while that depends on initiative."""
        if self.fighters[RIGHT].side is Side.BAD:
            return LEFT
        if self.attacker is None or self.winner is not None:
            return None
        # An attacker who has already rolled is too late, and the other attacks next.
        return 1 - self.attacker if self.rolled[self.attacker] else self.attacker


class Visitor(NamedTuple):
    """A hero who was made on the buttons, and is in no file."""

    id: str
    portrait: str


class Together(NamedTuple):
    monster: int = min(DICE)
    """The die of the monster that the two have reached."""
    fight: BattleState = BattleState()
    """Apart from Battle's own, so no hero loses hearts. It has no battle on the ladder's screen."""


class Seating(NamedTuple):
    """The plain duel's set-up, while a tournament has the seats."""

    picks: tuple[Pick, Pick]
    monster: int | None
    tally: Tally
    rival: Rival | None


class Tournament(NamedTuple):
    """Its pair sits in the state's own `picks`, and fights the state's own `fight`."""

    entrants: tuple[Pick, ...]
    goal: int
    before: Seating
    duels: tuple[tuple[str, str], ...] = ()
    """The winner and the loser of each."""
    called: bool = False
    """False while the bracket shows, before the pair is called to the buttons."""


@dataclass(frozen=True, slots=True)
class State:
    picks: tuple[Pick, Pick] = (Pick(), Pick())
    monster: int | None = None
    """The die of the monster in the right seat, or None for two children."""
    tally: Tally = Tally()
    moment: int = 0
    fight: Fight | None = None
    real_dice: bool = False
    rival: Rival | None = None
    together: Together | None = None
    tournament: Tournament | None = None
    stickers: tuple[Sticker, ...] = ()
    visitors: tuple[Visitor, ...] = ()

    @property
    def under_way(self) -> bool:
        if self.together:
            return self.together.fight.fight is not None
        return self.fight is not None and self.fight.winner is None


def is_fair(state: State, party: Party) -> bool:
    return state.monster is None and (party.elsewhere.fair_play or state.tournament is not None)


def with_seat(pair: tuple[T, T], seat: int, value: T) -> tuple[T, T]:
    return (value, pair[RIGHT]) if seat == LEFT else (pair[LEFT], value)


def players(party: Party) -> list[Hero]:
    """Sun and Moon stand in when the party is too small for a duel."""
    if len(party.heroes) > 1:
        return list(party.heroes)
    (hero,) = party.heroes
    taken = key(hero.name) == "moon" or hero.portrait == "moon"
    stand_in = SUN if taken and key(hero.name) != "sun" else MOON
    # A hero who was once called Moon still has that id.
    return [hero, replace(stand_in, id="stand-in") if stand_in.id == hero.id else stand_in]


def line_up(state: State, party: Party) -> tuple[Fighter, Fighter]:
    """The two who would fight if the duel began now."""
    free = players(party)
    spoken_for = None if state.monster else state.picks[RIGHT].hero
    left = _player(state.picks[LEFT], sorted(free, key=lambda hero: hero.id == spoken_for))
    free = [hero for hero in free if hero.id != left.id]
    if state.monster is None:
        return left, _player(state.picks[RIGHT], free)
    # A d20 with three hearts would win seven duels in eight.
    hearts = state.picks[RIGHT].hearts or (2 if state.monster == DRAGON else 3)
    name = "Beast" if key(left.name) == "monster" else "Monster"
    id = "beast" if left.id == "monster" else "monster"
    portrait = MONSTER_PORTRAITS[state.monster]
    kind = "" if key(left.name) == portrait else portrait.capitalize()
    return left, Fighter(name, Side.BAD, state.monster, hearts, hearts, portrait, id=id, kind=kind)


def _player(pick: Pick, free: list[Hero]) -> Fighter:
    hero = next((hero for hero in free if hero.id == pick.hero), None)
    return free[0].fighter() if hero is None else _handicapped(hero, pick)


def pick_of(state: State, seat: int, sitting: Fighter) -> Pick:
    """The seat's pick, tied to its hero's id so that a party edit cannot move the handicap."""
    return state.picks[seat] if state.picks[seat].hero == sitting.id else Pick(sitting.id)


def _handicapped(hero: Hero, pick: Pick) -> Fighter:
    return replace(hero, die=pick.die or hero.die, hearts=pick.hearts or hero.hearts).fighter()


def facing(state: State, monster: int | None) -> State:
    """The set-up against a monster, or a second child. The tally lasts through all monsters."""
    if monster == state.monster:
        return replace(state, fight=None)
    left, right = state.picks
    if monster is None:
        back = state.rival or Rival(Pick(), Tally())
        picks, tally, rival = (back.left or left, back.pick), back.tally, None
    elif state.monster is None:
        picks, tally, rival = (left, Pick()), Tally(), Rival(right, state.tally)
    else:
        picks, tally, rival = (left, Pick()), state.tally, state.rival
    return replace(state, picks=picks, monster=monster, tally=tally, rival=rival, fight=None)


def next_set_up(state: State) -> State:
    """The set-up that follows: the same again, or a bigger monster once this one is beaten."""
    monster = state.monster
    if monster and state.fight and state.fight.winner == LEFT:
        monster = next((die for die in DICE if die > monster), monster)
    return facing(state, monster)
