"""Running a press on real dice. No game knows of them: it is run again until it has them all."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from kiosk.box.dice_memory import SIDE_STREAM, DiceMemory, Thrower
from kiosk.box.press import apply, press, side_roll
from kiosk.box.state import Box, Change
from kiosk.box.timeline import RealDie, RealPress
from kiosk.games.outcome import Table
from kiosk.games.roll import ROLL
from kiosk.games.roll.press import throw_landed
from kiosk.games.roll.state import State as RollState
from kiosk.party import Party
from kiosk.rules.daughters.combat import Side
from kiosk.rules.dice import DICE, Ask, Roll

LARGEST_HANDFUL = 3
_STAND_IN = 1
"""The face of a die that a rehearsal must not throw."""


def is_dropped(ask: Ask) -> bool:
    """The box keeps the monsters' dice, roll-offs, a fight's large handfuls, and d2s and d3s."""
    monster = ask.roller is not None and ask.roller.side is Side.BAD
    too_many = ask.handful > LARGEST_HANDFUL and ask.why != "roll"
    return ask.die in DICE and not (monster or too_many or ask.halved)


def dropped_for(ask: Ask, face: int) -> RealDie:
    return RealDie(ask.die, face, ask.who, ask.why, ask.by)


class _NeededError(Exception):
    def __init__(self, ask: Ask) -> None:
        self.ask = ask


class _Hand:
    """Gives a press its faces: remembered ones first, so that oops is no reroll, then real ones."""

    def __init__(
        self, memory: DiceMemory, dice: Sequence[RealDie], *, throws: bool, waits: bool
    ) -> None:
        self._memory, self._throws, self._waits = memory, throws, waits
        self.unused = list(dice)

    def roll(self, stream: str, moment: int, roller: str, ask: Ask) -> Roll:
        faces = []
        for nth in range(ask.throws):
            key = stream, moment, roller, ask, nth
            face = self._memory.recall(*key) or self._real(ask)
            faces.append(face or (self._memory.face(*key) if self._throws else _STAND_IN))
        return ask.answered(tuple(faces))

    def seen(self, stream: str, moment: int, roller: str, die: int) -> int:
        return self._memory.seen(stream, moment, roller, die)

    def _real(self, ask: Ask) -> int | None:
        if not is_dropped(ask):
            return None
        for die in self.unused:
            if (die.sides, die.who, die.why) == (ask.die, ask.who, ask.why):
                self.unused.remove(die)
                return die.face
        if self._waits:
            raise _NeededError(ask)
        return None


class Run(NamedTuple):
    """How far a press got: to its change, or to a roll that it has no die for."""

    change: Change | None
    needs: Ask | None
    used: tuple[RealDie, ...]


class Stage(NamedTuple):
    """All that is needed to try a press out, or to make it."""

    box: Box
    party: Party
    memory: DiceMemory

    def rehearse(self, real: RealPress) -> Run:
        """Throws none of the box's dice, so the change is good only for a look."""
        return self._run(real, _Hand(self.memory, real.dice, throws=False, waits=True))

    def perform(self, real: RealPress, *, waits: bool = True) -> Run:
        """Makes the press. If it does not wait for missing real dice, the box throws its own."""
        return self._run(real, _Hand(self.memory, real.dice, throws=True, waits=waits))

    def still_to_drop(self, real: RealPress, ask: Ask) -> int:
        """How many dice `ask` and its handful lack."""
        count, die = 1, dropped_for(ask, _STAND_IN)
        while count < ask.throws * ask.handful:
            real = real._replace(dice=(*real.dice, die))
            if self.rehearse(real).needs != ask:
                break
            count += 1
        return count

    def _run(self, real: RealPress, hand: _Hand) -> Run:
        change, needs = None, None
        try:
            change = self._press(real, hand)
        except _NeededError as needed:
            needs = needed.ask
        return Run(change, needs, tuple(die for die in real.dice if die not in hand.unused))

    def _press(self, real: RealPress, hand: Thrower) -> Change:
        box = at_rest(self.box)
        if real.button:
            # Whoever drops a die means it, so nothing asks whether they are sure.
            box = box.with_front(menu=real.menu, steered=True)
            return press(box, real.button, self.party, hand)
        now, dice = box.timeline.now, [die.sides for die in real.dice]
        if box.game is ROLL:
            table = Table(self.party, now.armed, partial(hand.roll, ROLL.timeline))
            return apply(box, throw_landed(now.state, dice, table))
        table = Table(self.party, now.armed, partial(hand.roll, SIDE_STREAM))
        return side_roll(box, throw_landed(RollState(box.front.side_rolls), dice, table))


def at_rest(box: Box) -> Box:
    """With nothing in front of the game."""
    return box.with_front(
        menu=(),
        grown_ups=False,
        tried=False,
        agreed=None,
        came_from=(),
        side_roll=None,
        covered=False,
        waiting=None,
    )
