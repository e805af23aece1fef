"""Remembered faces, so that taking a roll back never buys different dice."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from kiosk.box.timeline import UNDO_DEPTH
from kiosk.rules.dice import Ask, Roll, combine

FaceSource = Callable[[int], int]
"""Given a die's sides, a face of it."""

SIDE_STREAM = "side"
"""Each timeline has its own stream of moments, and side rolls have this one."""

MOMENTS_KEPT = UNDO_DEPTH + 2
"""A press passes one moment at most, so undo cannot reach further back than this."""


class Face(NamedTuple):
    """One die that was really thrown. The history is a list of these."""

    stream: str
    moment: int
    roller: str
    die: int
    nth: int
    face: int
    why: str
    name: str | None


class Luck:
    def __init__(self, source: FaceSource, known: Iterable[Face] = ()) -> None:
        self._source = source
        self._streams: dict[str, dict[int, dict[tuple[str, int, int], int]]] = {}
        self._fresh: list[Face] = []
        for face in known:
            self._faces_at(face.stream, face.moment)[face.roller, face.die, face.nth] = face.face

    def roll(self, stream: str, moment: int, roller: str, ask: Ask) -> Roll:
        known = self._faces_at(stream, moment)
        keys = [(roller, ask.die, nth) for nth in range(2 if combine(ask.reasons) else 1)]
        for key in keys:
            if key not in known:
                known[key] = self._source(ask.die)
                self._fresh.append(Face(stream, moment, *key, known[key], ask.why, ask.by))
        return ask.answered(tuple(known[key] for key in keys))

    def take_fresh(self) -> list[Face]:
        """The faces thrown since the last call."""
        fresh, self._fresh = self._fresh, []
        return fresh

    def _faces_at(self, stream: str, moment: int) -> dict[tuple[str, int, int], int]:
        moments = self._streams.setdefault(stream, {})
        if moment not in moments and len(moments) >= MOMENTS_KEPT:
            del moments[min(moments)]
        return moments.setdefault(moment, {})
