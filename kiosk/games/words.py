"""Phrases that the games share."""

from kiosk.rules.daughters.combat import Fighter
from kiosk.rules.dice import Roll


def count_hearts(hearts: int) -> str:
    return "1 heart" if hearts == 1 else f"{hearts} hearts"


def hearts_left(fighter: Fighter) -> str:
    if not fighter.hearts:
        return f"{fighter.name} is snoozing."
    return f"{fighter.name} has {count_hearts(fighter.hearts)}."


def blow(attack: Roll, defence: Roll, hit: bool) -> str:
    """Who won an opposed roll, and why."""
    won, lost = (attack, defence) if hit else (defence, attack)
    tie = " on a tie" if won.kept == lost.kept else ""
    words = f"{won.by} {'hits' if hit else 'blocks'}{tie}, {won.kept} to {lost.kept}."
    for roll in (attack, defence):
        if roll.favour:
            words += f" {roll.by} had {roll.favour} and dropped {roll.dropped}."
    return words
