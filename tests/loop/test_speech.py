import pytest

from hardware.fakes import FakeVoice
from hardware.voice import EspeakVoice
from kiosk.box import notices
from kiosk.loop.listener import Listener
from kiosk.web.pairing import invitation
from tests.support.table import TableBox


@pytest.fixture
def voice():
    return FakeVoice()


@pytest.fixture
def box(voice):
    return TableBox(settings="speak = true").rewire(voice=voice)


def test_a_result_is_said_once_it_shows_and_not_before(box, voice):
    box.press("tap:d6", 4)
    assert voice.saying == ""
    box.press("wait:300")
    assert voice.saying == "4!"


def test_a_new_press_cuts_off_the_old_words_at_once(box, voice):
    box.press("d6 tap:d8")
    assert voice.saying == ""


def test_a_side_roll_that_clears_itself_does_not_tell_the_fight_again(box, voice):
    box.start_duel().press("d6", 4).press("wait:7000")
    assert (voice.saying, box.say) == ("4!", "Sun goes first, 15 to 5.")


def test_a_notice_is_said(box, voice):
    box.player.beams.move("beam_1", True)
    box.press("wait:3000")
    assert "stuck" in voice.saying


@pytest.mark.parametrize(
    ("notice", "word", "public"),
    [
        (notices.BLOCKED, "stuck", True),
        (invitation("192.168.1.9:8420", "013922"), "013922", False),
        (notices.mistake("/home/anna is full"), "anna", False),
    ],
)
def test_a_page_hears_no_notice_that_is_for_the_grown_up_at_the_box(voice, notice, word, public):
    page, heard = Listener(), []
    page.spoke = lambda utterance: heard.append(" ".join(utterance.sentences()))
    box = TableBox(settings="speak = true").rewire(listeners=[page], voice=voice).press("d6", 4)
    box.player.loop.tell(notice)
    assert word in voice.saying
    assert heard == ["4!", voice.saying if public else ""]


@pytest.mark.parametrize("settings", ["", "speak = true\nsound = false"])
def test_it_is_silent_unless_asked_for_and_while_muted(settings, voice):
    voice.say = lambda *_: pytest.fail("it spoke")
    assert TableBox(settings=settings).rewire(voice=voice).press("d6", 4).say == "d6: 4."


def test_without_the_program_play_goes_on_and_the_log_says_why(monkeypatch, caplog, tmp_path):
    monkeypatch.setattr("hardware.voice.PROGRAM", str(tmp_path / "espeak-ng"))
    box = TableBox(settings="speak = true").rewire(voice=EspeakVoice())
    assert box.press("d6 d6 d6", 1, 2, 3).say == "d6: 3."
    assert caplog.text.count("cannot run") == 1


def test_a_press_that_is_ignored_does_not_cut_off_the_result(box, voice):
    box.start_duel().press("sun tap:moon wait:300 tap:sun", 9, 4)
    assert voice.saying.startswith("Sun hits!")
