"""`doctor`'s look at the voice."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from hardware.aplay import WavPlayer
from hardware.checkup import Finding
from hardware.errors import HardwareError
from hardware.piper import Piper
from hardware.voice import EspeakVoice
from kiosk.app.voice.supervisor import check_programs
from kiosk.app.voice.voices import FOLDER, TRIAL, check_room, find_voice
from kiosk.home.files.settings_file import Settings

_SERVICE_HOME = Path("/var/lib/dice-tower")
_HIDDEN = ("/home", "/root", "/tmp", "/var/tmp")


def examine(settings: Settings, language: str, home: Path, scratch: Path) -> Iterator[Finding]:
    if not settings.speak:
        yield Finding("speech is off, as `speak` is not set")
        return
    try:
        EspeakVoice(settings.speaker).check(language)
        yield Finding(
            "espeak-ng can open a sound card; only your ears can tell that it has a speaker"
        )
    except HardwareError as error:
        yield Finding(error.cause, error.cure)
    if settings.piper:
        try:
            yield _piper(settings.piper, settings.speaker, language, home, scratch)
        except HardwareError as error:
            yield Finding(error.cause, error.cure)


def _piper(name: str, speaker: str | None, language: str, home: Path, scratch: Path) -> Finding:
    check_programs()
    if home.is_dir():
        check_room(home)
    voice = find_voice(home, name)
    if voice is None:
        return Finding(
            f"the voice {name} has not been downloaded yet",
            "leave the box on for ten minutes with the internet; "
            "`journalctl -u dice-tower` then says what went wrong",
        )
    if home == _SERVICE_HOME and any(map(voice.model.resolve().is_relative_to, _HIDDEN)):
        return Finding(f"the box's sandbox hides {voice.model}", f"move it into {home}/{FOLDER}")
    if not voice.speaks(language):
        return Finding(
            f'the voice {name} speaks "{voice.language}", and the box\'s language is "{language}"',
            "set `voice` to one for that language; until then espeak-ng speaks",
        )
    with closing(Piper(voice.model, scratch)) as piper:
        WavPlayer(speaker).check(piper.record(TRIAL))
    return Finding(f"the Piper voice {name} records a sentence, and it can be played")
