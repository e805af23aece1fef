"""The real espeak-ng, behind a wrapper that has it write its phonemes to a file instead."""

import os
import shutil
import signal
from contextlib import closing

import pytest

from hardware import voice
from hardware.errors import HardwareError
from hardware.voice import EspeakVoice

ESPEAK = shutil.which(voice.PROGRAM)


@pytest.fixture
def program(tmp_path, monkeypatch):
    path = tmp_path / "espeak-ng"
    monkeypatch.setattr(voice, "PROGRAM", str(path))

    def write(script):
        path.write_text(f"#!/bin/sh\ncd '{tmp_path}'\n{script}\n")
        path.chmod(0o755)

    return write


@pytest.fixture
def heard(program, tmp_path):
    if not ESPEAK:
        pytest.skip("espeak-ng is not installed")
    program(f'{ESPEAK} "$@" -q -x >said')

    def phonemes(words):
        with closing(EspeakVoice()) as speaking:
            speaking.say([words])
            assert speaking._process.wait() == 0
        return " ".join((tmp_path / "said").read_text().split())

    return phonemes


def test_it_says_a_roll_and_a_name(heard):
    assert heard("d20: 17. Zoë") == "d'i: tw'Enti s'Ev@nt,i:n z'oUi"


@pytest.mark.parametrize(
    ("name", "spoken"),
    [
        ("$(touch hurt); `touch hurt`", "d'0l3"),
        ("--help", "h'Elp"),
        ("-w hurt", "d'Vb@Lj,u:"),
        ("<audio src='hurt'/>", "'O:dI"),
        ("[[h@loU]]", "'eItS"),
        ("\x010Ahello", "z'i@roU"),
    ],
)
def test_a_name_is_only_ever_read_out(heard, tmp_path, name, spoken):
    assert spoken in heard(name)
    assert not (tmp_path / "hurt").exists()


@pytest.mark.parametrize("then", [("say", ["Next."]), ("say", []), ("close",)])
def test_what_is_being_said_is_cut_off(program, then):
    program("exec sleep 600")
    with closing(EspeakVoice()) as speaking:
        speaking.say(["A long story."])
        first = speaking._process
        getattr(speaking, then[0])(*then[1:])
        assert first.returncode == -signal.SIGKILL


def test_the_speaker_and_the_volume_are_passed_on(program, tmp_path):
    program('printf "%s\\n" "$@" >flags')
    with closing(EspeakVoice("plughw:CARD=Dice box")) as speaking:
        speaking.say(["Hello."], 0.5, "fr")
        speaking._process.wait()
    assert (tmp_path / "flags").read_text().endswith("-v\nfr\n-a\n75\n-d\nplughw:CARD=Dice box\n")


@pytest.mark.parametrize(
    ("script", "finding"),
    [
        (None, "FAIL  cannot run"),
        ("echo 'error: Device busy' >&2", "cannot play on plughw:1 (Device busy)"),
        ("exit 3", "(status 3)"),
        ("cat", "ok    espeak-ng can open a sound card"),
    ],
)
def test_doctor_tries_it_once_speech_is_on(program, cli, home, script, finding):
    if script:
        program(script)
    assert "ok    speech is off" in cli("doctor")[1]
    (home / "settings.toml").write_text('speak = yes\nspeaker = "plughw:1"')
    assert finding in cli("doctor")[1]


def test_a_missing_program_is_named_with_its_cure(program):
    with pytest.raises(HardwareError, match=r"cannot run .*espeak-ng.*sudo apt install"):
        EspeakVoice().check()


def test_a_missing_speaker_is_found_although_espeak_exits_with_0(monkeypatch):
    if not ESPEAK:
        pytest.skip("espeak-ng is not installed")
    # No sound server is to be tried instead.
    monkeypatch.setenv("PULSE_SERVER", f"unix:{os.devnull}")
    with pytest.raises(HardwareError, match="cannot play on no-such-speaker"):
        EspeakVoice("no-such-speaker").check()
