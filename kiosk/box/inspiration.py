"""An Inspiration that Battle gave and a check in Roll uses, through the undo of both games.

Using it is no step of Battle's. It is taken out of every step since it was given, so Battle's oops
cannot bring it back, and those steps are marked as `lent`, so that Roll's oops can.
"""

from dataclasses import replace
from typing import Any

from kiosk.box.notices import Notice
from kiosk.box.state import Box
from kiosk.box.timeline import Step, Timeline
from kiosk.games.daughters import HEARTS
from kiosk.games.daughters.state import State, status, with_status
from kiosk.games.roll import ROLL
from kiosk.messages import msg
from kiosk.rules.dice import Reason

GONE = Notice("cheer", msg("That Inspiration is gone."), 3)
GIVEN_AGAIN = Notice("cheer", msg("First take back the new Inspiration in Battle."), 3)


def after_move(box: Box, moved: Timeline[Any]) -> Box | None:
    """The box once a press, oops or Redo has moved its game. None if Battle has ruled that out."""
    after = box.with_timeline(moved)
    was, now = box.timeline.now.state, moved.now.state
    if box.game is not ROLL or now.moment == was.moment:
        return after
    check, settle = (now, _spent) if now.moment > was.moment else (was, _given_back)
    if Reason.INSPIRED not in check.last.reasons:
        return after
    hearts = settle(box.timelines[HEARTS.timeline], check.last.who, check.moment)
    if hearts is None:
        return None
    return replace(after, timelines={**after.timelines, HEARTS.timeline: hearts})


def _spent(hearts: Timeline[State], hero: str, moment: int) -> Timeline[State] | None:
    steps = list(hearts.steps[: hearts.at + 1])
    if not _has(hearts.now, hero):
        return None
    for at in range(hearts.at, -1, -1):
        step = steps[at].read()
        if not _has(step, hero):
            break
        state = _with(step.state, hero, inspired=False)
        steps[at] = replace(step, state=state, lent=(*step.lent, moment))
    # Battle's undone steps are dropped, as by any press, or its Redo could spend it a second time.
    return replace(hearts, steps=tuple(steps))


def _given_back(hearts: Timeline[State], hero: str, moment: int) -> Timeline[State] | None:
    steps, found = list(hearts.steps[: hearts.at + 1]), False
    for at in range(hearts.at, -1, -1):
        step = steps[at].read()
        if moment in step.lent:
            # Nobody can hold two, so one of them would be lost.
            if _has(step, hero):
                return None
            lent = tuple(each for each in step.lent if each != moment)
            steps[at] = replace(step, state=_with(step.state, hero, inspired=True), lent=lent)
            found = True
        elif found:
            break
    return replace(hearts, steps=tuple(steps))


def _has(step: Step[State], hero: str) -> bool:
    return status(step.state, hero).inspired


def _with(state: State, hero: str, *, inspired: bool) -> State:
    """A battle has its own copy of each hero, which it writes back to their status."""
    battle = state.battle
    if battle:
        for who, each in enumerate(battle.combatants):
            if each.hero and each.fighter.id == hero:
                battle = battle.changed(who, inspired=inspired)
    return replace(with_status(state, hero, inspired=inspired), battle=battle)
