"""How Together follows a grown-up's changes."""

from dataclasses import replace
from functools import partial

from kiosk.games.daughters import edits
from kiosk.games.duel.state import State
from kiosk.games.duel.together import ladder
from kiosk.games.duel.together.press import as_duel
from kiosk.games.edits import Correctable, PartyEdit
from kiosk.party import Party


def follow(state: State, edit: PartyEdit) -> State:
    together = ladder.together(state)
    # The hug is the box's own, whatever the party file now calls its abilities.
    fight = edits.follow(together.fight, edit._replace(renames={}))
    return replace(state, together=together._replace(fight=fight))


def correctable(state: State, party: Party) -> Correctable[State] | None:
    playing = ladder.to_play(state)
    if playing.fight is None:
        return None
    return edits.correctable_fight(playing, playing.fight, partial(as_duel, state))
