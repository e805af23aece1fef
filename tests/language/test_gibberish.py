"""No sentence escapes translation, and nothing that the box does depends on wording."""

import json
from dataclasses import replace

import pytest

from kiosk.box import notices
from kiosk.box.dice_memory import DiceMemory
from kiosk.box.menus import open_menu
from kiosk.box.view import view
from kiosk.games import GAMES
from kiosk.loop.listener import Shown
from kiosk.screen.render import Picture, render
from kiosk.web import table_view
from tests.released.test_released import RECORDINGS, replayed
from tests.support.adventuring import shelf_of
from tests.support.effort import share_of, some_of
from tests.support.fixtures import holds
from tests.support.gibberish import WORD, english_in, own_words
from tests.support.table import TableBox, family
from tests.support.wandering import OWN_PARTY, WITH_FULL_MENUS, every_choice, wander

# A story's own words are not the box's to translate.
WITHOUT_ENGLISH = """
:: Start
ø {hero}
@get ø food
[[1]] [[2]] [[3]]
:: 1
@hurt
@check Stealth
[[2]] [[3]]
:: 2
@fight some goblin, troll
[[4]]
:: 3
@heal
@sleep
[[1]] [[4]]
:: 4
"""


def without_words(line):
    menu = line["menu"] and {**line["menu"], "items": len(line["menu"]["items"])}
    return {**line, "say": "", "menu": menu}


@pytest.mark.usefixtures("meant_in_earnest")
@pytest.mark.parametrize("folder", some_of(RECORDINGS, 1))
def test_a_released_evening_goes_the_same_way_in_another_language(folder, home, cli, gibberish):
    own = own_words(family(OWN_PARTY).party) | {"Ada"}
    for now, then in replayed(folder, home, cli):
        assert holds(without_words(now), without_words(then))
        assert WORD in now["say"].lower()
        assert english_in(" ".join((now["say"], *(now["menu"] or {}).get("items", ()))), own) == []


@pytest.mark.parametrize("party", ["", OWN_PARTY], ids=["stand-ins", "own party"])
@pytest.mark.parametrize("game", GAMES)
def test_no_english_reaches_the_screen_the_voice_or_the_table(game, party, gibberish, drawn):
    home, said = family(party), set()
    home = replace(home, party=shelf_of(home.party, ø=WITHOUT_ENGLISH))
    for change in wander(game, home.party, share_of(4000 if game == "dagger" else 800)):
        seen, menu = view(change.box, home.party), open_menu(change.box, home.party)
        render(Picture(seen.scene, language=gibberish))
        items = menu.items if menu else ()
        assert len({each.id for each in items}) == len(items)
        table = table_view.describe(Shown(change.box, home))["table"]
        texts = [seen.say, table["title"], *(each.label for each in items)]
        texts += (
            text
            for who in table["fighters"]
            for text in (who["label"], who["beside_number"], *who["marks"])
        )
        texts += (text for roll in table["rolls"] for text in (roll["label"] or "", roll["why"]))
        said.update(map(gibberish.say, texts), gibberish.aloud(seen.say))
    assert drawn
    own = own_words(home.party) | {"ø food"}
    assert {words for words in said | drawn if english_in(words, own)} == set()


@pytest.mark.parametrize("where", WITH_FULL_MENUS)
def test_nor_does_any_come_from_a_choice_in_the_menus(where, request, drawn):
    loop = WITH_FULL_MENUS[where]().player.loop
    party, gibberish = loop.family.party, request.getfixturevalue("gibberish")
    drawn.clear()
    for box in every_choice(loop.box, party, DiceMemory(lambda sides: sides // 2)):
        seen = view(box, party)
        render(Picture(seen.scene, language=gibberish))
        drawn.add(gibberish.say(seen.say))
    assert {words for words in drawn if english_in(words, own_words(party))} == set()


def test_every_notice_is_shown_and_spoken_in_the_language(gibberish, drawn):
    spoken = []
    voice = type("Voice", (), {"say": lambda _, words, *_how: spoken.append(words)})()
    box = TableBox(settings="speak = true").rewire(voice=voice)
    every = [each for each in vars(notices).values() if isinstance(each, notices.Notice)]
    for each in every:
        box.player.loop.turn(each)
    assert (spoken, english_in(" ".join(drawn))) == ([[WORD]] * len(every), [])


def test_the_grown_ups_menu_works_with_every_label_the_same(gibberish, cli):
    words = "hold:star sun moon sun moon moon sun moon sun oops moon sun oops star game"
    lines = [json.loads(line) for line in cli(f"play --json {words}")[1].splitlines()]
    assert lines[-1]["game"] == "hearts"
    assert (
        english_in(" ".join(item for n in lines for item in (n["menu"] or {}).get("items", ())))
        == []
    )
