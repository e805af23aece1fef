"""The box's side of the narrator's process. Nothing here waits for it to answer."""

import logging
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import msgspec

from hardware import aplay
from hardware.errors import HardwareError
from kiosk.app.voice.orders import READY, Order, Prepare, Say

ENTRY = "kiosk.app.voice.process"
RESTART_SECONDS = 60.0
_log = logging.getLogger(__name__)


def check_programs() -> None:
    if not find_spec("piper"):
        raise HardwareError(
            "the extra `voice` is not installed",
            "on the box, install again with `--voice NAME`; for the simulator, run `make voice`",
        )
    if not shutil.which(aplay.PROGRAM):
        raise HardwareError(
            f"a Piper voice needs {aplay.PROGRAM}, which only Linux has",
            "sudo apt install alsa-utils",
        )


class NarratorProcess:
    def __init__(self, home: Path, voice: str, speaker: str | None) -> None:
        self.voice = voice
        self._command = [sys.executable, "-m", ENTRY, str(home), voice, speaker or ""]
        self._process: subprocess.Popen[bytes] | None = None
        self._ready, self._next_start, self._language = False, 0.0, "en"

    def prepare(self, language: str) -> None:
        self._language = language
        if not self._process and time.monotonic() >= self._next_start:
            self._start()
        self._send(Prepare(language))

    def say(self, sentences: Sequence[str], loudness: float, language: str) -> bool:
        """False if it cannot speak at once, because it is starting or has failed."""
        if not self._process:
            self.prepare(self._language)
        if self._process and not self._ready:
            assert self._process.stdout
            # None while it is starting, and empty if it has ended.
            answer = self._process.stdout.read(1)
            self._ready = answer == READY
            if answer == b"":
                self._give_up()
        return self._ready and self._send(Say([*sentences], loudness, language))

    def close(self) -> None:
        process, self._process, self._ready = self._process, None, False
        if process:
            with process, suppress(ProcessLookupError):
                # With Piper and whatever has the speaker.
                os.killpg(process.pid, signal.SIGKILL)

    def _start(self) -> None:
        self._next_start = time.monotonic() + RESTART_SECONDS
        try:
            check_programs()
        except HardwareError as error:
            _log.warning("no Piper voice: %s", error)
            self._next_start = float("inf")
            return
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            self._command, bufsize=0, stdin=pipe, stdout=pipe, process_group=0
        )
        for stream in filter(None, (self._process.stdin, self._process.stdout)):
            os.set_blocking(stream.fileno(), False)

    def _send(self, order: Order) -> bool:
        if not self._process:
            return False
        assert self._process.stdin
        line = msgspec.json.encode(order) + b"\n"
        with suppress(BrokenPipeError):
            if self._process.stdin.write(line) == len(line):
                return True
        self._give_up()
        return False

    def _give_up(self) -> None:
        _log.warning("the Piper voice has stopped; espeak-ng speaks until it is back")
        self.close()
