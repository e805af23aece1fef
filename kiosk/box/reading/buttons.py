"""What the buttons do about real dice: finish a waiting press, take a die back, fix a misread."""

from dataclasses import replace

from kiosk.box import inspiration
from kiosk.box.menus import is_asking, open_menu, stands_in_for
from kiosk.box.press import press as plain_press
from kiosk.box.reading.due import waiting, wanted
from kiosk.box.reading.landing import settle
from kiosk.box.reading.misread_menu import last_read
from kiosk.box.reading.rehearsal import Stage
from kiosk.box.state import Change, Misread
from kiosk.box.timeline import RealPress
from kiosk.games.cues import Cue
from kiosk.panel import BIG_BUTTONS, DIE_BUTTONS, Button, says_yes


def press(stage: Stage, button: Button) -> Change:
    found = waiting(stage)
    if stage.box.front.waiting and not found:
        stage = stage._replace(box=stage.box.with_front(waiting=None))
    box, party, memory = stage
    if found and stands_in_for(box, button, party) == (Button.OOPS,):
        box, button = box.with_front(menu=()), Button.OOPS
    if button is Button.STAR and (agreed := _agreed_to_drop(stage)):
        return agreed
    in_menu = box.front.menu and button not in DIE_BUTTONS
    locked = button is Button.OOPS and box.front.preferences.locked
    if not found or in_menu or locked or button in (Button.STAR, Button.GAME):
        change = plain_press(box, button, party, memory)
        return _fixed(stage._replace(box=change.box), change.misread) if change.misread else change
    real, ask = found
    assert ask
    if button is Button.OOPS:
        fewer = real._replace(dice=real.dice[:-1])
        box = box.with_front(waiting=fewer if fewer.dice else None)
        return Change(box if fewer.dice else box.with_front(menu=real.menu), Cue.UNDO)
    if button in ((real.button,) if real.button else BIG_BUTTONS) or (
        DIE_BUTTONS.get(button) == ask.die
    ):
        return settle(stage, real, waits=False)
    # Any other press could change the roll after a part of it has been seen.
    return Change(box, Cue.NOPE)


def _agreed_to_drop(stage: Stage) -> Change | None:
    """With no up to step to a guarded item, saying yes is what lets a real die roll for it."""
    box = stage.box
    if says_yes(box.front.preferences.missing) is not Button.STAR:
        return None
    if not is_asking(box, open_menu(box, stage.party)):
        return None
    box = box.with_front(steered=True, tried=False)
    return Change(box) if wanted(stage._replace(box=box)) else None


def _fixed(stage: Stage, misread: Misread) -> Change:
    box, real = stage.box, last_read(stage.box)
    assert real
    dice = list(real.dice)
    if dice[misread.place].face == misread.face:
        return Change(box)
    before = stage if box.front.waiting else _before(stage, real)
    if before is None:
        return Change(box, Cue.NOPE)
    dice[misread.place] = stage.memory.note(dice[misread.place]._replace(face=misread.face))
    return settle(before, real._replace(dice=tuple(dice)))


def _before(stage: Stage, real: RealPress) -> Stage | None:
    """As it was before the last press. None if an edit means that it would now go differently."""
    timeline = stage.box.timeline
    box = inspiration.after_move(stage.box, replace(timeline, at=timeline.at - 1))
    if box is None:
        return None
    before = stage._replace(box=box)
    again = before.rehearse(real).change
    return before if again and again.box.timeline.now.state == timeline.now.state else None
