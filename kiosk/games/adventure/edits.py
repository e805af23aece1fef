"""How Adventure follows a grown-up's changes."""

from dataclasses import replace
from functools import partial

from kiosk.games.adventure import fights
from kiosk.games.adventure.place import Stage, place_of
from kiosk.games.adventure.state import State
from kiosk.games.daughters import edits
from kiosk.games.daughters.state import with_hearts
from kiosk.games.edits import Correctable, PartyEdit
from kiosk.games.outcome import Outcome
from kiosk.party import Party


def follow(state: State, edit: PartyEdit) -> State:
    marks = tuple(replace(mark, heroes=edits.follow(mark.heroes, edit)) for mark in state.bookmarks)
    gone = state.book and all(hero.id != state.book.hero for hero in edit.after.heroes)
    return replace(state, bookmarks=marks, book=None if gone else state.book)


def correctable(state: State, party: Party) -> Correctable[State] | None:
    place = place_of(state, party)
    if place is None or place.stage is Stage.AFTER_FIGHT:
        return None
    heroes = place.mark.heroes
    if battle := heroes.fight:
        return edits.correctable_fight(heroes, battle, partial(fights.as_adventure, place))
    fighters = tuple(each.fighter for each in place.players)
    return Correctable(
        fighters,
        lambda n, hearts: Outcome(
            place.marked(heroes=with_hearts(heroes, party, fighters[n], hearts)).saved()
        ),
        fewest=1,
    )


def can_undo(state: State, party: Party) -> bool:
    """False while the story's file is gone, so that it goes on where it was if it comes back."""
    return not state.playing or party.shelf.story(state.story) is not None
