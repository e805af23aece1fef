"""What star offers."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from kiosk.games.adventure import travel
from kiosk.games.adventure.place import Place, cover, place_of
from kiosk.games.adventure.state import Helped, OpenBook, State
from kiosk.games.cues import Cue
from kiosk.games.daughters.battle.menu import sit_out_item
from kiosk.games.daughters.state import State as BattleState
from kiosk.games.daughters.state import with_hearts
from kiosk.games.menu import Item, choice, guarded, submenu
from kiosk.games.naming import as_item
from kiosk.games.outcome import Outcome
from kiosk.messages import msg
from kiosk.party import Party
from kiosk.stickers import MONSTERS


def menu(state: State, party: Party) -> tuple[Item[State], ...]:
    place, shown = place_of(state, party), cover(state, party)
    in_fight = place is not None and place.mark.heroes.battle is not None
    again = Outcome(replace(state, steps=0, helped=None))
    items = [choice("again", msg("Say it again"), "speaker", again), _stickers(state, party)]
    if place:
        shelf = choice("shelf", msg("Other stories"), "book", travel.leave(place))
        items += [
            submenu("eat", msg("Eat"), "food", () if in_fight else _meals(place)),
            guarded(shelf) if in_fight else shelf,
        ]
    if shown and state.bookmark(shown[0]):
        begin = partial(travel.begin, state, *shown)
        items.append(guarded(Item("restart", msg("Start again"), "flag", begin)))
    if not in_fight:
        players = sit_out_item(
            BattleState(sitting_out=state.sitting_out),
            party,
            lambda heroes: replace(state, sitting_out=heroes.sitting_out),
        )
        items.append(guarded(players) if place else players)
    return tuple(items)


def _stickers(state: State, party: Party) -> Item[State]:
    shown = cover(state, party)
    books = (OpenBook(hero.id, shown[0] if shown else MONSTERS) for hero in party.heroes)
    items = (
        choice(*as_item(hero), Outcome(replace(state, book=book, steps=0)))
        for hero, book in zip(party.heroes, books, strict=True)
    )
    return submenu("stickers", msg("Stickers"), "sticker", items)


def _meals(place: Place) -> Iterator[Item[State]]:
    food = next((thing for thing in place.mark.bag if thing in place.story.foods), None)
    for hero in (each.fighter for each in place.players):
        if food and hero.hearts < hero.max_hearts:
            heroes = with_hearts(place.mark.heroes, place.party, hero, hero.hearts + 1)
            state = place.without(food).marked(heroes=heroes).saved()
            yield choice(*as_item(hero), Outcome(replace(state, helped=Helped(hero.id)), Cue.HEAL))
