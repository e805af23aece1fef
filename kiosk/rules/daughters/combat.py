"""Fighters, hearts and the opposed roll."""

from dataclasses import dataclass, replace
from enum import StrEnum

HERO_DIE = 12
HERO_HEARTS = 3
INITIATIVE_DIE = 20
MOST_HEARTS = 20


class Side(StrEnum):
    GOOD = "good"
    BAD = "bad"


@dataclass(frozen=True, slots=True)
class Fighter:
    name: str
    side: Side
    die: int
    hearts: int
    max_hearts: int
    portrait: str
    number: int = 0
    """The number of its figure on the table. Heroes need none, and have 0."""
    id: str = ""
    """A hero's id or, for anyone else, the name that they joined the fight with."""
    in_file: bool = False
    """True for a hero from the party file, whose name is never translated."""
    kind: str = ""
    """What players hear and see instead of the name, such as Spider for Duel's Monster."""

    def gains(self, hearts: int) -> "Fighter":
        """Gain or, if negative, lose hearts: never below none or above the maximum."""
        now = max(0, min(self.max_hearts, self.hearts + hearts))
        return self if now == self.hearts else replace(self, hearts=now)


def beats(face: int, side: Side, other_face: int, other_side: Side) -> bool:
    """The higher roll wins, and ties go to the good guys. A tie within one side beats nobody."""
    if face == other_face:
        return side is Side.GOOD and other_side is Side.BAD
    return face > other_face
