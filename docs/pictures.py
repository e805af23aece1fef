"""The manual's pictures, from the real simulator and the real renderer: `make pictures`."""

import io
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont, ImageOps
from playwright.sync_api import Browser, Playwright, sync_playwright

from docs.card import card
from kiosk.locale import LANGUAGES
from kiosk.screen.canvas import FRAME_SECONDS, WIDTH
from kiosk.screen.sprites import sprite
from kiosk.screen.story_pictures import story_pictures
from tests.screen.films import FILMS, start, still
from tests.screen.gallery import SCREENS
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
FILM = (
    ("d20", 20), ("d20", 1), ("game",), ("d20",), ("sun", 16, 8),
    ("sun", 10, 7), ("sun", 5, 9), ("sun", 12, 3),
)  # fmt: skip
PAUSE_FRAMES = 12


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


def panel() -> tuple[Image.Image, tuple[int, int]]:
    """A photograph of the simulator's box, and where its OLED is."""
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        command = [sys.executable, "-m", "kiosk", "--no-browser", "--port", "0", "--home", home]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as simulator:
            try:
                assert simulator.stdout
                (address,) = re.findall(r"http\S+", simulator.stdout.readline())
                browser = chromium(playwright)
                page = browser.new_page(viewport={"width": 480, "height": 720})
                page.goto(address)
                page.wait_for_selector(".lit")
                oled, say = (page.locator(each).bounding_box() for each in ("#oled", "#say"))
                assert oled is not None
                assert say is not None
                assert oled["width"] == WIDTH * ZOOM, "the frames would not fit the photograph"
                photo = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            finally:
                simulator.terminate()
    return photo.crop((0, 0, photo.width, int(say["y"]))), (round(oled["x"]), round(oled["y"]))


def film() -> None:
    photo, corner = panel()
    box, frames = TableBox(), []

    def shoot() -> None:
        frames.append(photo.copy())
        frames[-1].paste(glowing(box.screen), corner)
        box.player.wait(FRAME_SECONDS + 1e-6)

    for button, *faces in FILM:
        for _ in range(PAUSE_FRAMES):
            shoot()
        box.next_faces(*faces)
        start(box, button)
        while not still(box):
            shoot()
    for _ in range(2 * PAUSE_FRAMES):
        shoot()
    palette = frames[10].quantize(128, Image.Quantize.MAXCOVERAGE)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    first.save(FOLDER / "box.gif", append_images=rest, duration=FRAME_SECONDS * 1000, loop=0)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    strips()
    story_sheet()
    film()
    for code in LANGUAGES:
        ending = "" if code == "en" else f"-{code}"
        (FOLDER / f"card{ending}.pdf").write_bytes(card("full", code))
        (FOLDER / f"card-small{ending}.pdf").write_bytes(card("small", code))
