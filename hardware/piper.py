"""Piper, the neural voice. It is under the GPL, and is only ever run as a program of its own."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from hardware.errors import HardwareError
from hardware.voice import only_text

COMMAND = (sys.executable, "-X", "utf8", "-m")
# A little slower than for a grown-up, and with less of the randomness that slurs a word.
MANNER = ("--length-scale", "1.1", "--noise-scale", "0.3", "--noise-w-scale", "0.4")
# A Zero 2 W may take minutes to load a voice and say a long sentence.
PATIENCE_SECONDS = 600
_DOWNLOAD_SECONDS = 3600
_WROTE = b"INFO:__main__:Wrote "
_NICENESS = 19


class Piper:
    """It starts with the first sentence, and keeps the voice in memory until it is closed."""

    def __init__(self, model: Path, drafts: Path) -> None:
        self._model, self._drafts = model, drafts
        self._process: subprocess.Popen[bytes] | None = None

    def record(self, sentence: str) -> Path:
        """Gives a new WAV file among the drafts, or raises HardwareError."""
        process = self._process = self._process or self._start()
        assert process.stdin
        assert process.stderr
        with suppress(BrokenPipeError):
            process.stdin.write(only_text(sentence) + b"\n")
        watchdog, last = threading.Timer(PATIENCE_SECONDS, process.kill), b"it was stopped"
        watchdog.start()
        try:
            for last in process.stderr:
                if last.startswith(_WROTE):
                    return Path(last.removeprefix(_WROTE).decode().rstrip("\r\n"))
        finally:
            watchdog.cancel()
        self.close()
        raise HardwareError(
            f"Piper cannot speak with {self._model} ({_cause(last)})",
            "check that it is a Piper voice, and that the box has 300 MB of memory to spare",
        )

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with process:
                process.kill()

    def _start(self) -> subprocess.Popen[bytes]:
        command = [*COMMAND, "piper", "--model", self._model, "--output-dir", self._drafts, *MANNER]
        process = subprocess.Popen(
            [*map(str, command)],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env=_environment(),
        )
        # It gives way to the box: for the processor, and as the one to be killed for memory.
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, process.pid, _NICENESS)
            with suppress(OSError):
                Path(f"/proc/{process.pid}/oom_score_adj").write_text("1000")
        return process


def download(name: str, folder: Path) -> None:
    """From Piper's own collection. A file that was cut short is not noticed here."""
    command = [*COMMAND, "piper.download_voices", "--download-dir", str(folder), name]
    try:
        subprocess.run(
            command, capture_output=True, check=True, timeout=_DOWNLOAD_SECONDS, env=_environment()
        )
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        cause = _cause(error.stderr or b"it takes too long")
        raise HardwareError(
            f"the voice {name} cannot be downloaded ({cause})",
            "check its name, and that the box is on the internet",
        ) from error


def _environment() -> dict[str, str]:
    """ONNX Runtime, which Piper runs on, would otherwise report to its maker."""
    return os.environ | {"ORT_DISABLE_TELEMETRY": "1"}


def _cause(output: bytes) -> str:
    return output.decode(errors="replace").strip().rpartition("\n")[2][:200]
