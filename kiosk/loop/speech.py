"""Saying each result aloud, for a child who cannot read or cannot see the screen."""

from collections.abc import Sequence
from functools import partial

from kiosk.home.files.family import Family
from kiosk.loop.listener import Listener, Utterance
from kiosk.loop.ports import Voice, Worker
from kiosk.messages import Text

_SILENCE = Utterance()


class Speech:
    """The box's own voice speaks only if the settings say so. A page may, unless it is private."""

    def __init__(self, voice: Voice | None, worker: Worker, listeners: Sequence[Listener]) -> None:
        self._voice, self._worker, self._listeners = voice, worker, listeners
        self._latest = self._latest_here = _SILENCE

    def say(self, text: Text, family: Family, loudness: float, *, private: bool) -> None:
        """Cuts off any earlier speech. At a loudness of 0, that is all it does."""
        utterance = Utterance(text, family.language, loudness) if loudness else _SILENCE
        here = utterance if family.settings.speak else _SILENCE
        self._utter(_SILENCE if private else utterance, here)

    def hush(self) -> None:
        self._utter(_SILENCE, _SILENCE)

    def _utter(self, utterance: Utterance, here: Utterance) -> None:
        if self._voice and (here.text or self._latest_here.text):
            self._worker(partial(_say, self._voice, here))
        if utterance.text or self._latest.text:
            for listener in self._listeners:
                listener.spoke(utterance)
        self._latest, self._latest_here = utterance, here


def _say(voice: Voice, utterance: Utterance) -> None:
    voice.say(utterance.sentences(), utterance.loudness, utterance.language.code)
