"""What the big buttons do on the shelf, in a story and in the sticker book."""

from dataclasses import replace

from kiosk.games.adventure import checks, fights, stickers, travel
from kiosk.games.adventure.place import Place, Stage, cover, place_of
from kiosk.games.adventure.state import State
from kiosk.games.cues import Cue
from kiosk.games.daughters.own_buttons.turns import roller
from kiosk.games.outcome import Outcome, Table
from kiosk.panel import BIG_BUTTONS, Button
from kiosk.party import Party


def press(state: State, button: Button, table: Table) -> Outcome[State] | None:
    if button not in BIG_BUTTONS:
        return None
    if state.book:
        if button is Button.SUN:
            return Outcome(replace(state, book=None, steps=0))
        return Outcome(_stepped(stickers.turned(state, table.party, state.book)))
    place = place_of(state, table.party)
    outcome = _in_story(place, button, table) if place else _on_shelf(state, button, table)
    return outcome or Outcome(state, Cue.NOPE)


def due(state: State, party: Party) -> Button | None:
    place = None if state.book else place_of(state, party)
    if place is None:
        return None
    if battle := place.mark.heroes.fight:
        return roller(battle)[1] or Button.SUN
    return place.whose_turn[1] if place.stage in (Stage.CHECK, Stage.BEFORE_FIGHT) else None


def _on_shelf(state: State, button: Button, table: Table) -> Outcome[State] | None:
    shown = cover(state, table.party)
    if shown is None:
        return None
    if button is Button.SUN:
        return travel.resume(state, *shown, table)
    id, _ = cover(replace(state, story=shown[0]), table.party, following=True) or shown
    return Outcome(_stepped(replace(state, story=id, playing=False)))


def _in_story(place: Place, button: Button, table: Table) -> Outcome[State] | None:
    stage, passage, battle = place.stage, place.passage, place.mark.heroes.battle
    if battle:
        if battle.over:
            return fights.go_on(place, battle, table)
        return fights.press(place, battle, button, table)
    if stage is Stage.CHECKED:
        return checks.go_on(place, table)
    if stage is Stage.ENDING:
        return travel.leave(place)
    if passage.fight:
        return fights.start(place, passage.fight, table)
    if passage.check:
        if button is place.whose_turn[1]:
            return checks.roll(place, passage.check, table)
        cheerer = checks.cheerer(place)
        return cheerer and checks.cheer(place, *cheerer)
    count = len(place.ways)
    if count <= len(BIG_BUTTONS):
        return travel.take(place, BIG_BUTTONS.index(button), table)
    if button is Button.SUN:
        return travel.take(place, place.state.steps % count, table)
    return Outcome(_stepped(place.state))


def _stepped(state: State) -> State:
    return replace(state, steps=state.steps + 1, helped=None)
