"""What the programs that make a sound have in common."""

import subprocess
from typing import IO

from hardware.errors import HardwareError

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


def errors_of(trial: subprocess.Popen[bytes], given: bytes | None = None) -> bytes:
    """What it wrote to its standard error, once it has ended or been given up on."""
    with trial:
        try:
            return trial.communicate(given, _CHECK_SECONDS)[1]
        except subprocess.TimeoutExpired:
            trial.kill()
            return b"error: it does not answer"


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
