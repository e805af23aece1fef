"""The simulator in real browsers."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import Locator, expect

from kiosk.panel import Button
from tests.support.served import served
from tests.support.table import TableBox, heroes

SHOWS = """(lit) => {
  const pixels = document.querySelector("#oled").getContext("2d").getImageData(0, 0, 128, 64).data;
  return lit.every((on, n) => on === pixels[n * 4 + 3] > 0);
}"""
LISTEN = """
window.tones = [];
const Wave = OscillatorNode, Volume = GainNode;
window.OscillatorNode = function (...all) { return (window.wave = new Wave(...all)); };
window.GainNode = function (...all) {
  const node = new Volume(...all);
  Object.defineProperty(node.gain, "value", { set: (gain) => tones.push(gain > 0) });
  return node;
};
"""


@pytest.fixture
def simulator(home):
    """Inside the test, which starts sooner than the command."""

    @contextmanager
    def start(port=0):
        with served(home, port) as tower:
            yield tower.port

    return start


@pytest.fixture
def panel(visit):
    def open_panel(port, **options):
        page = visit(f"http://127.0.0.1:{port}/", LISTEN, **options)
        expect(page.locator("#say")).not_to_have_text("Connecting…")
        return page

    return open_panel


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_screen(page, image):
    page.wait_for_function(SHOWS, arg=[bool(pixel) for pixel in image.convert("L").tobytes()])


def test_a_click_rolls_and_the_oled_is_the_renderers_pixel_for_pixel(simulator, panel):
    with simulator() as port:
        page = panel(port)
        expect_screen(page, TableBox().screen)
        button(page, "d12").click()
        expect(page.locator("#say")).to_have_text(re.compile(r"d12: \d+\."))
        face = int(page.inner_text("#say")[5:-1])
        expect_screen(page, TableBox().press("d12", face).screen)


def test_keys_play_a_duel_and_the_lamps_follow(simulator, panel):
    with simulator() as port:
        page = panel(port)
        for key in ("g", "a"):
            page.keyboard.press(key)
        expect(page.locator("#say")).to_contain_text("Now Moon")
        expect(page.locator(".lit")).to_have_attribute("data-button", "moon")
        button(page, "oops").press("Enter")
        expect(page.locator("#say")).to_contain_text("Duel: Sun")
        expect(page.locator(".lit")).to_have_count(2)


def test_a_phone_fits_the_whole_panel_and_touch_works(simulator, panel, browser, home):
    (home / "party.toml").write_text(heroes("<b>Bo</b>"))
    with simulator() as port:
        page = panel(port, viewport={"width": 375, "height": 667}, has_touch=True, is_mobile=True)
        for name in Button:
            expect(button(page, name)).to_be_in_viewport(ratio=1)
        # Playwright's tap does nothing in Firefox.
        touch = Locator.tap if browser.browser_type.name == "chromium" else Locator.click
        for name in ("game", "game", "down"):
            touch(button(page, name))
        expect(page.locator("#say")).to_have_text("<b>Bo</b> has 2 hearts.")


def test_the_buzzer_sounds_until_it_is_muted(simulator, panel):
    with simulator() as port:
        page = panel(port)
        page.keyboard.press("t")
        page.wait_for_function("() => tones.includes(true) && !tones.at(-1)")
        button(page, "sound").click()
        page.evaluate("tones.length = 0")
        page.keyboard.press("t")
        page.wait_for_function("() => tones.length > 0")
        assert not page.evaluate("tones.includes(true)")
        page.reload()
        page.wait_for_selector('#sound[aria-pressed="false"]')


def test_the_page_comes_back_with_the_box_on_the_same_screen(simulator, panel):
    with simulator() as port:
        page = panel(port)
        button(page, "game").click()
        expect(page.locator("#say")).to_contain_text("Duel")
    expect(page.locator("#say")).to_contain_text("switched off")
    with simulator(port):
        expect(page.locator("#say")).to_contain_text("Duel")
        expect_screen(page, TableBox().go_to("duel").screen)


def test_the_strip_shows_each_players_hearts_in_their_colour(simulator, panel):
    lit = """([led, part, on]) => on === document.querySelector("#strip").getContext("2d")
      .getImageData(led, 0, 1, 1).data[part] > 150"""
    with simulator() as port:
        page = panel(port)
        for led_part_on in ([22, 0, True], [22, 2, False], [40, 2, True], [40, 0, False]):
            page.wait_for_function(lit, arg=led_part_on)
        for name, words in (("game", "Duel"), ("game", "3 hearts."), ("down", "2 hearts.")):
            button(page, name).click()
            expect(page.locator("#say")).to_contain_text(words)
        page.wait_for_function(lit, arg=[22, 0, False])


def test_no_key_leaves_a_button_stuck_down(tower, panel):
    page = panel(tower.port)
    keys, down = page.keyboard, page.locator(".down")
    for held in ("Enter", "Space"):
        button(page, "d4").focus()
        keys.down(held)
        expect(down).to_have_attribute("data-button", "d4")
        keys.press("Tab")
        keys.up(held)
        expect(down).to_have_count(0)
    # Shift makes it another letter by the time that it comes up.
    for event, key, count in (("keydown", "1", 1), ("keyup", "!", 0)):
        page.dispatch_event("body", event, {"key": key, "code": "Digit1"})
        expect(down).to_have_count(count)
    for key in ("a", "ArrowLeft"):
        keys.down(key)
    keys.up("a")
    expect(down).to_have_attribute("data-button", "sun")
    keys.press("Meta")
    expect(down).to_have_count(0)


def test_keys_work_on_french_german_and_russian_keyboards(tower, panel):
    page = panel(tower.port)
    pressed = """([key, code]) => {
      dispatchEvent(new KeyboardEvent("keydown", { key, code }));
      const down = [...document.querySelectorAll(".down")].map((each) => each.dataset.button);
      dispatchEvent(new KeyboardEvent("keyup", { key, code }));
      return down;
    }"""
    for key, code, name in (
        ("&", "Digit1", "d4"),
        ("-", "Digit6", "d20"),
        ("a", "KeyQ", "sun"),
        ("z", "KeyY", "oops"),
        ("д", "KeyL", "moon"),
        ("2", "Numpad2", "d6"),
    ):
        assert page.evaluate(pressed, [key, code]) == [name]


def test_a_low_window_shows_every_named_button_and_a_large_screen_that_zoom_enlarges(tower, panel):
    page = panel(tower.port, viewport={"width": 1366, "height": 650})
    for name in Button:
        expect(button(page, name).locator("span")).to_contain_text(name)
        expect(button(page, name).locator("span")).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_text("Hold star")).to_be_in_viewport()

    def width_at(zoom):
        """To a page, zoom is a window with fewer and larger pixels."""
        page.set_viewport_size({"width": int(1366 / zoom), "height": int(650 / zoom)})
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        return page.locator("#oled").bounding_box()["width"] * zoom

    assert width_at(1) == 512
    assert width_at(1.1) > 560
    assert width_at(2) == 1024


def test_the_page_says_when_the_box_is_asleep(tower, panel, monkeypatch):
    page = panel(tower.port)
    asleep = page.get_by_text("The box is asleep")
    expect(asleep).to_be_hidden()
    with monkeypatch.context() as later:
        later.setattr("kiosk.loop.display.DIM_SECONDS", 0)
        later.setattr("kiosk.loop.display.SLEEP_SECONDS", 0)
        tower.settle()
        expect(asleep).to_be_visible()
    button(page, "d6").click()
    expect(asleep).to_be_hidden()


@pytest.mark.parametrize("party", ['[[hero]]\nname = "<b>Bo"\ndie = 13'], ids=[""])
def test_a_files_mistake_is_spelled_out_until_it_is_mended(tower, panel, home):
    mistakes = panel(tower.port).locator("#mistakes")
    expect(mistakes).to_be_visible()
    expect(mistakes).to_contain_text(re.compile(r'party\.toml: .*<b>Bo.*did you mean "d12"'))
    (home / "party.toml").write_text(heroes("Bo"))
    tower.own.ask("book")
    expect(mistakes).to_be_hidden()


def test_a_small_panel_has_only_its_own_buttons_and_keys_and_grows_from_the_page(
    tower, panel, visit, home
):
    page, parent = panel(tower.port), visit(f"{tower.address}/grown-ups#box")

    def change(card, *labels):
        parent.get_by_role("button", name=card).click()
        for label in labels:
            parent.get_by_label(label).check()
        button(parent, "Save").click()
        expect(parent.get_by_role("dialog")).to_have_count(0)

    change("Panel", "Four buttons")
    fitted = page.locator("button:not(#voice):visible")
    expect(fitted).to_have_text([re.compile(name) for name in ("star", "oops", "sun", "moon")])
    expect(page.locator(".big .no-lamp")).to_have_count(2)
    for key in ("2", "a"):
        page.keyboard.down(key)
    expect(page.locator(".down")).to_have_attribute("data-button", "sun")
    expect(page.locator("#say")).to_contain_text("d20: ")

    expect(parent.get_by_role("button", name="Parts that")).to_contain_text("No buzzer")
    change("Parts that", "Buzzer", "d6")
    names = ("sound", "d6", "star", "oops", "sun", "moon")
    expect(fitted).to_have_text([re.compile(name) for name in names])
    assert "[pins]\nbuzzer = true\nd6 = true\n" in (home / "settings.toml").read_text("utf-8")
