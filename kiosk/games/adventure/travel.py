"""Going from one passage to the next, and what happens on arriving."""

from dataclasses import replace

from kiosk.games.adventure import stickers
from kiosk.games.adventure.place import Place, Stage
from kiosk.games.adventure.state import Bookmark, LastChoice, State
from kiosk.games.cues import BLOW_SECONDS, WIN_SECONDS, Cue
from kiosk.games.daughters.state import sleep, with_hearts
from kiosk.games.outcome import Outcome, Table
from kiosk.story import Effect, Story, is_trapped

MOST_OF_A_FOOD = 9
_MOST_SILENT_PICKS = 20
_CUES = {Effect.HURT: Cue.CRACK, Effect.HEAL: Cue.HEAL, Effect.SLEEP: Cue.SLEEP}


def begin(state: State, id: str, story: Story, table: Table) -> Outcome[State]:
    return arrive(Place(state, table.party, story, Bookmark(id)), story.start, table)


def resume(state: State, id: str, story: Story, table: Table) -> Outcome[State]:
    mark = state.bookmark(id)
    if mark is None:
        return begin(state, id, story, table)
    place = Place(state, table.party, story, mark)
    if mark.passage not in story.passages:
        return go_back(place, table)
    return Outcome(place.saved(), hold=BLOW_SECONDS)


def leave(place: Place) -> Outcome[State]:
    """Back to the shelf. A story that has ended starts afresh next time."""
    if place.stage is not Stage.ENDING:
        return Outcome(replace(place.saved(), playing=False))
    # Arriving gave the sticker, unless an edit has made this passage an ending since.
    state = stickers.for_ending(place).saved()
    return Outcome(replace(state, playing=False, bookmarks=state.bookmarks[:-1]), hold=BLOW_SECONDS)


def take(place: Place, way: int, table: Table) -> Outcome[State]:
    """Follows that link, or the last if there are fewer."""
    if not place.passage.links:
        return _shown(place.marked(settled=True, roll=None))
    # Only an edit of the story can leave the bag without what every ending needs.
    if is_trapped(place.story, place.passage, place.mark.bag):
        return _wake_at_the_start(place, table)
    ways = place.ways
    return arrive(place, ways[min(way, len(ways) - 1)].to, table)


def arrive(place: Place, name: str, table: Table) -> Outcome[State]:
    rolled = False
    for hop in range(_MOST_SILENT_PICKS):
        place = _entered(place, name)
        if not place.passage.random:
            break
        pick = table.roll_off(place.state.moment, f"pick {hop}")
        place, rolled = place.marked(pick=pick), True
        if place.passage.words or place.passage.picture or not place.ways:
            break
        name = place.ways[0].to
    return _shown(place, rolled=rolled)


def go_back(place: Place, table: Table) -> Outcome[State]:
    """The party wakes, rested, at its last choice. With none to go back to, it starts again."""
    last, mark = place.mark.last_choice, place.mark
    if last and last.passage in place.story.passages:
        back = place.marked(passage=last.passage, bag=last.bag, walked=last.walked, roll=None)
        back = back.marked(heroes=sleep(mark.heroes).state, woke=True, settled=False)
        if back.ways:
            # The next child chooses this time.
            back = back.marked(turn=mark.choices, choices=mark.choices + 1)
            return Outcome(back.saved(), Cue.SLEEP, hold=WIN_SECONDS)
    return _wake_at_the_start(place, table)


def _wake_at_the_start(place: Place, table: Table) -> Outcome[State]:
    state = begin(place.state, place.mark.story, place.story, table).state
    start = Place(state, place.party, place.story, state.bookmarks[-1])
    start = start.marked(woke=True, defeats=place.mark.defeats)
    return Outcome(start.saved(), Cue.SLEEP, hold=WIN_SECONDS)


def _shown(place: Place, *, rolled: bool = False) -> Outcome[State]:
    if place.stage is Stage.ENDING:
        state = stickers.for_ending(place).saved(rolled=rolled)
        return Outcome(state, Cue.WIN, spends_armed=True, hold=WIN_SECONDS)
    passage = place.passage
    cue = _CUES[passage.effects[-1]] if passage.effects else Cue.CHEER if passage.gets else Cue.TICK
    # Held, so that a double press does not skip a passage or make a choice.
    return Outcome(place.saved(rolled=rolled), cue, hold=BLOW_SECONDS)


def _entered(place: Place, name: str) -> Place:
    mark, passage = place.mark, place.story.passages[name]
    bag = list(mark.bag)
    for thing in passage.loses:
        if thing in bag:
            bag.remove(thing)
    for thing in passage.gets:
        if bag.count(thing) < (MOST_OF_A_FOOD if thing in place.story.foods else 1):
            bag.append(thing)
    place = place.marked(
        passage=name, bag=tuple(bag), walked=mark.walked + 1, roll=None, settled=False, woke=False
    )
    if passage.check:
        place = place.marked(turn=mark.checks, checks=mark.checks + 1)
    elif not (passage.fight or passage.random) and len(place.ways) > 1:
        last = LastChoice(name, tuple(bag), mark.walked + 1)
        place = place.marked(turn=mark.choices, choices=mark.choices + 1, last_choice=last)
    for effect in passage.effects:
        place = _affected(place, effect)
    return place


def _affected(place: Place, effect: Effect) -> Place:
    heroes, party = place.mark.heroes, place.party
    if effect is Effect.SLEEP:
        return place.marked(heroes=sleep(heroes).state)
    change, whom = (-1, [place.whose_turn[0]]) if effect is Effect.HURT else (1, place.players)
    for each in whom:
        heroes = with_hearts(heroes, party, each.fighter, max(1, each.fighter.gains(change).hearts))
    return place.marked(heroes=heroes)
