"""Who duels next, and how many wins take the crown. Heroes are ids here."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, takewhile

GOAL = 3
LEAST_DUELS = 2
LONGEST_WAIT = 2
# With six, somebody's wait could be kept that short only by repeating the same three pairs.
_MOST_WITH_SHORT_WAITS = 5

Pair = tuple[str, str]


def wins(duels: Sequence[Pair]) -> Counter[str]:
    return Counter(winner for winner, _ in duels)


def _played(duels: Sequence[Pair]) -> Counter[str]:
    return Counter(hero for duel in duels for hero in duel)


def _waited(hero: str, duels: Sequence[Pair]) -> int:
    return len(list(takewhile(lambda duel: hero not in duel, reversed(duels))))


def next_pair(heroes: Sequence[str], duels: Sequence[Pair]) -> Pair:
    """Where nothing else decides, those who come first in `heroes` go first."""
    played, met = _played(duels), Counter(map(frozenset, duels))
    waited = {hero: _waited(hero, duels) for hero in heroes}
    few = len(heroes) <= _MOST_WITH_SHORT_WAITS

    def rank(pair: Pair) -> tuple[int, ...]:
        rematch = not any(waited[hero] for hero in pair)
        overdue = sum(few and waited[hero] >= LONGEST_WAIT for hero in pair)
        turns, waits = (sum(count[hero] for hero in pair) for count in (played, waited))
        return rematch, -overdue, turns, met[frozenset(pair)], -waits

    return min(combinations(heroes, 2), key=rank)


def goal_for(pair: Pair, heroes: Sequence[str], duels: Sequence[Pair]) -> int:
    """The wins that take the crown, raised so that nobody gets it before all have had two duels."""
    played, won = _played((*duels, pair)), wins(duels)
    too_soon = any(played[hero] < LEAST_DUELS for hero in heroes)
    return max(GOAL, *(won[hero] + 1 + (too_soon and hero in pair) for hero in heroes))
