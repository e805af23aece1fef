"""Dice, advantage and disadvantage."""

from dataclasses import dataclass
from enum import StrEnum

DICE = (4, 6, 8, 10, 12, 20)


class Favour(StrEnum):
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"


@dataclass(frozen=True, slots=True)
class Roll:
    """One die, rolled twice if it had advantage or disadvantage."""

    die: int
    faces: tuple[int, ...]
    favour: Favour | None = None
    why: str = "roll"
    by: str | None = None

    @property
    def kept(self) -> int:
        return min(self.faces) if self.favour is Favour.DISADVANTAGE else max(self.faces)

    @property
    def dropped(self) -> int | None:
        return sum(self.faces) - self.kept if self.favour else None
