"""The rules, as pure functions of frozen data. `__all__` is the project's public Python API."""

from kiosk.rules.dice import DICE
from kiosk.rules.odds import Odds, duel_odds

__all__ = ["DICE", "Odds", "duel_odds"]
