"""The manual's pictures, from the real box and the real renderer: `make pictures`."""

import sys
import textwrap
from itertools import takewhile
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw, ImageFont, ImageOps
from playwright.sync_api import Browser, Playwright

from docs.card import card
from kiosk.locale import LANGUAGES
from kiosk.reader.watcher import Watcher
from kiosk.screen.canvas import FRAME_SECONDS
from kiosk.screen.sprites import sprite
from kiosk.screen.story_pictures import story_pictures
from tests.screen.films import FILMS
from tests.screen.gallery import SCREENS
from tests.support import videos
from tests.support.reading import reading, with_camera
from tests.support.table import TableBox
from tests.web.conftest import PROGRAMS, QUIET, find_browser

FOLDER = Path(__file__).with_name("pictures")
ZOOM = 3
STRIPS = {
    "roll": ("roll-welcome", "roll-fireworks", "roll-advantage"),
    "duel": ("duel-set-up", "duel-hit", "duel-win-next-monster"),
    "tournament": ("tournament-bracket", "tournament-call", "tournament-champion"),
    "together": ("together-ladder", "together-hug", "together-dragon"),
    "hearts": ("hearts-cracking", "hearts-four", "hearts-menu"),
    "battle": ("battle-muster-empty-two", "battle-muster", "battle-hit"),
    "battle-actions": ("battle-offer-from-hiding", "battle-hug", "battle-won"),
    "dagger": ("dagger-set-up", "dagger-hit", "dagger-fire-ball"),
    "adventure": ("adventure-shelf", "adventure-two-ways", "adventure-check"),
    "adventure-fight": ("adventure-hug", "adventure-ending", "adventure-stickers"),
    "dagger-camp": ("dagger-door-stuck", "dagger-spell-card", "dagger-shared"),
    "real-dice": ("read-duel-set-up", "read-duel-defend", "read-battle-order"),
    "real-dice-asking": ("read-dagger-damage", "read-duel-wrong-die", "read-duel-unclear"),
    "walk": ("walk-offer", "walk-sun", "walk-swapped"),
}
# Single frames of the animations.
MOMENTS = {
    "natural-1": (("roll-1-squash", 22), ("roll-1-cluck", 34), ("roll-1-rain", 22)),
    "blows": (("duel-hit", 10), ("duel-crumple", 14), ("battle-snooze", 32)),
}
# The README's two films. In the first: presses, and the seconds for which each result is shown.
TELLING = (("wait:0", 2.5), ("sun", 5), ("sun", 5), ("sun", 7), ("sun", 5))
READING_SECONDS = 15
TOLD_SIZE, PAPER, INK = (400, 352), "#f4efe4", "#20242c"


def glowing(screen: Image.Image, border: int = 0) -> Image.Image:
    large = ImageOps.scale(screen.convert("L"), ZOOM, Image.Resampling.NEAREST)
    return ImageOps.colorize(ImageOps.expand(large, border), "#05070c", "#d6f0ff")


def strips() -> None:
    rows = {name: [SCREENS[each]().screen for each in row] for name, row in STRIPS.items()}
    rows |= {name: [FILMS[film]()[0][n] for film, n in row] for name, row in MOMENTS.items()}
    for name, screens in rows.items():
        tiles = [glowing(screen, border=8) for screen in screens]
        step = tiles[0].width + 12
        strip = Image.new("RGBA", (step * len(tiles) - 12, tiles[0].height))
        for n, tile in enumerate(tiles):
            strip.paste(tile, (n * step, 0))
        strip.save(FOLDER / f"{name}.png", optimize=True)


def story_sheet() -> None:
    """Every picture that a story's tag can name, with that name."""
    tags, (width, height), columns = story_pictures(), (132, 116), 7
    sheet = Image.new("L", (width * columns, height * -(-len(tags) // columns) + 8))
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(14)
    for n, (tag, name) in enumerate(tags.items()):
        x, y = n % columns * width + width // 2, n // columns * height + 52
        picture = ImageOps.scale(sprite(name).convert("L"), 2, Image.Resampling.NEAREST)
        sheet.paste(picture, (x - picture.width // 2, y - picture.height // 2))
        pen.text((x, y + 45), tag, fill=255, font=font, anchor="ma")
    lit = ImageOps.colorize(sheet, "#05070c", "#d6f0ff")
    lit.quantize(8).save(FOLDER / "story-pictures.png", optimize=True)


def chromium(playwright: Playwright) -> Browser:
    if not (program := find_browser("chromium")):
        sys.exit(f"The pictures need one of these on the PATH: {', '.join(PROGRAMS['chromium'])}")
    return playwright.chromium.launch(executable_path=program, args=QUIET)


def with_words(box: TableBox) -> Image.Image:
    """The OLED, over the screen in words."""
    picture = Image.new("RGB", TOLD_SIZE, PAPER)
    picture.paste(glowing(box.screen, border=8))
    words = textwrap.fill(box.say, 45)
    ImageDraw.Draw(picture).text((10, 216), words, fill=INK, font=ImageFont.load_default(17))
    return picture


def save_film(name: str, frames: list[Image.Image], frame_seconds: float) -> None:
    """One palette for all, so that a frame holds only what changed."""
    samples, (width, height) = frames[::10], frames[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for n, sample in enumerate(samples):
        sheet.paste(sample, (0, n * height))
    palette = sheet.quantize(128, Image.Quantize.MAXCOVERAGE)
    palette.putpalette([*palette.getpalette(), *ImageColor.getrgb(PAPER)])
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    first.save(FOLDER / f"{name}.gif", append_images=rest, duration=frame_seconds * 1000, loop=0)


def adventure_film() -> None:
    box, frames, frame_seconds = TableBox().go_to("adventure"), [], 2 * FRAME_SECONDS
    for words, seconds in TELLING:
        box.press(words)
        for _ in range(round(seconds / frame_seconds)):
            frames.append(with_words(box))
            box.player.wait(frame_seconds)
    save_film("adventure", frames, frame_seconds)


def reading_film() -> None:
    """The start of the tests' rendered duel, beside the box that the real reader is telling."""
    box, watcher, frames = with_camera(reading().go_to("duel")), Watcher(), []
    began, height = box.player.now, TOLD_SIZE[1]
    for frame, at in takewhile(lambda shot: shot[1] < READING_SECONDS, videos.frames("duel")):
        box.player.wait(max(0, began + at - box.player.now))
        for report in watcher.see(frame, at):
            box.reader.report(report)
        tray = ImageOps.fit(Image.fromarray(frame[..., ::-1]), (height, height))
        frames.append(Image.new("RGB", (height + TOLD_SIZE[0], height)))
        frames[-1].paste(tray)
        frames[-1].paste(with_words(box), (height, 0))
    save_film("reading", frames, READING_SECONDS / len(frames))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    strips()
    story_sheet()
    adventure_film()
    reading_film()
    for code in LANGUAGES:
        ending = "" if code == "en" else f"-{code}"
        (FOLDER / f"card{ending}.pdf").write_bytes(card("full", code))
        (FOLDER / f"card-small{ending}.pdf").write_bytes(card("small", code))
