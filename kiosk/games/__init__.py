"""The games, in the order that the game button goes through them."""

from typing import Any

from kiosk.games import duel, hearts, roll
from kiosk.games.game import Game

_IN_ORDER: tuple[Game[Any], ...] = (roll, duel, hearts)
GAMES = {game.NAME: game for game in _IN_ORDER}
