import os
import signal
from contextlib import closing

import pytest

from hardware.aplay import WavPlayer
from hardware.errors import HardwareError
from hardware.voice import EspeakVoice
from kiosk.app.voice import cache, recorder, supervisor
from kiosk.app.voice.narrator import Narrator
from kiosk.app.voice.recorder import Recorder
from kiosk.app.voice.script import script_of
from kiosk.app.voice.switch import VoiceSwitch
from kiosk.app.voice.voices import fetch_voice, find_voice
from kiosk.cli import voice_checks
from kiosk.home.files.settings_file import Settings
from tests.appliance.watching import until
from tests.support.table import TableBox, heroes

VOICE = "en_US-ljspeech-medium"


class Studio:
    """The narrator and its recorder, each moved by hand."""

    def __init__(self, home):
        self.recorder = Recorder(home, VOICE)
        self.narrator = Narrator(self.recorder, WavPlayer(), EspeakVoice())

    def say(self, *sentences, loudness=1, language="en"):
        self.narrator.say(sentences, loudness, language)
        until(lambda: not self.narrator.advance(), "the last sentence", pause=0.002)

    def record(self, most=100):
        return sum(self.recorder.step() for _ in range(most))

    def has(self, sentence):
        return self.recorder.recording(sentence, "en") is not None


@pytest.fixture
def studio(home):
    studio = Studio(home)
    yield studio
    studio.recorder.rest()


@pytest.fixture
def one_story(monkeypatch):
    """The script without its plays, which are slow to make."""
    monkeypatch.setattr("kiosk.app.voice.script._PLAYS", 0)


def test_what_is_not_ready_is_said_at_once_and_is_ready_the_next_time(studio, speaker):
    studio.say("One.")
    studio.record()
    studio.say("One.", "Two.")
    assert speaker() == [("espeak-ng", "One."), ("aplay", "One."), ("espeak-ng", "Two.")]


def test_the_later_sentences_are_recorded_first_since_they_may_still_be_in_time(studio):
    studio.say("One.", "Two.", "Three.")
    studio.record(2)
    assert [*map(studio.has, ("One.", "Two.", "Three."))] == [False, True, True]


def test_recordings_outlast_a_restart(studio, home):
    studio.say("One.")
    studio.record()
    again = Studio(home)
    assert (again.record(), again.has("One.")) == (0, True)


def test_an_english_voice_leaves_german_to_espeak(studio, speaker):
    studio.say("Hallo.")
    studio.record()
    studio.say("Hallo.", "Tschüs.", language="de")
    assert (speaker()[1], studio.record()) == (("espeak-ng", "Hallo."), 0)
    assert "-v de" in speaker(flags=True)[1]


def test_the_volume_scales_the_samples(studio, speaker):
    studio.say("ddd")
    studio.record()
    studio.say("ddd", loudness=0.5)
    assert speaker()[-1] == ("aplay", chr(ord("d") // 2) * 3)


def test_a_damaged_recording_is_said_by_espeak_and_recorded_again(studio, speaker):
    studio.say("One.")
    studio.record()
    studio.recorder.recording("One.", "en").write_bytes(b"")
    studio.say("One.")
    studio.record()
    studio.say("One.")
    assert [who for who, _ in speaker()] == ["espeak-ng", "espeak-ng", "aplay"]


def test_if_aplay_fails_the_sentence_is_still_heard(studio, speaker, tmp_path):
    studio.say("One.")
    studio.record()
    (tmp_path / "bin" / "aplay").write_text("#!/bin/sh\nexit 1\n")
    studio.say("One.", "Two.")
    assert speaker()[1:] == [("espeak-ng", "One."), ("espeak-ng", "Two.")]


def test_new_words_cut_off_the_old_and_the_rest_of_them(studio, speaker, tmp_path):
    studio.say("One.")
    studio.record()
    (tmp_path / "bin" / "aplay").write_text("#!/bin/sh\nexec sleep 600\n")
    studio.narrator.say(["One.", "Two."], 1, "en")
    studio.say("Three.")
    assert speaker()[1:] == [("espeak-ng", "Three.")]


def test_a_name_reaches_piper_as_one_line_of_text(studio, speaker):
    studio.say("A\nB [[h@loU]]")
    assert studio.record() == 1
    studio.say("A\nB [[h@loU]]")
    assert speaker()[-1] == ("aplay", "A B   h@loU")


def test_an_endless_sentence_is_left_to_espeak(studio):
    studio.say("la " * recorder.MOST_LETTERS)
    assert studio.record() == 0


def test_the_cap_drops_what_has_gone_unused_for_longest(studio, monkeypatch, home):
    monkeypatch.setattr(cache, "MOST_BYTES", 2 * (44 + 2 * len("One.")))
    for sentence in ("One.", "Two.", "One.", "Six."):
        studio.say(sentence)
        studio.record()
    assert [*map(studio.has, ("One.", "Two.", "Six."))] == [True, False, True]
    assert len([*home.rglob("*.wav")]) == 2


def test_nothing_is_recorded_on_a_card_that_is_nearly_full(studio, monkeypatch):
    monkeypatch.setattr(cache, "LEAST_FREE_BYTES", 10**18)
    with pytest.raises(HardwareError, match="too full"):
        studio.record()
    monkeypatch.setattr(cache, "LEAST_FREE_BYTES", 0)
    studio.record()
    monkeypatch.setattr(cache, "LEAST_FREE_BYTES", 10**18)
    studio.say("One.")
    assert studio.record() == 0


def test_a_voice_that_never_speaks_is_not_downloaded_for_ever(home, monkeypatch, caplog):
    monkeypatch.setenv("HUB", "half a mo")
    monkeypatch.setattr(recorder, "FIRST_RETRY_SECONDS", 0)
    monkeypatch.setattr(os, "nice", lambda _: 0)
    Recorder(home, VOICE).run()
    assert caplog.text.count("Protobuf parsing failed") == 1


def test_two_voices_of_one_name_and_size_do_not_share_recordings(tmp_path):
    model, draft = tmp_path / "model.onnx", tmp_path / "draft.wav"
    model.write_text("the voice of mum")
    draft.touch()
    cache.Cache(tmp_path / "sentences", model).put("One.", draft)
    model.write_text("the voice of dad")
    assert cache.Cache(tmp_path / "sentences", model).get("One.") is None


def test_recording_ahead_jumps_to_the_story_whose_cover_shows(studio, one_story):
    studio.recorder.prepare("en")
    studio.record(26)
    assert (studio.has("20!"), studio.has("Spectacular.")) == (True, True)
    studio.say("The Sneezy Dragon.")
    studio.record(4)
    assert studio.has("High in the snowy mountains is a little village.")
    studio.recorder.prepare("en")
    studio.record(4)
    assert not studio.has("It is the troll's birthday!")


def test_a_shelf_larger_than_the_cache_is_not_recorded_for_ever(studio, monkeypatch, one_story):
    monkeypatch.setattr(cache, "MOST_BYTES", 4000)
    studio.recorder.prepare("en")
    assert 20 < studio.record(200) < 60


def test_the_script_foresees_an_adventure_with_its_fight():
    party = heroes("Anna", "Ben")
    said = []
    voice = type("Voice", (), {"say": lambda _, sentences, *how: said.extend(sentences)})()
    box = TableBox(party, "speak = true").go_to("adventure").rewire(voice=voice)
    while not box.report["story"]["ended"]:
        box.press(box.report["lamps"][0])
    foreseen = set(script_of(box.family.party, "en").sentences)
    assert "Your attack, Anna!" in said
    assert sum(each in foreseen for each in said) > 0.98 * len(said)


@pytest.mark.parametrize(("hub", "cause"), [("half a mo", "Protobuf"), (None, "not known")])
def test_a_download_that_fails_or_is_cut_short_leaves_nothing(hub, cause, home, monkeypatch):
    monkeypatch.setenv("HUB", hub) if hub else monkeypatch.delenv("HUB")
    with pytest.raises(HardwareError, match=cause):
        fetch_voice(home, VOICE)
    assert (find_voice(home, VOICE), [*home.rglob("*.onnx")]) == (None, [])


@pytest.mark.parametrize(
    "path", ["voices/de_DE-eva-low", "voices/de_DE-eva-low/de_DE-eva-low.onnx"]
)
def test_a_voice_may_be_a_folder_or_a_file_in_any_language(path, home):
    fetched = fetch_voice(home, "de_DE-eva-low")
    assert (find_voice(home, path), fetched.language) == (fetched, "de")


@pytest.mark.parametrize(
    ("voice", "language", "seen"),
    [
        (VOICE, "en", "records a sentence"),
        (VOICE, "fr", 'speaks "en"'),
        ("en_GB-cori-high", "en", "not been downloaded"),
        ("voices/", "en", "has 0 .onnx files"),
        ("mine.onnx", "en", "mine.onnx (No such file"),
    ],
)
def test_doctor_tries_the_voice(voice, language, seen, home, tmp_path):
    fetch_voice(home, VOICE)
    _, found = voice_checks.examine(Settings(speak=True, piper=voice), language, home, tmp_path)
    assert seen in found.seen
    assert (found.cure is None) == (seen == "records a sentence")


def test_the_box_speaks_through_the_process_and_plays_on_when_it_dies(home, speaker, monkeypatch):
    monkeypatch.setattr(supervisor, "RESTART_SECONDS", 0)
    box = TableBox(settings=f'speak = true\nvoice = "{VOICE}"')

    def rolls_with(who):
        before = len(speaker())
        box.press("d6", 1)
        return until(lambda: speaker()[before:], "speech")[-1] == (who, "1!")

    with closing(VoiceSwitch(home, None)) as switch:
        box.rewire(voice=switch, listeners=[switch])
        assert rolls_with("espeak-ng")
        until(lambda: rolls_with("aplay"), "Piper's voice", pause=0.2)
        first = switch._narrator._process
        os.killpg(first.pid, signal.SIGKILL)
        first.wait()
        assert rolls_with("espeak-ng")
        until(lambda: rolls_with("aplay"), "Piper's voice again", pause=0.2)
        second = switch._narrator._process
    assert second.poll() is not None


def test_without_the_extra_espeak_speaks_and_the_log_says_why(home, speaker, monkeypatch, caplog):
    monkeypatch.setattr(supervisor, "find_spec", lambda _: None)
    box = TableBox(settings=f'speak = true\nvoice = "{VOICE}"')
    with closing(VoiceSwitch(home, None)) as switch:
        box.rewire(voice=switch, listeners=[switch]).press("d6", 4)
        assert until(speaker, "speech") == [("espeak-ng", "4!")]
    assert caplog.text.count("the extra `voice` is not installed") == 1
