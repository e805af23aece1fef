"""One painter per kind of scene. Every module here is loaded, and registers its own."""

import importlib
import pkgutil
from functools import singledispatch

from kiosk.games.game import Scene
from kiosk.screen.canvas import Beat, Canvas, Spots


@singledispatch
def paint(scene: Scene, canvas: Canvas, beat: Beat) -> Spots:
    raise TypeError(f"no painter is registered for {type(scene).__name__}")


for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
