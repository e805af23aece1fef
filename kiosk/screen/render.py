"""A whole frame: the scene, then the box's own marks on top."""

from typing import NamedTuple

from PIL import Image

from kiosk.games.cues import BLOCKS, FUMBLES, Cue
from kiosk.games.view import Scene
from kiosk.language import ENGLISH, Language
from kiosk.rules.dice import Favour
from kiosk.screen.canvas import CENTRE, HEIGHT, MOST_LETTERS_MOVED, WIDTH, Beat, Canvas, Spots
from kiosk.screen.painters import box, menu, paint, pairing  # noqa: F401 (they register)
from kiosk.screen.sprites import doubled

_FRAMES = {
    **dict.fromkeys(BLOCKS, 18),
    **dict.fromkeys(FUMBLES, 30),
    Cue.HIT: 14,
    Cue.CRACK: 10,
    Cue.SNOOZE: 32,
    Cue.HEAL: 12,
    Cue.CHEER: 12,
    Cue.SLEEP: 24,
    Cue.WIN: 40,
    Cue.LOSE: 40,
    Cue.TRIUMPH: 80,
    Cue.SPECTACULAR: 39,
    Cue.DROP: 12,
    Cue.LAND: 6,
}
_DROP_SPARKLES = ((10, 8), (40, 4), (88, 5), (118, 9), (6, 54), (42, 58), (86, 59), (121, 52))


class Picture(NamedTuple):
    """All that decides a frame, so equal pictures need drawing only once."""

    scene: Scene
    beat: Beat = Beat()
    armed: Favour | None = None
    trouble: str | None = None
    """The sprite of a warning mark."""
    busy: bool = False
    """True while a press has been accepted, but its result is not yet on the screen."""
    before: "Picture | None" = None
    """The screen that a tumble replaces bit by bit, since a whole new one is slow to send."""
    language: Language = ENGLISH


def animation_frames(scene: Scene, cue: Cue | None, language: Language = ENGLISH) -> int:
    frames = scene.frames
    if words := scene.moving_words:
        # A letter takes two frames to pass, and the start and the end each stay for a while.
        frames = 2 * min(len(language.say(words)), MOST_LETTERS_MOVED) + 40
    return max(frames, _FRAMES.get(cue, 0) if cue else 0)


class Renderer:
    """Remembers the last whole screen, which is nearly always what a tumble comes in over."""

    def __init__(self) -> None:
        self._last: tuple[Picture, Image.Image] | None = None

    def render(self, picture: Picture) -> Image.Image:
        last = self._last
        image = render(picture, last[1] if last and last[0] == picture.before else None)
        if picture.before is None:
            self._last = picture, image
        return image


def render(picture: Picture, before: Image.Image | None = None) -> Image.Image:
    """`before` is the image of `picture.before`, if that has been drawn already."""
    canvas = Canvas(language=picture.language)
    beat = picture.beat._replace(armed=True) if picture.armed else picture.beat
    # A scene can go on moving after its cue has played out.
    cue = beat.cue if beat.cue and beat.frame < _FRAMES.get(beat.cue, 0) else None
    night = cue is Cue.SLEEP
    spots = _night(canvas, beat.frame) if night else paint(picture.scene, canvas, beat)
    if picture.before and spots.opening:
        left, top, width, height = spots.opening
        fresh = canvas.image.crop((left, top, left + width, top + height))
        canvas.fill((0, 0, WIDTH, HEIGHT), lit=False)
        canvas.image.paste(before or render(picture.before), (spots.shove, 0))
        canvas.image.paste(fresh, (left, top))
    if cue is Cue.DROP:
        canvas.sparkles(_DROP_SPARKLES, picture.beat.frame)
    if picture.armed:
        x, y = spots.armed
        canvas.fill((x - 6, y - 6, 13, 13))
        canvas.put(picture.armed.value, x, y, lit=False)
    if picture.trouble:
        canvas.over(picture.trouble, *spots.trouble)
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
