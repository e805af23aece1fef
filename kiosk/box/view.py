"""The box as the players see it: the game, unless a menu or a side roll is in front of it."""

from dataclasses import dataclass, replace

from kiosk.box import grown_ups
from kiosk.box.briefing import briefed
from kiosk.box.menus import can_choose, is_asking, open_menu
from kiosk.box.state import Box
from kiosk.games.daughters import HEARTS
from kiosk.games.roll.view import side_roll
from kiosk.games.view import Scene, View, Wanted
from kiosk.games.words import FAVOURS
from kiosk.messages import OrAloud, Text, Titled, msg, sentences
from kiosk.panel import BIG_BUTTONS, Button, Missing, says_yes
from kiosk.party import Party

NEIGHBOURS = 2
"""How many items show on each side of the selected one."""
_ASKING = {
    Button.UP: msg("{item}: are you sure? The up button says yes, and a big button says no."),
    Button.STAR: msg("{item}: are you sure? The star button says yes, and a big button says no."),
}
# Keyed by whether it is the grown-ups' menu, and whether the item can be chosen.
_POINTING_AT = {
    (False, True): msg("Menu: {item}."),
    (False, False): msg("Menu: {item} (not now)."),
    (True, True): msg("Grown-ups' menu: {item}."),
    (True, False): msg("Grown-ups' menu: {item} (not now)."),
}
_ARMED = msg("The next roll has {favour}.")


@dataclass(frozen=True, slots=True)
class MenuScene(Scene):
    labels: tuple[Text, ...]
    pictures: tuple[str, ...]
    selected: int
    faded: frozenset[int]
    """Those of the items in sight that cannot be chosen."""
    hearts: int | None
    meter: float | None
    asking: bool
    inside: tuple[str, ...]
    missing: Missing


@dataclass(frozen=True, slots=True)
class ShutDownScene(Scene):
    agreed: Button | None


def view(box: Box, party: Party, wanted: Wanted | None = None) -> View:
    front, now = box.front, box.timeline.now
    shown = box.game.hooks.view(now.state, briefed(party, box))
    menu = open_menu(box, party)
    if menu is grown_ups.CONFIRM:
        say = menu.items[0].label
        waiting = tuple(each for each in BIG_BUTTONS if each is not front.agreed)
        shown = replace(shown, scene=ShutDownScene(front.agreed), say=say, lamps=waiting)
    elif menu:
        at = front.menu[-1]
        item = menu.items[at]
        in_sight = range(max(0, at - NEIGHBOURS), min(len(menu.items), at + NEIGHBOURS + 1))
        scene = MenuScene(
            tuple(each.label for each in menu.items),
            tuple(each.picture for each in menu.items),
            at,
            frozenset(n for n in in_sight if not can_choose(menu.items[n], box)),
            item.hearts,
            item.meter() if item.meter else None,
            is_asking(box, menu),
            item.inside,
            front.preferences.missing,
        )
        words = _POINTING_AT[front.grown_ups, at not in scene.faded]
        if scene.asking:
            words = _ASKING[says_yes(scene.missing)]
        say = words.given(item=item.label)
        if not (scene.asking or at in scene.faded):
            say = OrAloud(say, Titled(item.label))
        shown = replace(shown, scene=scene, say=say, lamps=BIG_BUTTONS, say_for_a_drop=None)
    elif front.side_roll:
        unlit = () if front.preferences.lamps else shown.lamps
        side = side_roll(front.side_roll, front.side_added, party, unlit)
        shown = replace(shown, scene=side.scene, say=side.say, rolls=side.rolls)
    elif front.covered:
        shown = replace(shown, say=msg("A die falls through the tower."), say_for_a_drop=None)
    if wanted or menu is grown_ups.AIMING:
        from kiosk.box.reading import view as reading

        shown = reading.asking(shown, wanted) if wanted else reading.aiming(shown)
    if favour := now.armed or shown.favour:
        whose = (shown.armed or _ARMED).given(favour=FAVOURS[favour])
        shown = replace(shown, say=sentences(shown.say, whose), favour=favour)
    return shown


def party_view(box: Box, party: Party) -> View:
    """The view of Hearts, to show the heroes during a game that has no fighters."""
    return HEARTS.hooks.view(box.timelines[HEARTS.timeline].now.state, party)
