"""The pages speak with the browser's voices. A headless browser has none, so these are put in."""

import pytest
from playwright.sync_api import expect

from hardware.voice import EspeakVoice
from tests.support.served import until

pytestmark = pytest.mark.parametrize("browser", ["chromium"], indirect=True)

VOICES = """
window.heard = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
  { name: "far away", lang: "en-US", localService: false, default: true },
  { name: "here", lang: "en_GB", localService: true, default: false },
  { name: "hier", lang: "de-DE", localService: true, default: false },
];
speechSynthesis.cancel = () => (heard.length = 0);
speechSynthesis.speak = ({ text, voice }) => heard.push(`${voice.name}: ${text}`);
"""


def hears(page, *sentences):
    page.wait_for_function("(all) => heard.join() === all.join()", arg=sentences)


def opened(visit, address, script=VOICES):
    page = visit(address, script)
    page.locator(".lit, #left li").first.wait_for()
    return page


def test_a_fresh_simulator_tells_an_adventure_aloud(tower, visit):
    page = opened(visit, f"{tower.address}/")
    tower.go_to("adventure").press("sun")
    page.wait_for_function('() => heard[0] === "here: It is the troll\'s birthday!"')
    page.click("#voice")
    hears(page)


def test_the_computers_voice_speaks_only_while_no_page_does(tower, visit, home, monkeypatch):
    said = []
    monkeypatch.setattr(EspeakVoice, "say", lambda _, sentences, *how: said.extend(sentences))
    (home / "settings.toml").write_text("speak = true")
    tower.own.ask("book")
    page = opened(visit, f"{tower.address}/")
    tower.press("d6", 4)
    hears(page, "here: 4!")
    page.close()
    until(lambda: tower.press("d6", 5) and said)
    assert set(said) == {"5!"}


def test_a_browser_with_no_voice_says_so(tower, visit):
    page = opened(visit, f"{tower.address}/", "speechSynthesis.getVoices = () => []")
    expect(page.locator("#no-voice")).to_be_visible()


def test_the_table_speaks_once_asked_and_in_the_boxs_language(tower, visit):
    page = opened(visit, f"{tower.address}/table")
    tower.press("d6", 4)
    expect(page.get_by_role("status")).to_have_text("d6: 4.")
    hears(page)
    page.get_by_role("button", name="Read aloud").click()
    hears(page, "here: I will read aloud.")
    tower.press("d20", 17)
    hears(page, "here: 17!", "here: Very good.")

    tower.press("hold:star").choose("Language", "Deutsch").press("star")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.get_by_role("status")).to_have_text("W20: 17. Sehr gut.")
    page.click("#speak")
    tower.press("d20", 17)
    hears(page, "hier: 17!", "hier: Sehr gut.")


def test_a_page_that_opens_does_not_repeat_what_was_said_and_a_muted_box_is_silent(tower, visit):
    first = opened(visit, f"{tower.address}/")
    tower.press("d6", 4)
    hears(first, "here: 4!")
    second = opened(visit, f"{tower.address}/")
    assert second.evaluate("heard") == []
    tower.press("hold:star sun star d6", 5)
    expect(first.get_by_role("status")).to_have_text("d6: 5.")
    hears(first)
