"""Programs that make a sound, and playing a recording through ALSA's aplay."""

import subprocess
import wave
from array import array
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from hardware.errors import HardwareError

PLAYER = "aplay"
PAUSE_SECONDS = 0.25
_CHECK_SECONDS = 10


def started(
    command: list[str], package: str, stdin: int | IO[bytes], errors: int
) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(command, stdin=stdin, stdout=subprocess.DEVNULL, stderr=errors)
    except OSError as error:
        raise HardwareError(
            f"cannot run {command[0]} ({error.strerror})", f"sudo apt install {package}"
        ) from error


class Sound:
    """One child process at a time, which has the speaker until it ends."""

    def __init__(self, speaker: str | None = None) -> None:
        self._speaker = speaker
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def busy(self) -> bool:
        return self._process is not None and self._process.poll() is None

    @property
    def failed(self) -> bool:
        return bool(self._process and self._process.poll())

    def close(self) -> None:
        """Cuts the sound off. Another may follow."""
        process, self._process = self._process, None
        if process:
            process.kill()
            # The next one could not open the speaker while this one has it.
            process.wait()

    def _cannot_play(self, program: str, why: str) -> HardwareError:
        return HardwareError(
            f"{program} cannot play on {self._speaker or 'the usual speaker'} ({why})",
            "plug one in, and set `speaker` in settings.toml to a name that `aplay -L` lists",
        )


class WavPlayer(Sound):
    """For Piper's files, which have one channel of 16 bits."""

    def play(self, file: Path, loudness: float) -> None:
        """Starts it, with a pause at its end. May raise HardwareError."""
        self.close()
        self._process = self._start(file, loudness, subprocess.DEVNULL)

    def check(self, file: Path) -> None:
        """Plays it silently. Raises HardwareError if nobody could have heard it."""
        with self._start(file, 0, subprocess.PIPE) as trial:
            try:
                _, stderr = trial.communicate(timeout=_CHECK_SECONDS)
            except subprocess.TimeoutExpired:
                trial.kill()
                stderr = b"it does not answer"
        if trial.returncode:
            raise self._cannot_play(PLAYER, stderr.decode(errors="replace").strip().split("\n")[-1])

    def _start(self, file: Path, loudness: float, errors: int) -> subprocess.Popen[bytes]:
        try:
            with wave.open(str(file)) as recording:
                rate = recording.getframerate()
                samples = array("h", recording.readframes(recording.getnframes()))
            if loudness != 1:
                # aplay has no volume of its own.
                samples = array("h", [int(each * loudness) for each in samples])
            command = [PLAYER, "-q", "-t", "raw", "-f", "S16_LE", "-c", "1", "-r", str(rate)]
            if self._speaker:
                command += ["-D", self._speaker]
            with TemporaryFile() as raw:
                raw.write(samples.tobytes() + bytes(2 * int(rate * PAUSE_SECONDS)))
                raw.seek(0)
                return started(command, "alsa-utils", raw, errors)
        except (OSError, EOFError, ValueError, wave.Error) as error:
            cause = f"cannot play {file} ({error or 'it is cut short'})"
            raise HardwareError(cause, "remove it") from error
