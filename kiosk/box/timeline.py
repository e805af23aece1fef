"""Undo and redo."""

from dataclasses import dataclass, replace
from typing import Any, Generic

from kiosk.games.game import S
from kiosk.rules.dice import Favour, Roll

UNDO_DEPTH = 500


@dataclass(frozen=True, slots=True)
class Step(Generic[S]):
    """A game as one press left it."""

    state: S
    armed: Favour | None = None
    rolls: tuple[Roll, ...] = ()
    games: tuple[str, ...] = ()
    """Whose press it was. No other game may undo it."""

    def looks_like(self, other: "Step[S]") -> bool:
        return self.state == other.state and self.armed == other.armed


@dataclass(frozen=True, slots=True)
class Timeline(Generic[S]):
    steps: tuple[Step[S], ...]
    at: int = 0
    first: int = 0
    """The store's number for steps[0], so that dropping old steps renumbers nothing."""

    @property
    def now(self) -> Step[S]:
        return self.steps[self.at]

    def then(self, step: Step[S]) -> "Timeline[S]":
        if step.looks_like(self.now):
            return self
        dropped = max(0, self.at + 1 - UNDO_DEPTH)
        steps = (*self.steps[dropped : self.at + 1], step)
        return Timeline(steps, len(steps) - 1, self.first + dropped)

    def amended(self, **changes: Any) -> "Timeline[S]":
        """Change the present without making that a step."""
        now = replace(self.now, **changes)
        if now == self.now:
            return self
        return replace(self, steps=(*self.steps[: self.at], now, *self.steps[self.at + 1 :]))

    def floored(self, floor: S) -> "Timeline[S]":
        """Forget the past, except that one undo leads to `floor`."""
        return Timeline((Step(floor), self.now), 1, self.first + self.at - 1)

    def undone(self, game: str) -> "Timeline[S] | None":
        return self._nearest_change(range(self.at - 1, -1, -1), game, 1)

    def redone(self, game: str) -> "Timeline[S] | None":
        return self._nearest_change(range(self.at + 1, len(self.steps)), game, 0)

    def _nearest_change(self, places: range, game: str, made_by: int) -> "Timeline[S] | None":
        # A step that only armed is left empty once a side roll or another game has disarmed it.
        at = next((at for at in places if not self.steps[at].looks_like(self.now)), None)
        if at is None or game not in self.steps[at + made_by].games:
            return None
        return replace(self, at=at)
