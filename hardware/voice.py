"""Speech through espeak-ng, one child process for each thing that is said."""

import logging
import re
import subprocess
from collections.abc import Sequence
from contextlib import suppress

from hardware.errors import HardwareError
from hardware.sound import Sound, errors_of, started

PROGRAM = "espeak-ng"
WORDS_A_MINUTE = 150
_LOUDEST = 150
# Even in plain text, espeak-ng takes [[this]] for phonemes and Ctrl-A for a command. So does Piper.
_NOT_TEXT = re.compile(r"[\[\]\x00-\x1f]")


def only_text(words: str) -> bytes:
    return _NOT_TEXT.sub(" ", words).encode(errors="replace")


class EspeakVoice(Sound):
    def __init__(self, speaker: str | None = None) -> None:
        super().__init__(speaker)
        self._warned = False

    def say(self, sentences: Sequence[str], loudness: float = 1, language: str = "en") -> None:
        self.close()
        if not sentences:
            return
        try:
            self._process = self._start(loudness, language, subprocess.DEVNULL)
        except HardwareError as error:
            if not self._warned:
                logging.getLogger(__name__).warning("no speech: %s", error)
            self._warned = True
            return
        assert self._process.stdin
        # With no speaker it may have exited already. `doctor` reports that.
        with suppress(BrokenPipeError), self._process.stdin as pipe:
            pipe.write(only_text(" ".join(sentences)))

    def check(self, language: str = "en") -> None:
        """Say a word silently. Raises HardwareError if nobody could have heard it."""
        trial = self._start(0, language, subprocess.PIPE)
        stderr = errors_of(trial, b"a")
        # Its exit status is 0 even when it found nothing to play on.
        error = re.search(rb"^error: (.*)", stderr, re.I | re.M)
        if error or trial.returncode:
            why = error[1].decode(errors="replace") if error else f"status {trial.returncode}"
            raise self._cannot_play(PROGRAM, why)

    def _start(self, loudness: float, language: str, errors: int) -> subprocess.Popen[bytes]:
        command = [PROGRAM, "--stdin", "-b", "1", "-s", str(WORDS_A_MINUTE), "-v", language]
        command += ["-a", str(round(_LOUDEST * loudness))]
        if self._speaker:
            command += ["-d", self._speaker]
        return started(command, PROGRAM, subprocess.PIPE, errors)
