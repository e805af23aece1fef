"""`doctor`'s look at the voice."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from hardware.checkup import Finding
from hardware.errors import HardwareError
from hardware.piper import Piper
from hardware.sound import WavPlayer
from hardware.voice import EspeakVoice
from kiosk.app.voice.supervisor import check_programs
from kiosk.app.voice.voices import TRIAL, find_voice
from kiosk.home.files.settings_file import Settings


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
    voice = find_voice(home, name)
    if voice is None:
        return Finding(
            f"the voice {name} has not been downloaded yet",
            "check its name, and leave the box on for ten minutes with the internet",
        )
    if not voice.speaks(language):
        return Finding(
            f'the voice {name} speaks "{voice.language}", and the box\'s language is "{language}"',
            "set `voice` to one for that language; until then espeak-ng speaks",
        )
    with closing(Piper(voice.model, scratch)) as piper:
        WavPlayer(speaker).check(piper.record(TRIAL))
    return Finding(f"the Piper voice {name} records a sentence, and it can be played")
