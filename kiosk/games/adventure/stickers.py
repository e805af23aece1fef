"""The sticker book: each ending found, each kind of monster beaten, and the feats in Duel."""

from dataclasses import dataclass, replace

from kiosk.games.adventure.place import Place, rotated
from kiosk.games.adventure.state import OpenBook, State
from kiosk.games.naming import translated
from kiosk.messages import Text, msg
from kiosk.party import MONSTER_PORTRAITS, Party
from kiosk.shelf import worded
from kiosk.stickers import (
    CHAMPION,
    DUELS,
    LADDER,
    MONSTERS,
    TOGETHER,
    TOURNAMENT,
    Sticker,
    earned,
    of_monster,
)
from kiosk.story import Passage, Story

PER_PAGE = 3
_ANY_ENDING = "star_x2"
_FEATS = {
    LADDER: msg("Dragon's hoard"),
    TOGETHER: msg("Together"),
    TOURNAMENT: msg("Tournament"),
    CHAMPION: msg("Champion"),
}
_FIXED_PARTS = {
    MONSTERS: (msg("Monsters"), tuple(map(of_monster, MONSTER_PORTRAITS.values()))),
    DUELS: (msg("Duels"), tuple(_FEATS)),
}
"""The parts that belong to no story, with their titles and stickers."""


@dataclass(frozen=True, slots=True)
class Slot:
    name: Text
    picture: str | None
    """None for a sticker that is still to be found."""


@dataclass(frozen=True, slots=True)
class Part:
    id: str
    title: Text
    slots: tuple[Slot, ...]

    @property
    def pages(self) -> int:
        return -(-len(self.slots) // PER_PAGE)


def for_ending(place: Place) -> Place:
    sticker = _of_ending(place.mark.story, place.story, place.passage)
    heroes = [each.fighter.id for each in place.players]
    return place.with_stickers(earned(place.state.stickers, sticker, heroes))


def part_ids(state: State, party: Party) -> list[str]:
    """The stories on the shelf, the monsters, Duel's feats, and then the stories that have gone."""
    given = (each.part for each in state.stickers)
    return list(dict.fromkeys((*party.shelf.ids(), *_FIXED_PARTS, *given)))


def part(state: State, party: Party, hero: str, id: str) -> Part:
    """One part of a hero's book. It has no slots if its story is gone and left them no sticker."""
    given = (*state.stickers, *party.elsewhere.stickers)
    found = {each.name: each for each in given if each.part == id and hero in each.heroes}
    title, possible = _FIXED_PARTS.get(id, ("", ()))
    if not title and (story := party.shelf.story(id)):
        possible = tuple(_of_ending(id, story, each) for each in story.endings())
    every = {each.name: each for each in possible}
    every |= {name: each for name, each in found.items() if name not in every}
    slots = tuple(
        Slot(_called(each), each.picture if name in found else None) for name, each in every.items()
    )
    return Part(id, title or next((worded(id, each.title) for each in every.values()), ""), slots)


def open_at(state: State, party: Party, book: OpenBook) -> tuple[Part, int]:
    """The part and the page that show. Past the end of a part comes the next one."""
    for id in rotated(part_ids(state, party), book.part, following=False):
        shown = part(state, party, book.hero, id)
        page = book.page if id == book.part else 0
        if page < shown.pages:
            return shown, page
    return part(state, party, book.hero, MONSTERS), 0


def turned(state: State, party: Party, book: OpenBook) -> State:
    shown, page = open_at(state, party, book)
    shown, page = open_at(state, party, OpenBook(book.hero, shown.id, page + 1))
    return replace(state, book=OpenBook(book.hero, shown.id, page))


def _of_ending(id: str, story: Story, ending: Passage) -> Sticker:
    return Sticker(id, ending.name, story.title, ending.picture or _ANY_ENDING)


def _called(sticker: Sticker) -> Text:
    if sticker.part == DUELS:
        return _FEATS.get(sticker, sticker.name)
    if sticker.part != MONSTERS:
        return worded(sticker.part, sticker.name)
    known = sticker.name in MONSTER_PORTRAITS.values()
    return translated(sticker.name.capitalize() if known else "Monster")
