"""What the voice says, which is less than the screen in words."""

import re

import pytest

from hardware.fakes import FakeVoice
from kiosk.box.view import view
from kiosk.language import ENGLISH
from kiosk.messages import OrAloud, Term, msg, sentences, unspoken
from tests.games.dagger.table import fight
from tests.support.table import TableBox, family, heroes
from tests.support.wandering import wander

# About three seconds of either voice.
MOST_WORDS = 9


def heard(box):
    return ENGLISH.aloud(box.player.loop.view.say)


@pytest.mark.parametrize(
    ("words", "faces", "written", "aloud"),
    [
        ("d20", [17], "d20: 17. Very good.", ["17!", "Very good."]),
        ("up d6", [2, 5], "d6: 5 with advantage, dropping 2.", ["5!"]),
        ("star", [], "Menu: Skill check.", ["Skill check"]),
    ],
)
def test_a_roll_is_its_number(box, words, faces, written, aloud):
    box.press(words, *faces)
    assert (box.say, heard(box)) == (written, aloud)


def test_a_duel_says_what_happened_and_who_is_next(box):
    assert heard(box.start_duel().press("sun", 9)) == ["9!", "Now Moon."]
    assert heard(box.press("moon", 4)) == ["Sun hits!", "Now Moon attacks."]
    assert box.say == "Sun hits, 9 to 4. Moon has 2 hearts."


@pytest.mark.parametrize(
    "begun",
    [
        lambda: TableBox(heroes("Anna", "Ben")).go_to("battle").press("d12 up up d20 up up sun"),
        lambda: TableBox().go_to("duel").choose("Together").press("d20 sun"),
        lambda: fight("Blink Dog", 2, first="Wiz", level=5),
    ],
    ids=["battle", "together", "dagger"],
)
def test_a_blow_and_who_is_next_take_about_three_seconds(begun):
    box, lengths = begun(), []
    while not box.report["winner"] and len(lengths) < 30:
        said = " ".join(heard(box))
        if not re.search("snoozing|beaten|unconscious|Or press", said):
            assert re.search("attack|Watch out|Once more", said)
            lengths.append(len(said.split()))
        box.press("sun" if box.report["game"] == "dagger" else box.report["lamps"][0])
    assert len(lengths) > 2
    assert max(lengths) <= MOST_WORDS


@pytest.mark.parametrize("game", ["roll", "duel", "battle", "dagger"])
def test_no_sign_or_abbreviation_is_left_for_the_voice_to_spell(game):
    party = family().party
    for change in wander(game, party, 600):
        if not change.box.front.menu:
            said = " ".join(ENGLISH.aloud(view(change.box, party).say))
            assert said
            assert not re.search(r"[\[=]|\b(ft|xp|hp|gp|lb|AC|HD)\b", said)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (
            '"Lovely," sniffs Wendy. "Keep it!" she says.',
            ['"Lovely," sniffs Wendy.', '"Keep it!" she says.'],
        ),
        ("Ah, ah... burp! 2.5 ft.", ["Ah, ah... burp!", "2.5 feet."]),
        (
            "«\xa0Oh\xa0!\xa0» dit-il. ¿Qué? „Ja!“ Gut.",
            ["«\xa0Oh\xa0!\xa0» dit-il.", "¿Qué?", "„Ja!“", "Gut."],
        ),
        ("Mrs. Fox met Dr. Owl. Hoo!", ["Mrs. Fox met Dr. Owl.", "Hoo!"]),
        ("… !", []),
    ],
)
def test_speech_is_split_into_sentences(words, expected):
    assert ENGLISH.aloud(words) == expected


def test_a_text_can_differ_for_the_eye_and_the_ear_at_any_depth():
    name = OrAloud("Zoë (d12)", Term("name", "Zoë"))
    text = sentences(unspoken("Hm."), msg("Now {name}.", name=name), OrAloud("", "Go!"))
    assert (ENGLISH.say(text), ENGLISH.aloud(text)) == ("Hm. Now Zoë (d12).", ["Now Zoë.", "Go!"])


def test_the_voice_is_told_the_language():
    voice = FakeVoice()
    TableBox(settings='speak = true\nlanguage = "de"').rewire(voice=voice).press("d20", 17)
    assert (voice.saying, voice.language) == ("17! Sehr gut.", "de")
