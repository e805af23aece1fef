"""Having Piper record in the background: first what has just been said, then what may come."""

import logging
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from hardware.errors import HardwareError
from hardware.piper import Piper
from kiosk.app.voice import cache, voices
from kiosk.app.voice.cache import Cache
from kiosk.app.voice.script import Script, script_of
from kiosk.app.voice.voices import BadDownloadError, Voice, fetch_voice, find_voice
from kiosk.home.files.family import read_family
from kiosk.party import Party

# Piper's memory grows with a sentence's length.
MOST_LETTERS = 300
IDLE_SECONDS = 60.0
FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 10.0, 600.0
# The rest of the cache is for what no script foresees.
_SHARE_AHEAD = 0.75
_MOST_WAITING = 200
# Until the next start. Each is tens of megabytes.
_MOST_BAD_DOWNLOADS = 2
_NICENESS = 10
_log = logging.getLogger(__name__)


class Recorder:
    """`run` has a thread of its own. The other methods are for the narrator's, and never wait."""

    def __init__(self, home: Path, name: str) -> None:
        self._home, self._name = home, name
        self._voice: Voice | None = None
        self._cache: Cache | None = None
        self._news = threading.Event()
        self._to_prepare: deque[str] = deque(maxlen=1)
        self._said: deque[Sequence[str]] = deque(maxlen=1)
        self._script = Script(())
        self._script_is_for: tuple[Party, str] | None = None
        self._urgent: deque[str] = deque(maxlen=_MOST_WAITING)
        self._ahead: Iterator[str] = iter(())

    def prepare(self, language: str) -> None:
        self._to_prepare.append(language)
        self._news.set()

    def want(self, sentences: Sequence[str], language: str) -> None:
        if not self._voice or self._voice.speaks(language):
            self._said.append(sentences)
            self._news.set()

    def recording(self, sentence: str, language: str) -> Path | None:
        fits = self._voice and self._voice.speaks(language)
        return self._cache.get(sentence) if self._cache and fits else None

    def forget(self, sentence: str) -> None:
        if self._cache:
            self._cache.forget(sentence)

    def run(self) -> None:
        if sys.platform == "linux":
            # There it lowers only this thread.
            with suppress(OSError):
                os.nice(_NICENESS)
        pause, logged, bad_downloads = FIRST_RETRY_SECONDS, "", 0
        while bad_downloads < _MOST_BAD_DOWNLOADS:
            self._news.clear()
            try:
                if self.step():
                    pause = FIRST_RETRY_SECONDS
                elif not self._news.wait(IDLE_SECONDS):
                    self.rest()
                    self._news.wait()
            except (HardwareError, OSError) as error:
                if str(error) != logged:
                    _log.warning("espeak-ng stands in for the Piper voice: %s", error)
                logged = str(error)
                bad_downloads += isinstance(error, BadDownloadError)
                time.sleep(pause)
                pause = min(2 * pause, LAST_RETRY_SECONDS)

    def step(self) -> bool:
        """Records one sentence. False if there is none to record."""
        voice, recorded = self._opened()
        if self._to_prepare:
            self._follow_files(self._to_prepare.pop(), voice, recorded)
        if self._said:
            said = self._said.pop()
            # The first is being said already, and the others may still be in time.
            self._urgent.extendleft(reversed((*said[1:], said[0])))
            if following := self._script.going_on_from(said):
                self._ahead = self._within_share(following, recorded)
        while sentence := self._urgent.popleft() if self._urgent else next(self._ahead, ""):
            if (
                len(sentence) <= MOST_LETTERS
                and not recorded.get(sentence)
                and cache.has_room(self._home)
            ):
                recorded.put(sentence, self._piper.record(sentence))
                return True
        return False

    def rest(self) -> None:
        """Gives Piper's memory back. The next sentence starts it again."""
        self._piper.close()

    def _follow_files(self, language: str, voice: Voice, recorded: Cache) -> None:
        party, before = read_family(self._home, {}).party, self._script_is_for
        if before and before == (party, language) and not before[0].shelf.is_outdated():
            return
        self._script_is_for = party, language
        self._script = script_of(party, language) if voice.speaks(language) else Script(())
        self._ahead = self._within_share(self._script.sentences, recorded)

    def _opened(self) -> tuple[Voice, Cache]:
        if not (self._voice and self._cache):
            voice = find_voice(self._home, self._name) or fetch_voice(self._home, self._name)
            recorded = Cache(self._home / voices.FOLDER / "sentences", voice.model)
            self._piper = Piper(voice.model, recorded.drafts)
            self._voice, self._cache = voice, recorded
        return self._voice, self._cache

    def _within_share(self, sentences: Sequence[str], recorded: Cache) -> Iterator[str]:
        """Or a shelf that is larger than the cache would be recorded round and round."""
        size = 0
        for sentence in sentences:
            if size >= cache.MOST_BYTES * _SHARE_AHEAD:
                return
            yield sentence
            size += recorded.size_of(sentence)
