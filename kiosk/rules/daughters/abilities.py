"""Support abilities."""

from dataclasses import dataclass
from enum import StrEnum


class Effect(StrEnum):
    HEAL = "heal"
    ADVANTAGE = "advantage"


class Per(StrEnum):
    BATTLE = "battle"
    DAY = "day"


@dataclass(frozen=True, slots=True)
class Ability:
    name: str
    effect: Effect
    per: Per


HEALING_HUG = Ability("Healing Hug", Effect.HEAL, Per.BATTLE)
INSPIRATION = Ability("Inspiration", Effect.ADVANTAGE, Per.DAY)
ABILITIES = (HEALING_HUG, INSPIRATION)
