"""The catalogues are whole and current, and a language changes only the words."""

import json
from functools import cache

import pytest
from babel.messages import Catalog

from kiosk import language
from kiosk.home.files.family import mistakes_in
from kiosk.home.stories import starters
from kiosk.home.stories.reader import read_story
from kiosk.locale import LANGUAGES
from kiosk.messages import Term
from kiosk.party import MONSTER_PORTRAITS, Party
from kiosk.rules.dagger import tables
from kiosk.rules.daughters.checks import SKILLS
from kiosk.shelf import worded
from tests.support.effort import some_of
from tests.support.table import TableBox, family
from translations import catalogues, compiling
from translations.extract import stories

CODES = ["de", "es", "fr"]
updated = cache(catalogues.updated)


def test_every_catalogue_is_whole_current_and_compiled():
    """If this fails, run `make languages` and do as it says."""
    read = {code: updated(code) for code in catalogues.codes()}
    assert read.keys() >= set(CODES)
    for code, catalogue in read.items():
        assert list(catalogues.faults(catalogue)) == [], code
    files, clashes = compiling.compiled(read)
    assert clashes == []
    assert [file.name for file, data in files.items() if file.read_bytes() != data] == []


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ('msgid "Redo"\nmsgstr ""', "'Redo' is not translated"),
        ('#, fuzzy\nmsgid "Redo"\nmsgstr "Opnieuw"', "'Redo' is not translated"),
        ('msgid "Do again"\nmsgstr "Opnieuw"', "'Do again' is no longer said"),
        ('msgid "Now {name}."\nmsgstr "Nu {naam}."', "'Nu {naam}.' must have the same words"),
        ('msgid "Now {name}."\nmsgstr "Nu {name}}."', "'Nu {name}}.' must have the same words"),
        ('msgctxt "box/plug"\nmsgid "Wendy swims."\nmsgstr "Zij zwemt."', "is no longer said"),
    ],
)
def test_a_missing_stale_or_broken_translation_would_be_noticed(
    entry, fault, tmp_path, monkeypatch
):
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    (tmp_path / "nl.po").write_text(f"{entry}\n")
    assert any(fault in each for each in catalogues.faults(catalogues.updated("nl")))


def test_a_word_that_would_mean_two_things_in_a_file_would_be_noticed():
    catalogue = Catalog(locale="nl")
    for skill in ("Stealth", "Nature"):
        catalogue.add(skill, "Sluipen", context="skill")
    _, clashes = compiling.compiled({"nl": catalogue})
    assert clashes == ["nl.po: the skill 'Sluipen' already means 'Stealth'"]


@pytest.mark.parametrize("code", CODES)
def test_each_adventure_has_the_originals_passages_and_links_and_other_words(code):
    words = language.load(code)
    for id, original in stories().items():
        reading = read_story(starters.starter(id, words), "", Party())
        assert (reading.mistakes, reading.warnings) == ((), ())
        assert [*reading.story.passages] == [*original.passages]
        assert len(reading.story.foods) == len(original.foods)
        for name, passage in original.passages.items():
            told = reading.story.passages[name]
            assert [each.to for each in told.links] == [each.to for each in passage.links]
            assert told.words.split() == words.say(worded(id, passage.words)).split()
            assert told.words != passage.words


def played(cli, words):
    status, out, errors = cli(f"play --json --seed 1 {words}")
    assert (status, errors) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


def unworded(line):
    return line | {"say": "", "menu": line["menu"] and line["menu"] | {"items": []}}


@pytest.mark.parametrize("code", some_of(CODES))
@pytest.mark.parametrize(
    ("begun", "rest"),
    [
        ("--game adventure" + " sun" * 16, "sun moon " * 20),
        ("--game battle d8 d12 sun sun", "star star" + " sun" * 10),
        ("--game dagger" + " sun" * 5, "star star" + " sun" * 10),
    ],
    ids=["adventure", "battle", "dagger"],
)
def test_a_saved_game_goes_on_the_same_after_a_change(code, begun, rest, cli, tmp_path):
    runs = []
    for setting in ("en", code):
        home = tmp_path / setting
        played(cli, f"--home {home} {begun}")
        (home / "settings.toml").write_text(f'language = "{setting}"')
        runs.append(played(cli, f"--home {home} {rest}"))
    english, translated = runs
    assert [*map(unworded, translated)] == [*map(unworded, english)]
    assert all(one["say"] != other["say"] for one, other in zip(*runs, strict=True))


def test_the_menu_has_each_language_by_its_own_name_and_the_choice_is_kept():
    box = TableBox().press("hold:star").point_at("Language").press("sun")
    assert box.report["menu"]["items"][:4] == ["English", "Deutsch", "Español", "Français"]
    english = box.screen
    box.point_at("Deutsch").press("sun")
    assert box.report["menu"]["items"] == [*LANGUAGES.values()]
    box.restart()
    assert box.press("d20", 17).say == "W20: 17. Sehr gut."
    assert box.screen != english


def test_a_change_in_the_file_overrules_the_menu():
    box = TableBox().press("hold:star").choose("Language", "Deutsch")
    box.restart("", 'language = "fr"')
    assert box.player.loop.family.language.code == "fr"


@pytest.mark.parametrize("typed", ["es", "ES", " es_MX ", "es-ES", "Español", "espanol", "Spanish"])
def test_a_language_as_people_write_it(typed):
    assert family(settings=f'language = "{typed}"').settings.language == "es"


@pytest.mark.parametrize(
    ("line", "mistake"),
    [
        ('language = "it"', 'unknown language "it"; write "en" for English, "de" for Deutsch'),
        ("language = 3", "unknown language"),
        ('voice = "ljspeech"', "is not a voice"),
        ('voice = "https://example.org/a.onnx"', "is not a voice"),
    ],
)
def test_a_wrong_language_or_voice_is_named(line, mistake):
    (found,) = mistakes_in("settings.toml", line)
    assert mistake in found


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Espeak-NG", None), ("EN-us-LJSpeech-Medium", "en_US-ljspeech-medium"), ("a/b", "a/b")],
)
def test_a_voice_as_people_write_it(typed, meant):
    assert family(settings=f'voice = "{typed}"').settings.piper == meant


@pytest.mark.parametrize("code", CODES)
def test_every_skill_class_and_monster_may_be_written_in_the_language(code):
    def said(kind, id):
        return language.load(code).say(Term(kind, id))

    def hero(key, word):
        return family(f'[[hero]]\nname = "Bo"\n{key} = "{word.upper()}"').party.heroes[0]

    def passage(line):
        return read_story(f":: Start\n{line}\n[[A]] [[B]]\n:: A\n:: B", "", Party()).story.passages

    for skill in SKILLS:
        assert hero("strength", said("skill", skill)).strength == skill
        assert passage(f"@check {said('skill', skill)}") == passage(f"@check {skill}")
    for kind in tables.titled_classes():
        assert hero("class", said("class", kind.name)).dagger_class == kind.name
    assert hero("abilities", said("ability", "Healing Hug")).abilities == ("Healing Hug",)
    assert passage(f"@fight 2 {said('monsters', 'wolves')}") == passage("@fight 2 wolves")
    for monster in MONSTER_PORTRAITS.values():
        name = said("name", monster.capitalize())
        assert passage(f"@fight some {name}") == passage(f"@fight some {monster}")
        party = family(f'[[encounter]]\nname = "A"\nenemies = [{{ name = "{name}" }}]').party
        assert party.encounters[0].fighters[0].portrait == monster


def test_a_hero_who_was_good_at_a_word_and_bad_at_its_english_stays_so():
    (bo,) = family('[[hero]]\nname="Bo"\nstrength="Heimlichkeit"\nweakness="Stealth"').party.heroes
    assert (bo.strength, bo.weakness) == ("Heimlichkeit", "Stealth")


@pytest.mark.parametrize(
    ("thing", "heals"), [("großer Trank", 1), ("poción mágica", 1), ("pan", 0)]
)
def test_food_and_potions_heal_in_any_language(thing, heals):
    assert len(read_story(f":: Start\n@get {thing}", "", Party()).story.foods) == heals


def test_a_familys_own_word_wins_over_another_languages():
    party = family(
        'skills = ["Athletik"]\n[[class]]\nname = "Ritter"\nbased_on = "elf"\n'
        '[[hero]]\nname = "Bo"\nstrength = "Athletik"\nclass = "Ritter"'
    ).party
    assert (party.heroes[0].strength, party.heroes[0].dagger_class) == ("Athletik", "Ritter")
