"""What must hold of everything that moves."""

import random
from functools import cache
from pathlib import Path
from statistics import median

import pytest
from PIL import Image, ImageChops

from benchmarks.evenings import EVENINGS, PARTY
from hardware import controllers
from kiosk.games.cues import BLOCKS, FUMBLES, Cue
from kiosk.games.roll.view import WelcomeScene
from kiosk.games.view import Scene
from kiosk.loop.tunes import RATTLE, TUNES
from kiosk.panel import Button
from kiosk.screen import face_off
from kiosk.screen import render as rendering
from kiosk.screen.canvas import FRAME_SECONDS, HEIGHT, WIDTH, Canvas
from kiosk.screen.render import animation_frames, render
from kiosk.screen.sprites import numeral
from tests.screen.films import FILMS, start
from tests.support.effort import some_of
from tests.support.table import TableBox

SWING = 0.1
STRIPS = Path(__file__).with_name("strips")
WHITE = Image.new("1", (WIDTH, HEIGHT), 255)


@cache
def shot(name):
    return FILMS[name]()


def watch(box):
    """From now on, each frame that reaches the display, with its time."""
    seen, show = [(box.player.now, box.screen)], box.player.display.show

    def noting(image, brightness):
        seen.append((box.player.now, image))
        show(image, brightness)

    box.player.display.show = noting
    return seen


def flashes_a_second(seen):
    """A flash is a rise and a fall in the lit share of the screen, each of at least a tenth."""
    turns, low, high, rising = [], 1, 0, None
    for time, image in seen:
        lit = 1 - image.histogram()[0] / (WIDTH * HEIGHT)
        low, high = min(low, lit), max(high, lit)
        if (lit - low >= SWING and rising is not True) or (
            high - lit >= SWING and rising is not False
        ):
            rising = lit - low >= SWING and rising is not True
            turns.append(time)
            low = high = lit
    return max((sum(0 <= each - first < 0.999 for each in turns) / 2 for first in turns), default=0)


def filmed(frames):
    return [(n * FRAME_SECONDS, frame) for n, frame in enumerate(frames)]


def mashed(game, buttons, hertz=12):
    """With the party whose screens are brightest."""
    box = TableBox(PARTY).go_to(game)
    box.press("d6 " * 12 + "sun" if game == "battle" else "")
    seen = watch(box)
    for button in buttons:
        start(box, button)
        box.player.wait(1 / hertz)
    return seen


@pytest.mark.parametrize("name", FILMS)
def test_the_animation_matches_its_golden_strip(name, request):
    frames, _ = shot(name)
    strip, path = Image.new("1", (WIDTH * 8, HEIGHT * -(-len(frames) // 8))), STRIPS / f"{name}.png"
    for n, frame in enumerate(frames):
        strip.paste(frame, (n % 8 * WIDTH, n // 8 * HEIGHT))
    if request.config.getoption("--update-goldens"):
        strip.save(path, optimize=True)
    with Image.open(path) as golden:
        assert golden.tobytes() == strip.tobytes(), f"{name} has changed: see `make gallery`"


def test_every_cue_that_moves_is_filmed_and_no_strip_is_left_over():
    shown = {picture.beat.cue for name in FILMS for picture in shot(name)[1]}
    assert shown >= {cue for cue in Cue if animation_frames(Scene(), cue)}
    assert {path.stem for path in STRIPS.iterdir()} == set(FILMS)


@pytest.mark.parametrize("name", FILMS)
def test_an_animation_is_short_and_does_not_flash(name):
    frames, pictures = shot(name)
    rare = isinstance(pictures[0].scene, WelcomeScene) or pictures[-1].beat.cue is Cue.TRIUMPH
    assert len(pictures) * FRAME_SECONDS <= (5 if rare else 2.5)
    assert len({frame.tobytes() for frame in frames}) > 2
    assert flashes_a_second(filmed(frames)) <= 3


@pytest.mark.parametrize("game", EVENINGS)
def test_mashing_does_not_flash_the_whole_screen(game):
    chance = random.Random(3)
    hammered = [[button] * 30 for button in Button]
    for buttons in (
        *some_of(hammered, len(game)),
        ["sun", "moon"] * 30,
        chance.choices(list(Button), k=200),
    ):
        assert flashes_a_second(mashed(game, buttons)) <= 3, buttons[:4]


@pytest.mark.parametrize("hertz", [3, 3.2, 3.3, 4, 6.5, 8])
@pytest.mark.parametrize(
    ("game", "buttons"), [("roll", "d20"), ("hearts", "d20 oops"), ("hearts", "star sun")]
)
def test_nor_does_a_steady_beat(game, buttons, hertz):
    assert flashes_a_second(mashed(game, buttons.split() * 15, hertz)) <= 3


def test_a_strobe_would_be_caught(monkeypatch):
    def strobing(picture, *_):
        image = render(picture)
        return ImageChops.logical_xor(image, WHITE) if picture.beat.frame % 2 else image

    monkeypatch.setattr(rendering, "render", strobing)
    assert flashes_a_second(filmed(FILMS["roll-20"]()[0])) > 3
    assert flashes_a_second(mashed("roll", ["d6"] * 30)) > 3


def test_without_the_pause_between_screens_hammering_star_would_flash(monkeypatch):
    monkeypatch.setattr("kiosk.loop.presenter._SWAP_SECONDS", 0)
    assert flashes_a_second(mashed("hearts", ["star"] * 30)) > 3


@pytest.mark.parametrize(("hertz", "allowed"), [(3, True), (4, False)])
def test_the_line_is_drawn_at_three_flashes(hertz, allowed):
    frames = (WHITE, Image.new("1", WHITE.size)) * 12
    seen = [(n / (2 * hertz) * 1.001, frame) for n, frame in enumerate(frames)]
    assert (flashes_a_second(seen) <= 3) == allowed


@pytest.mark.parametrize(
    "name", [name for name in FILMS if name.startswith("roll-1")] + ["roll-20"]
)
def test_the_number_shows_whole_in_every_frame_of_its_fuss(name):
    pictures = [each for each in shot(name)[1] if each.beat.cue]
    number = numeral("huge", pictures[0].scene.roll.kept)
    left = WIDTH // 2 - number.width // 2
    for picture in pictures:
        assert render(picture).crop((left, 6, left + number.width, 48)) == number


@pytest.mark.parametrize(
    "name",
    [f"duel-{each}" for each in ("hit", "block", "crumple", "bloom")]
    + ["battle-block", "battle-snooze"],
)
def test_no_weapon_hides_the_rolls(name, monkeypatch):
    inks, draw = [], face_off.die

    def spy(canvas, *arguments, **keys):
        inks.append(Canvas())
        for each in (inks[-1], canvas):
            draw(each, *arguments, **keys)

    pictures = [each for each in shot(name)[1] if each.beat.cue]
    monkeypatch.setattr(face_off, "die", spy)
    for picture in pictures:
        inks.clear()
        frame = render(picture)
        assert len(inks) == 2
        for ink in inks:
            assert frame.crop(ink.image.getbbox()) == ink.image.crop(ink.image.getbbox())


@pytest.mark.parametrize("words", ["", "d20", "game sun moon sun moon", "game game down down down"])
def test_left_alone_nothing_more_is_drawn(words, monkeypatch):
    box = TableBox().press(f"{words} wait:5000")
    monkeypatch.setattr(rendering, "render", lambda *_: pytest.fail("a frame was drawn"))
    assert box.press("wait:60000").screen == box.settled_screen


def test_a_new_box_points_at_each_die_and_then_rests(box):
    seen = watch(box)
    box.press("wait:5000")
    hands = {frame.crop((0, 58, WIDTH, 59)).getbbox()[0] // 21 for _, frame in seen}
    assert hands == set(range(6))
    assert seen[0][1] == box.screen


def cue(box):
    return box.player.loop.presenter.picture(box.player.now).beat.cue


def test_natural_1s_take_turns_and_undo_brings_back_the_same_one(box):
    cues = [cue(box.press("d20", 1)) for _ in FUMBLES]
    assert set(cues) == set(FUMBLES)
    assert cue(box.press("oops d20")) is cues[-1]


def test_three_blocks_in_a_row_all_differ(box):
    box.start_duel()
    cues = {cue(box.press("sun moon", *faces)) for faces in ((2, 9), (9, 2), (2, 9))}
    assert cues == set(BLOCKS)


def test_tunes_are_short_and_high_enough_for_a_small_buzzer():
    for tune in (RATTLE, *TUNES.values()):
        assert sum(milliseconds for _, milliseconds in tune) <= (
            4000 if tune is TUNES[Cue.TRIUMPH] else 2000
        )
        assert all(hertz is None or hertz >= 400 for hertz, _ in tune)


def test_a_tumble_begins_with_a_frame_that_is_plain_to_see_and_quick_to_send():
    box = TableBox(PARTY)
    for game, evening in EVENINGS.items():
        box.press(f"{evening.way_there} wait:5000")
        sent, changed = [], []
        for button in evening.presses.split()[:24]:
            before = box.screen
            start(box, button)
            if box.player.loop.presenter.picture(box.player.now).before:
                pages = (controllers.pack(each, 0) for each in (before, box.screen))
                writes = controllers.changes("ssd1309", "i2c", *pages)
                sent.append(sum(len(command) + len(data) + 4 for command, data in writes))
                changed.append(
                    WIDTH * HEIGHT - ImageChops.logical_xor(before, box.screen).histogram()[0]
                )
            box.press("wait:2500")
        if game != "hearts":
            assert median(sent) <= 330, game
            assert min(changed) >= 100, game
