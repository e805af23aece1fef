"""A whole frame: the scene, then the box's own marks on top."""

from dataclasses import dataclass, field

from PIL import Image

from kiosk.games.game import Cue, Scene
from kiosk.rules.dice import Favour
from kiosk.screen.canvas import CENTRE, HEIGHT, WIDTH, Beat, Canvas, Spots
from kiosk.screen.painters import paint
from kiosk.screen.sprites import doubled

ANIMATION_FRAMES = {
    Cue.HIT: 12,
    Cue.BLOCK: 12,
    Cue.HEAL: 12,
    Cue.CHEER: 12,
    Cue.HIDE: 12,
    Cue.SLEEP: 24,
    Cue.WIN: 40,
    Cue.LOSE: 40,
    Cue.SPECTACULAR: 24,
    Cue.CATASTROPHE: 16,
    Cue.DROP: 12,
}
_DROP_SPARKLES = ((10, 8), (40, 4), (88, 5), (118, 9), (6, 54), (42, 58), (86, 59), (121, 52))


@dataclass(frozen=True, slots=True)
class Picture:
    """All that decides a frame, so equal pictures need drawing only once."""

    scene: Scene
    beat: Beat = field(default_factory=Beat)
    armed: Favour | None = None
    trouble: str | None = None
    """The sprite of a warning mark."""
    busy: bool = False
    """A press was heard, and its result is still on its way to the disk."""


def render(picture: Picture) -> Image.Image:
    canvas = Canvas()
    night = picture.beat.cue is Cue.SLEEP
    spots = (
        _night(canvas, picture.beat.frame) if night else paint(picture.scene, canvas, picture.beat)
    )
    if picture.beat.cue is Cue.DROP:
        canvas.sparkles(_DROP_SPARKLES, picture.beat.frame)
    if picture.armed:
        x, y = spots.armed
        canvas.fill((x - 6, y - 6, 13, 13))
        canvas.put(picture.armed.value, x, y, lit=False)
    if picture.trouble:
        canvas.put(picture.trouble, *spots.trouble)
    if picture.busy:
        for x in (0, WIDTH - 2):
            for y in (0, HEIGHT - 2):
                canvas.fill((x, y, 2, 2))
    return canvas.image


def _night(canvas: Canvas, frame: int) -> Spots:
    canvas.put(doubled("sleep"), CENTRE, 34)
    canvas.put("moon", 24, 14 + frame * 3 // 2)
    canvas.put("sun", 104, 50 - frame * 3 // 2)
    return Spots()
