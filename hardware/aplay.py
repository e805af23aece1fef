"""Playing a recording through ALSA's aplay."""

import subprocess
import wave
from array import array
from pathlib import Path
from tempfile import TemporaryFile

from hardware.errors import HardwareError
from hardware.sound import Sound, errors_of, started

PROGRAM = "aplay"
PAUSE_SECONDS = 0.25


class WavPlayer(Sound):
    """For Piper's files, which have one channel of 16 bits."""

    def play(self, file: Path, loudness: float) -> None:
        """Starts it, with a pause at its end. May raise HardwareError."""
        self.close()
        self._process = self._start(file, loudness, subprocess.DEVNULL)

    def check(self, file: Path) -> None:
        """Plays it silently. Raises HardwareError if nobody could have heard it."""
        trial = self._start(file, 0, subprocess.PIPE)
        why = errors_of(trial).decode(errors="replace").strip().split("\n")[-1]
        if trial.returncode:
            raise self._cannot_play(PROGRAM, why.removeprefix("error: "))

    def _start(self, file: Path, loudness: float, errors: int) -> subprocess.Popen[bytes]:
        try:
            with wave.open(str(file)) as recording:
                rate = recording.getframerate()
                samples = array("h", recording.readframes(recording.getnframes()))
            if loudness != 1:
                # aplay has no volume of its own.
                samples = array("h", [int(each * loudness) for each in samples])
            command = [PROGRAM, "-q", "-t", "raw", "-f", "S16_LE", "-c", "1", "-r", str(rate)]
            if self._speaker:
                command += ["-D", self._speaker]
            with TemporaryFile() as raw:
                raw.write(samples.tobytes() + bytes(2 * int(rate * PAUSE_SECONDS)))
                raw.seek(0)
                return started(command, "alsa-utils", raw, errors)
        except (OSError, EOFError, ValueError, wave.Error) as error:
            cause = f"cannot play {file} ({str(error) or 'it is cut short'})"
            raise HardwareError(cause, "remove it") from error
