"""Duel: two children, or one against a monster. It is sparring, so the party's hearts stay."""

from kiosk.games.duel.fight import due, press
from kiosk.games.duel.setup import menu
from kiosk.games.duel.state import start
from kiosk.games.duel.view import view

NAME = "duel"

__all__ = ["NAME", "due", "menu", "press", "start", "view"]
