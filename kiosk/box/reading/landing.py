"""What dice do to the box as they fall, and once they have come to rest."""

from collections.abc import Sequence
from dataclasses import replace

from kiosk.box.reading import refusals
from kiosk.box.reading.due import Due, due, wanted_for
from kiosk.box.reading.rehearsal import Run, Stage, at_rest, dropped_for
from kiosk.box.state import Box, Change
from kiosk.box.timeline import RealDie, RealPress, Step
from kiosk.box.view import view
from kiosk.games.cues import Cue
from kiosk.party import Party
from kiosk.rules.dice import Ask
from kiosk.tray import Landed

_Dice = Sequence[tuple[int, int]]


def land(stage: Stage, landed: Landed) -> Change:
    """The dice make the roll that is due. If they cannot, they are refused and nothing is spent."""
    box = stage.box
    numbered = _with_numbers(box)
    found = due(stage._replace(box=numbered), [sides for sides, _ in landed.dice])
    if found.needs:
        change = _deal(stage._replace(box=numbered), found, landed)
    elif found.real.button:
        change = _refuse(stage, refusals.boxes_own(found.real.button))
    elif landed.unclear:
        change = _refuse(stage, refusals.unclear(None))
    elif numbered is box:
        dice = tuple(RealDie(*each) for each in sorted(landed.dice, key=lambda die: -die[0]))
        change = settle(stage, RealPress(dice=dice))
    else:
        change = Change(box, Cue.NOPE)
    # A table that calls its own winners may be using dice that no camera can read.
    if numbered is not box and change.cue is Cue.NOPE:
        return falling(box, stage.party)
    return change


def falling(box: Box, party: Party) -> Change:
    """A die is on its way down. A menu stays open, since the die may choose its item."""
    return Change(_covered(box, party), Cue.DROP)


def settle(stage: Stage, real: RealPress, *, waits: bool = True) -> Change:
    """Makes the press, or leaves it waiting. Its new dice go into the history."""
    real = real._replace(
        dice=tuple(die if die.number else stage.memory.note(die) for die in real.dice)
    )
    run = stage.rehearse(real) if waits else Run(None, None, ())
    if not run.needs:
        run = stage.perform(real, waits=waits)
    real = real._replace(dice=run.used)
    if run.change is None:
        return Change(at_rest(stage.box).with_front(waiting=real), Cue.ROLL, real=real)
    box = run.change.box
    if not box.front.side_roll:
        box = box.with_timeline(box.timeline.with_now(real=real))
    # Only Roll's screens have nothing else that moves when a roll is made.
    hops = run.change.cue is Cue.ROLL and (box.game.only_dice or box.front.side_roll)
    cue = Cue.LAND if hops else run.change.cue
    return replace(run.change, box=box, cue=cue, tumble=None, real=real)


def _deal(stage: Stage, found: Due, landed: Landed) -> Change:
    assert found.needs
    real, spare, needs = _dealt(stage, found, landed.dice)
    # With all its dice and an unclear one beside them, nobody can tell which were meant.
    if real == found.real or (landed.unclear and not needs):
        wanted = wanted_for(stage, found.real, found.needs)
        return _refuse(stage, refusals.of(landed, wanted))
    change = settle(stage, real)
    after = stage._replace(box=change.box)
    if needs:
        if landed.unclear or any(sides == needs.die for sides, _ in spare):
            notice = refusals.of(Landed(spare, landed.unclear), wanted_for(after, real, needs))
            return replace(change, notice=notice)
    elif spare and not change.hold:
        # Two duellists with different dice can drop them together.
        following = due(after)
        if following.needs and (more := _dealt(after, following, spare)[0]).dice:
            second = settle(after, more)
            return replace(second, rolls=change.rolls + second.rolls)
    return change


def _dealt(
    stage: Stage, found: Due, dice: _Dice
) -> tuple[RealPress, tuple[tuple[int, int], ...], Ask | None]:
    """The press with the dice that fit it, those left over, and the roll that it still needs."""
    (real, ask), spare = found, tuple(dice)
    while ask:
        alike = [face for sides, face in spare if sides == ask.die]
        # Of too many alike, the box would have to guess which is whose.
        if not alike or len(alike) > stage.still_to_drop(real, ask):
            break
        real = real._replace(dice=(*real.dice, *(dropped_for(ask, face) for face in alike)))
        spare = tuple(die for die in spare if die[0] != ask.die)
        ask = stage.rehearse(real).needs
    return real, spare, ask


def _refuse(stage: Stage, notice: refusals.Refusal) -> Change:
    return Change(_covered(stage.box, stage.party), Cue.NOPE, notice=notice)


def _covered(box: Box, party: Party) -> Box:
    """Hides the numbers that the die in the tray could be taken to contradict."""
    if box.front.waiting:
        return box
    box, now = box.with_front(side_roll=None), box.timeline.now
    shown = view(box.with_front(menu=()), party).rolls
    rolls = box.timeline.last_rolls(box.game) if shown is None else shown
    # Such as the first half of an exchange, which the falling die is about to answer.
    real = (
        now.real and rolls == now.rolls and len(now.real.dice) == sum(len(r.faces) for r in rolls)
    )
    return box.with_front(covered=True) if rolls and (box.game.only_dice or not real) else box


def _with_numbers(box: Box) -> Box:
    now = box.timeline.now
    state = box.game.hooks.with_numbers(now.state)
    if state == now.state:
        return box
    step = Step(state, now.armed, games=(box.front.game,), guarded=True)
    return box.with_timeline(box.timeline.then(step))
