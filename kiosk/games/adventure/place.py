"""The saved state joined with the story's file, which may have been edited since."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any

from kiosk.games.adventure.state import Bookmark, State
from kiosk.games.daughters.battle.roster import playing
from kiosk.games.daughters.own_buttons.turns import button_of
from kiosk.games.daughters.state import State as BattleState
from kiosk.games.outcome import Table
from kiosk.panel import Button
from kiosk.party import Party
from kiosk.rules.daughters.battle import Combatant
from kiosk.rules.dice import Ask, Roll
from kiosk.stickers import Sticker
from kiosk.story import Link, Passage, Story, offered


class Stage(Enum):
    WAYS = auto()
    CHECK = auto()
    CHECKED = auto()
    BEFORE_FIGHT = auto()
    FIGHT = auto()
    AFTER_FIGHT = auto()
    ENDING = auto()


@dataclass(frozen=True)
class Place:
    """Where the party is in a story."""

    state: State
    party: Party
    story: Story
    mark: Bookmark

    @property
    def passage(self) -> Passage:
        return self.story.passages[self.mark.passage]

    @property
    def stage(self) -> Stage:
        if battle := self.mark.heroes.battle:
            return Stage.AFTER_FIGHT if battle.over else Stage.FIGHT
        if self.mark.roll:
            return Stage.CHECKED
        passage = self.passage
        if passage.rolls and (passage.links or not self.mark.settled):
            return Stage.CHECK if passage.check else Stage.BEFORE_FIGHT
        return Stage.WAYS if passage.links else Stage.ENDING

    @property
    def ways(self) -> list[Link]:
        """The links on offer. Of a random passage's, only the one that the box has picked."""
        links = offered(self.story.passages, self.passage, self.mark.bag)
        return [links[self.mark.pick % len(links)]] if links and self.passage.random else links

    @property
    def heroes(self) -> BattleState:
        return replace(self.mark.heroes, sitting_out=self.state.sitting_out)

    @cached_property
    def players(self) -> list[Combatant]:
        return playing(self.heroes, self.party)

    @property
    def whose_turn(self) -> tuple[Combatant, Button]:
        """The hero whose turn it is outside a fight, and their button."""
        players = self.players
        seat = self.mark.turn % len(players)
        return players[seat], button_of(seat)

    def marked(self, **changes: Any) -> "Place":
        return replace(self, mark=replace(self.mark, **changes))

    def with_stickers(self, stickers: tuple[Sticker, ...]) -> "Place":
        return replace(self, state=replace(self.state, stickers=stickers))

    def without(self, thing: str) -> "Place":
        at = self.mark.bag.index(thing)
        return self.marked(bag=(*self.mark.bag[:at], *self.mark.bag[at + 1 :]))

    def saved(self, *, rolled: bool = False) -> State:
        """The state with this bookmark last in it. After a roll the moment moves on."""
        state, story = self.state, self.mark.story
        others = (each for each in state.bookmarks if each.story != story)
        state = replace(state, story=story, playing=True, steps=0, helped=None, book=None)
        return replace(state, bookmarks=(*others, self.mark), moment=state.moment + rolled)

    def table(self, table: Table) -> Table:
        """A table for Battle's actions, which rolls at Adventure's moment instead of Battle's."""

        def roll(_: int, roller: str, ask: Ask) -> Roll:
            return table.roll(self.state.moment, roller, ask)

        return table._replace(roll=roll)


def place_of(state: State, party: Party) -> Place | None:
    """None on the shelf, which is also where a party is once its story or passage has gone."""
    mark = state.bookmark(state.story) if state.playing else None
    story = mark and party.shelf.story(mark.story)
    if mark and story and mark.passage in story.passages:
        return Place(state, party, story, mark)
    return None


def cover(state: State, party: Party, *, following: bool = False) -> tuple[str, Story] | None:
    """The story that the shelf shows, or the one after it. None if the shelf is empty."""
    for id in rotated(party.shelf.ids(), state.story, following=following):
        if story := party.shelf.story(id):
            return id, story
    return None


def rotated(ids: Sequence[str], id: str, *, following: bool) -> Iterator[str]:
    """Every id once, starting at this one or the one after it, and wrapping round."""
    start = ids.index(id) + following if id in ids else 0
    return iter((*ids[start:], *ids[:start]))
