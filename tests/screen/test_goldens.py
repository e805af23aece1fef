from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from PIL import Image, ImageChops

from kiosk.locale import LANGUAGES
from kiosk.party import Party
from kiosk.rules.dice import Favour
from kiosk.screen.painters import paint
from kiosk.screen.render import Picture, render
from kiosk.shelf import is_own
from tests.screen.fitting import cut_short, every_language, spoilt
from tests.screen.gallery import EIGHT, SCREENS
from tests.support.gibberish import english_in, gibberish_language, own_words

GOLDENS = Path(__file__).with_name("goldens")
DIFFERENCES = Path(__file__).parents[2] / "build" / "differences"
ZOOM = 6


class Played(NamedTuple):
    screen: Image.Image
    picture: Picture
    party: Party


@cache
def played(name):
    """Playing up to a screen is slow, so this file's tests share it."""
    box = SCREENS[name]()
    return Played(box.screen, box.player.loop.presenter.picture(box.player.now), box.family.party)


def difference(golden, drawn):
    """Golden, drawn, and the two together: red where a pixel is gone, and green where it is new."""
    both = Image.merge("RGB", [each.convert("L") for each in (golden, drawn, golden)])
    both.paste((255, 0, 0), mask=ImageChops.subtract(golden, drawn))
    sheet = Image.new("RGB", (128, 64 * 3 + 4), "blue")
    for n, image in enumerate((golden, drawn, both)):
        sheet.paste(image, (0, 66 * n))
    return sheet.resize((sheet.width * ZOOM, sheet.height * ZOOM), Image.Resampling.NEAREST)


def test_the_gallery_has_every_kind_of_scene_and_no_golden_is_left_over():
    shown = {type(played(name).picture.scene) for name in SCREENS}
    assert shown == {kind for kind in paint.registry if kind.__module__.startswith("kiosk.")}
    assert {path.stem for path in GOLDENS.iterdir()} == set(SCREENS)


@pytest.mark.parametrize("name", SCREENS)
def test_the_screen_matches_its_golden_image(name, request):
    drawn, path = played(name).screen, GOLDENS / f"{name}.png"
    if request.config.getoption("--update-goldens"):
        drawn.save(path, optimize=True)
    with Image.open(path) as golden:
        if golden.tobytes() != drawn.tobytes():
            DIFFERENCES.mkdir(parents=True, exist_ok=True)
            difference(golden, drawn).save(DIFFERENCES / path.name)
            pytest.fail(f"{name} has changed: see {DIFFERENCES / path.name}")


@pytest.mark.parametrize("name", SCREENS)
def test_it_fits_in_every_language_and_only_a_familys_names_are_shortened(name):
    _, picture, party = played(name)
    armed = None if name.startswith("hearts") else Favour.ADVANTAGE
    assert cut_short([picture]).keys() <= set(party.names())
    for language in every_language():
        assert spoilt(picture._replace(language=language), armed=armed) == {}


@pytest.mark.parametrize("name", [name for name in SCREENS if name != "notice-mistake"])
def test_no_english_is_left_on_it(name, drawn):
    _, picture, party = played(name)
    drawn.clear()
    render(picture._replace(language=gibberish_language()))
    own = own_words(party) | {*EIGHT, "Juggling", *LANGUAGES.values()}
    # A family's own story is not translated.
    own |= {party.shelf.story(id).title for id in party.shelf.ids() if not is_own(id)}
    assert [words for words in drawn if english_in(words, own)] == []


def test_a_difference_is_enlarged_and_coloured():
    golden, drawn = Image.new("1", (128, 64)), Image.new("1", (128, 64))
    golden.putpixel((0, 0), 255)
    drawn.putpixel((1, 0), 255)
    sheet = difference(golden, drawn)
    assert [sheet.getpixel((x, 132 * ZOOM)) for x in (ZOOM - 1, ZOOM)] == [(255, 0, 0), (0, 255, 0)]
