"""Saying sentences in turn: Piper's recording where it is ready, and espeak-ng's where not."""

from collections import deque
from collections.abc import Sequence

from hardware.aplay import WavPlayer
from hardware.errors import HardwareError
from hardware.voice import EspeakVoice
from kiosk.app.voice.recorder import Recorder


class Narrator:
    def __init__(self, recorder: Recorder, player: WavPlayer, espeak: EspeakVoice) -> None:
        self._recorder, self._player, self._espeak = recorder, player, espeak
        self._left: deque[str] = deque()
        self._sentence, self._loudness, self._language = "", 1.0, "en"

    def say(self, sentences: Sequence[str], loudness: float, language: str) -> None:
        self._player.close()
        self._espeak.close()
        self._left, self._loudness, self._language = deque(sentences), loudness, language
        self.advance()
        if sentences:
            self._recorder.want(sentences, language)

    def advance(self) -> bool:
        """Starts the next sentence once the last has ended. False when all is said."""
        if self._player.busy or self._espeak.busy:
            return True
        if self._player.failed:
            self._player.close()
        elif not self._left:
            return False
        else:
            self._sentence = self._left.popleft()
            if self._play(self._sentence):
                return True
        self._espeak.say([self._sentence], self._loudness, self._language)
        return True

    def _play(self, sentence: str) -> bool:
        file = self._recorder.recording(sentence, self._language)
        try:
            if file:
                self._player.play(file, self._loudness)
        except HardwareError:
            self._recorder.forget(sentence)
            return False
        return file is not None
