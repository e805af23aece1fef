"""The narrator's process: `python -m kiosk.app.voice.process HOME VOICE SPEAKER`.

It ends with its input.
"""

import logging
import os
import signal
import sys
import threading
from pathlib import Path
from queue import Empty, SimpleQueue

import msgspec

from hardware.aplay import WavPlayer
from hardware.voice import EspeakVoice
from kiosk.app.voice.narrator import Narrator
from kiosk.app.voice.orders import READY, Order, Prepare
from kiosk.app.voice.recorder import Recorder

_POLL_SECONDS = 0.02


def main(home: str, voice: str, speaker: str) -> None:
    logging.basicConfig(format="dice-tower: %(message)s")
    # Making the script must not hold up the start of a sentence.
    sys.setswitchinterval(0.0005)
    recorder, orders = Recorder(Path(home), voice), SimpleQueue[Order]()
    narrator = Narrator(recorder, WavPlayer(speaker or None), EspeakVoice(speaker or None))
    threading.Thread(target=_listen, args=(orders,), daemon=True).start()
    threading.Thread(target=recorder.run, daemon=True).start()
    os.write(1, READY)
    while True:
        try:
            order = orders.get(timeout=_POLL_SECONDS if narrator.advance() else None)
        except Empty:
            continue
        if isinstance(order, Prepare):
            recorder.prepare(order.language)
        else:
            narrator.say(order.sentences, order.loudness, order.language)


def _listen(orders: SimpleQueue[Order]) -> None:
    try:
        for line in sys.stdin.buffer:
            orders.put(msgspec.json.decode(line, type=Order))
    finally:
        if os.getpgrp() == os.getpid():
            os.killpg(0, signal.SIGKILL)
        os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
