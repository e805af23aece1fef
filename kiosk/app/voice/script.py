"""What the box will probably say, so that it can be recorded before it is needed."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from kiosk import language
from kiosk.games.adventure import ADVENTURE
from kiosk.games.adventure.state import Bookmark, State
from kiosk.games.outcome import Table
from kiosk.games.words import BANDS, called_out
from kiosk.messages import Text
from kiosk.panel import Button
from kiosk.party import Party
from kiosk.rules.dice import DICE, Ask, Roll, combine

_PLAYS, _MOST_PRESSES = 12, 300
# About twice as many as the cache holds.
_MOST_SENTENCES = 8000


class Script:
    def __init__(self, parts: Iterable[Iterable[str]]) -> None:
        each_once = [dict.fromkeys(part) for part in parts]
        every = [sentence for part in each_once for sentence in part]
        self.sentences = list(dict.fromkeys(every))
        counts = Counter(every)
        self._places = {each: n for n, each in enumerate(self.sentences) if counts[each] == 1}

    def going_on_from(self, said: Sequence[str]) -> list[str]:
        """Starting in the story that is being told. Empty if these sentences do not say which."""
        known = [each for each in said if each in self._places]
        if not known:
            return []
        at = self._places[max(known, key=len)]
        return self.sentences[at:] + self.sentences[:at]


def script_of(party: Party, code: str) -> Script:
    words = language.load(code)
    rolls = (*map(called_out, range(1, max(DICE) + 1)), *BANDS.values())
    parts: list[list[str]] = []
    for texts in (rolls, *(_story(id, party) for id in party.shelf.ids())):
        if sum(map(len, parts)) < _MOST_SENTENCES:
            parts.append([*dict.fromkeys(each for text in texts for each in words.aloud(text))])
    return Script(parts)


def passages(id: str, party: Party, turn: int) -> Iterator[Text]:
    """Each as it is told when it is this hero's turn."""
    story = party.shelf.story(id)
    for name in story.passages if story else ():
        state = State(id, playing=True, bookmarks=(Bookmark(id, name, walked=1, turn=turn),))
        yield ADVENTURE.hooks.view(state, party).say


def _story(id: str, party: Party) -> Iterator[Text]:
    if not party.shelf.story(id):
        return
    yield ADVENTURE.hooks.view(State(id), party).say
    turns = (passages(id, party, turn) for turn in range(len(party.heroes)))
    for told in zip(*turns, strict=True):
        yield from told
    for seed in range(_PLAYS):
        yield from _played(id, party, random.Random(seed))


def _played(id: str, party: Party, chance: random.Random) -> Iterator[Text]:
    """Lit buttons at random, for what only a play brings: the fights, the checks and the bag."""

    def roll(moment: int, roller: str, ask: Ask) -> Roll:
        count = 2 if combine(ask.reasons) else 1
        return ask.answered(tuple(chance.randint(1, ask.die) for _ in range(count)))

    hooks, table, state, button = ADVENTURE.hooks, Table(party, None, roll), State(id), Button.SUN
    for _ in range(_MOST_PRESSES):
        outcome = hooks.press(state, button, table)
        if not (outcome and outcome.state.playing):
            return
        state, view = outcome.state, hooks.view(outcome.state, party)
        yield view.say
        button = chance.choice(view.lamps)
