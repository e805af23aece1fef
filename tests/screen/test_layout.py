"""What must hold on every screen, whatever its golden image says."""

from itertools import combinations

import pytest
from PIL import Image, ImageChops

from kiosk.box.notices import Notice
from kiosk.games.skills import skill_picture
from kiosk.party import PORTRAITS
from kiosk.rules.daughters.checks import SKILLS
from kiosk.rules.daughters.combat import Fighter, Side
from kiosk.screen import figures
from kiosk.screen.canvas import HEIGHT, WIDTH, Canvas
from kiosk.screen.heart_rows import hearts
from kiosk.screen.render import Picture
from kiosk.screen.sprites import numeral, parse_sheet, sheet, sprite
from tests.screen.fitting import SITUATIONS, cut_short, spoilt


@pytest.mark.parametrize("situation", SITUATIONS)
def test_nothing_of_the_boxs_own_is_shortened_in_any_language(situation):
    pictures = list(SITUATIONS[situation]())
    assert pictures
    assert cut_short(pictures) == {}


def test_words_that_do_not_fit_would_be_noticed():
    assert [*cut_short([Picture(Notice("power", "W" * 20))])] == ["W" * 20]
    full = Picture(Notice("", "Wide words go right down to the foot. " * 3))
    assert "is drawn over" in spoilt(full).values()


@pytest.mark.parametrize("face", range(1, 21))
def test_the_kept_number_is_on_screen_whole_and_at_least_32_pixels_tall(box, face):
    number = numeral("huge", face)
    _, top, _, bottom = number.getbbox()
    assert bottom - top >= 32
    box.press("up d20 wait:2000", 1, face)
    left = WIDTH // 2 - number.width // 2
    assert box.screen.crop((left, 6, left + number.width, 48)).tobytes() == number.tobytes()


@pytest.mark.parametrize("names", [PORTRAITS, [skill_picture(each) for each in SKILLS]])
def test_any_two_portraits_or_skills_differ_in_a_sixth_of_their_pixels(names):
    assert {sprite(name).size for name in names} == {(16, 16)}
    for pair in combinations(names, 2):
        same = ImageChops.logical_xor(*map(sprite, pair)).histogram()[0]
        assert same <= 256 * 5 / 6, pair


def test_a_party_may_use_every_portrait_and_the_usual_ones_can_shut_their_eyes():
    assert set(PORTRAITS) == {*sheet("portraits"), *sheet("monsters")}
    assert set(sheet("asleep")) == {f"asleep_{name}" for name in sheet("portraits")}


def test_hearts_of_any_number_stay_inside_their_area():
    area = (40, 20, 35, 14)
    for most in range(1, 21):
        canvas = Canvas()
        hearts(canvas, most // 2, most, area)
        assert canvas.image.getbbox()
        canvas.fill(area, lit=False)
        assert canvas.image == Image.new("1", (WIDTH, HEIGHT))


@pytest.mark.parametrize("text", ["= a b\n## ..\n#", "= a\n##\n#", "= a\n##\n#x"])
def test_a_slip_in_an_art_sheet_names_its_line(text):
    with pytest.raises(ValueError, match="icons, line 3"):
        parse_sheet(text, "icons")


@pytest.mark.parametrize(("heroes", "enemies"), [(2, 2), (4, 5), (8, 1), (8, 12)])
def test_the_top_edge_tells_every_number_of_hearts_apart_and_has_no_stubs(heroes, enemies):
    def edge(left):
        good = [Fighter("", Side.GOOD, 12, left, 9, "sun")] * heroes
        return figures.strip((*good, *[Fighter("", Side.BAD, 6, 1, 1, "goblin")] * enemies))

    assert len({edge(left).tobytes() for left in range(10)}) == 10
    _, top, _, bottom = edge(9).crop((WIDTH - 6, 0, WIDTH, 6)).getbbox()
    assert bottom - top == 5
