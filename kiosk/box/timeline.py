"""Undo and redo."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Generic, NamedTuple

from kiosk.games.game import Game
from kiosk.games.outcome import S
from kiosk.panel import Button
from kiosk.rules.dice import Favour, Roll

UNDO_DEPTH = 500
_RECENT_STEPS = 20


class RealDie(NamedTuple):
    """A die that the camera has read, and the roll that it was dropped for."""

    sides: int
    face: int
    who: str = ""
    why: str = "roll"
    by: str | None = None
    number: int = 0
    """Its place among the history's real dice."""


class RealPress(NamedTuple):
    """A press that real dice make. It holds enough to run it again, with more or other dice."""

    button: Button | None = None
    """None where no roll is due, and any dice count."""
    menu: tuple[int, ...] = ()
    dice: tuple[RealDie, ...] = ()


@dataclass(frozen=True, slots=True)
class Step(Generic[S]):
    """A game as one press left it."""

    state: S
    armed: Favour | None = None
    rolls: tuple[Roll, ...] = ()
    games: tuple[str, ...] = ()
    """The games that this press belongs to. No other game may undo it."""
    guarded: bool = False
    """It was a grown-up's decision, so the big buttons alone cannot redo it."""
    real: RealPress | None = None
    lent: tuple[int, ...] = ()
    """Roll's moment for each check that took an Inspiration out of this step."""

    def read(self) -> "Step[S]":
        return self

    def looks_like(self, other: "Step[S]") -> bool:
        return self.state == other.state and self.armed == other.armed


class LazyStep(Generic[S]):
    """A step that is built only when it is read. Most old steps never are."""

    __slots__ = ("games",)
    games: tuple[str, ...]

    def read(self) -> Step[S]:
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Step | LazyStep) and self.read() == other.read()


class _Rewritten(LazyStep[S]):
    __slots__ = ("_original", "_rewrites")
    _original: Step[S] | LazyStep[S]
    _rewrites: tuple[Callable[[S], S], ...]

    def __init__(self, step: Step[S] | LazyStep[S], rewrite: Callable[[S], S]) -> None:
        self.games, self._original, self._rewrites = step.games, step, (rewrite,)
        if isinstance(step, _Rewritten):
            self._original, self._rewrites = step._original, (*step._rewrites, rewrite)

    def read(self) -> Step[S]:
        step = self._original.read()
        state = step.state
        for rewrite in self._rewrites:
            state = rewrite(state)
        return replace(step, state=state)


@dataclass(frozen=True)
class Timeline(Generic[S]):
    steps: tuple[Step[S] | LazyStep[S], ...]
    at: int = 0
    first: int = 0
    """The store's number for steps[0], so that dropping old steps renumbers nothing."""

    @cached_property
    def now(self) -> Step[S]:
        return self.steps[self.at].read()

    def then(self, step: Step[S]) -> "Timeline[S]":
        if step.looks_like(self.now):
            return self
        if self.now.lent:
            step = replace(step, lent=self.now.lent)
        dropped = max(0, self.at + 1 - UNDO_DEPTH)
        steps = (*self.steps[dropped : self.at + 1], step)
        return Timeline(steps, len(steps) - 1, self.first + dropped)

    def rewritten(self, rewrite: Callable[[S], S]) -> "Timeline[S]":
        """A copy with `rewrite` applied to the state of every step, undone ones included."""
        return replace(self, steps=tuple(_Rewritten(step, rewrite) for step in self.steps))

    def with_armed(self, armed: Favour | None) -> "Timeline[S]":
        """Change what is armed without making that a step."""
        return self if armed == self.now.armed else self.with_now(armed=armed)

    def with_now(self, **changes: Any) -> "Timeline[S]":
        now = replace(self.now, **changes)
        return replace(self, steps=(*self.steps[: self.at], now, *self.steps[self.at + 1 :]))

    def floored(self, floor: S) -> "Timeline[S]":
        """Forget the past, except that one undo leads to `floor`."""
        return Timeline((Step(floor, lent=self.now.lent), self.now), 1, self.first + self.at - 1)

    def last_rolls(self, game: Game[S]) -> tuple[Roll, ...]:
        """What this game's last move rolled. Arming up or down is not a move."""
        for at in range(self.at, max(0, self.at - _RECENT_STEPS), -1):
            if game.name in self.steps[at].games:
                step = self.now if at == self.at else self.steps[at].read()
                if step.rolls or step.state != self.steps[at - 1].read().state:
                    return step.rolls
        return ()

    def undone(self, game: Game[S]) -> "Timeline[S] | None":
        """Undoes this game's latest press. None if there is none, or another game built on it."""
        for at in range(self.at, 0, -1):
            if game.name not in self.steps[at].games:
                continue
            before, step = self.steps[at - 1].read(), self.steps[at].read()
            # Skip a step that only armed up or down, if a side roll or `game` has cleared that.
            if step.looks_like(before):
                continue
            # This press gave an Inspiration that Roll has used, and it could be given again.
            if set(step.lent) - set(before.lent):
                return None
            if step.looks_like(self.now):
                return replace(self, at=at - 1)
            return self._undone_beneath(at, game.entangled) if step.lent == before.lent else None
        return None

    def redone(self, game: Game[S]) -> "Timeline[S] | None":
        later = range(self.at + 1, len(self.steps))
        at = next((at for at in later if not self.steps[at].read().looks_like(self.now)), None)
        if at is None or game.name not in self.steps[at].games:
            return None
        return replace(self, at=at)

    def _undone_beneath(self, at: int, entangled: frozenset[str]) -> "Timeline[S] | None":
        """Rewrite history as if step `at` had come after the other game's, and undo it."""
        before, step = self.steps[at - 1].read().state, self.steps[at].read()
        since = self.steps[at + 1 : self.at + 1]
        mine = _differences(before, step.state)
        in_the_way = mine | entangled if mine & entangled else mine
        if any(
            in_the_way & _differences(step.state, each.read().state) for each in reversed(since)
        ):
            return None
        back = {name: getattr(before, name) for name in mine}

        def put_back(state: Any) -> Any:
            return replace(state, **back)

        rewritten = (_Rewritten(each, put_back) for each in since)
        last = replace(step, state=self.now.state, lent=self.now.lent)
        steps = (*self.steps[:at], *rewritten, last, *self.steps[self.at + 1 :])
        return replace(self, steps=steps, at=self.at - 1)


def _differences(one: Any, other: Any) -> set[str]:
    return {
        each.name for each in fields(one) if getattr(one, each.name) != getattr(other, each.name)
    }
