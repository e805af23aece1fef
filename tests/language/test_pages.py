"""No sentence on a page escapes translation, and nothing that a page does depends on wording."""

import re
import tomllib

import pytest
from playwright.sync_api import expect

from hardware.wiring import CONTROLLERS
from kiosk.locale import LANGUAGES
from tests.support.gibberish import WORD, english_in, own_words
from tests.support.wandering import OWN_PARTY
from translations.extract import SOURCE, template

pytestmark = pytest.mark.usefixtures("gibberish")

NOT_WORDS = {"party.toml", "settings.toml", "SPI", "I2C", "0x3C", "0x3D", *CONTROLLERS}
# A textarea holds a file's text, and a kbd the letter on a key. Stories are not translated.
ALL_WORDS = """() => [...document.querySelectorAll(
  ":not(textarea, kbd, [translate=no])")].flatMap((node) => [
  ...[...node.childNodes].filter((each) => each instanceof Text).map((each) => each.data.trim()),
  ...["title", "aria-label", "alt", "placeholder"].map((name) => node.getAttribute(name)),
  ...["::before", "::after"].map((part) => getComputedStyle(node, part).content.split('"')[1]),
]).filter(Boolean)"""
STRING = r'"([^"\n]*)"'


@pytest.fixture
def party():
    return OWN_PARTY


def open_tab(page, name):
    page.locator(f'nav [href="#{name}"]').click()
    page.locator(f'main[data-tab="{name}"]').wait_for()


def every_form(page):
    for n in range(page.locator("main button:not(.stepper *, .danger)").count()):
        page.locator("main button:not(.stepper *, .danger)").nth(n).dispatch_event("click")
        page.locator("body:not([aria-busy])").wait_for()
        if page.locator(".dialog").count():
            for verdict in page.locator(".verdict").all():
                expect(verdict).not_to_be_empty()
            yield page
            page.keyboard.press("Escape")
            page.locator(".dialog").wait_for(state="detached")


def tour(tower, visit):
    """Gives the page each time that it shows something else."""
    page = visit(f"{tower.address}/pair")
    page.fill("#code", "123456")
    page.keyboard.press("Enter")
    page.locator(".problem").wait_for()
    yield page

    tower.press("d6", 4).go_to("dagger").press("sun sun")
    page.goto(f"{tower.address}/sheets")
    page.locator(".sheet").first.wait_for()
    for rules in ("daughters", "dagger"):
        page.select_option("#rules", rules)
        for n in range(page.locator("#whose option").count()):
            page.select_option("#whose", index=n)
            yield page
    page.goto(f"{tower.address}/grown-ups")
    page.locator("main[data-tab]").wait_for()
    yield page

    tower.go_to("battle").press("moon" + " sun" * 5)
    assert tower.own.ask("play")["game"] == "battle"
    for path, drawn in (("/", ".lit"), ("/table", "#order li"), ("/grown-ups", "nav a")):
        page.goto(tower.address + path)
        page.locator(drawn).first.wait_for()
        yield page
    for tab in ("now", "heroes", "story", "dice", "box", "book"):
        open_tab(page, tab)
        yield page
        yield from every_form(page)
    page.locator("[type=radio]").last.check()
    yield page


@pytest.mark.parametrize("browser", ["chromium"], indirect=True)
def test_no_english_is_left_on_any_page_tab_or_form(tower, visit):
    words, forms = set(), 0
    for page in tour(tower, visit):
        words.update(page.evaluate(ALL_WORDS))
        forms += page.locator(".dialog").count()
    own = own_words(tower.loop.shown.family.party) | set(LANGUAGES.values())
    assert {each for each in words if english_in(each, own | NOT_WORDS)} == set()
    assert forms >= 20
    assert page.get_attribute("html", "lang") == "pl"


def test_a_form_sends_ids_and_the_focus_returns_with_every_label_the_same(tower, visit, home):
    page = visit(f"{tower.address}/grown-ups#heroes")
    page.locator('[data-key="new hero"]').click()
    page.locator(".dialog [required]").fill("Bo")
    page.locator("label:has(.swatch[data-colour=green])").click()
    strength, _, kind = page.locator(".dialog select").all()
    for choice in (strength, kind):
        choice.select_option(index=1)
    page.locator(".dialog .main").click()
    page.locator('[data-key="hero Bo"]').wait_for()
    bo = tomllib.loads((home / "party.toml").read_text("utf-8"))["hero"][-1]
    assert (bo["colour"], bo["strength"], bo["class"]) == ("green", "Athletics", "knight")

    open_tab(page, "story")
    last = page.locator("main button").last
    last.click()
    page.keyboard.press("Escape")
    expect(page.locator(".dialog")).to_have_count(0)
    expect(last).to_be_focused()


def test_a_page_picks_the_plural_by_the_catalogues_rule(tower, visit):
    said = visit(f"{tower.address}/pair").evaluate("""async () => {
      const { plural } = await import("/static/shared/words.js");
      return [1, 2, 5, 22].map((count) => plural("{count} LED", "{count} LEDs", count));
    }""")
    assert said == [f"{WORD} 1", f"{WORD * 2} 2", f"{WORD * 3} 5", f"{WORD * 2} 22"]


def test_babel_finds_every_message_in_the_scripts_and_no_sentence_is_outside_one():
    """This reaches what a tour does not: toasts, confirm() and the rarer branches."""
    scripts = "".join(file.read_text("utf-8") for file in SOURCE.rglob("*.js"))
    scripts = re.sub(r"(?m)^\s*(//|/\*\*|export function (msg|plural)\().*", "", scripts)
    call = rf"\bmsg\({STRING}|\bplural\(\s*{STRING},\s*{STRING}"
    marked = {english or (one, many) for english, one, many in re.findall(call, scripts)}
    assert len(marked) > 250
    assert marked - {each.id for each in template()} == set()

    rest = re.sub(call, "", scripts)
    assert re.findall(r"\b(?:msg|plural)\(.*", rest) == []
    sentences = re.findall(r'["`]([A-Z][a-z]+(?:[ .,:?!…][^"`\n]*)?)["`]', rest)
    assert set(sentences) == {"Enter", "Escape", "Meta"}
