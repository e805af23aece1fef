"""`make voice-speed`: how soon the real narrator, Piper and aplay speak, and what they cost."""

import os
import statistics
import sys
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from kiosk.app.voice.switch import VoiceSwitch
from kiosk.app.voice.voices import fetch_voice, find_voice
from tests.support.table import TableBox

TARGET_SECONDS = 0.1
_TRIES = 40
# The sound card is a pipe, so the time of the first samples can be read.
_ALSA = 'pcm.!default {{ type file; slave.pcm "null"; file "{pipe}"; format "raw" }}\n'


def main(kept: Path, name: str) -> bool:
    voice = find_voice(kept, name) or fetch_voice(kept, name)
    with TemporaryDirectory() as folder:
        home = Path(folder)
        os.mkfifo(home / "card")
        (home / ".asoundrc").write_text(_ALSA.format(pipe=home / "card"))
        os.environ["HOME"] = folder
        card = os.open(home / "card", os.O_RDWR | os.O_NONBLOCK)
        box = TableBox(settings=f"speak = true\nvoice = '{voice.model}'")
        with closing(VoiceSwitch(home, None)) as switch:
            box.rewire(voice=switch, listeners=[switch])
            # The numbers and the bands come first.
            while len([*home.glob("voices/sentences/*/*.wav")]) < 30:
                time.sleep(0.2)
            waits = [_wait(lambda: box.press("tap:d20 wait:400"), card) for _ in range(_TRIES)]
            memory = _children_memory(os.getpid())
    median, worst = statistics.median(waits), max(waits)
    print(f"From a press's result to its first samples, while Piper records, in {_TRIES} rolls:")
    print(f"median {median * 1000:.0f} ms, worst {worst * 1000:.0f} ms")
    print("Peak memory of the narrator and of Piper:", *(f"{each:.0f} MB" for each in memory))
    return worst > TARGET_SECONDS


def _wait(roll: Callable[[], object], card: int) -> float:
    """The clock is a fake, so this is the press's own work too, without its tumble's wait."""
    start = time.monotonic()
    roll()
    while not _drained(card):
        time.sleep(0.001)
    wait = time.monotonic() - start
    while time.monotonic() < start + 0.5:
        _drained(card)
        time.sleep(0.001)
    return wait


def _drained(card: int) -> bool:
    try:
        return bool(os.read(card, 1 << 20))
    except BlockingIOError:
        return False


def _children_memory(pid: int) -> list[float]:
    found = []
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in listing.read_text().split():
            for line in Path(f"/proc/{child}/status").read_text().splitlines():
                if line.startswith("VmHWM:"):
                    found += [int(line.split()[1]) / 1000, *_children_memory(int(child))]
    return found


sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2]))
