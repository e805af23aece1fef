"""The box's voice: espeak-ng, or the narrator's process where the settings name a Piper voice."""

import threading
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from hardware.voice import EspeakVoice
from kiosk.home.files.family import Family
from kiosk.loop.listener import Listener, Shown
from kiosk.loop.workers import WorkerThread

if TYPE_CHECKING:
    from kiosk.app.voice.supervisor import NarratorProcess


class VoiceSwitch(Listener):
    """The loop's `Voice`. Nothing that the loop's own thread calls waits."""

    def __init__(self, home: Path, speaker: str | None) -> None:
        self._home, self._speaker = home, speaker
        self._espeak = EspeakVoice(speaker)
        self._lock = threading.Lock()
        self._family: Family | None = None
        self._worker: WorkerThread | None = None
        self._narrator: NarratorProcess | None = None

    def say(self, sentences: Sequence[str], loudness: float = 1, language: str = "en") -> None:
        with self._lock:
            self._espeak.close()
            if not (self._narrator and self._narrator.say(sentences, loudness, language)):
                self._espeak.say(sentences, loudness, language)

    def shown(self, shown: Shown) -> None:
        family = shown.family
        if family is self._family:
            return
        self._family, piper = family, family.settings.piper if family.settings.speak else None
        if piper or self._worker:
            self._worker = self._worker or WorkerThread("narrator")
            self._worker(partial(self._follow, piper, family.language.code))

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._follow(None, "")
        self._espeak.close()

    def _follow(self, piper: str | None, language: str) -> None:
        with self._lock:
            if self._narrator and self._narrator.voice != piper:
                self._narrator.close()
                self._narrator = None
            if piper:
                from kiosk.app.voice.supervisor import NarratorProcess

                self._narrator = self._narrator or NarratorProcess(self._home, piper, self._speaker)
                self._narrator.prepare(language)
