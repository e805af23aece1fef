"""What `run`, `sim` and `play` share: opening a home, and a loop in real time."""

import logging
import secrets
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from kiosk.home.family import Family, read_family
from kiosk.home.lock import HomeError, locked
from kiosk.home.store import Store
from kiosk.loop.lanes import Background
from kiosk.loop.loop import Loop, Signal
from kiosk.loop.ports import Devices
from kiosk.screen import letters


def system_dice(sides: int) -> int:
    """From the operating system's generator. randbelow draws again rather than take a modulo."""
    return secrets.randbelow(sides) + 1


@contextmanager
def open_home(home: Path) -> Iterator[tuple[Store, Family]]:
    with locked(home), closing(Store(home)) as store:
        family = read_family(home, store.good_files())
        for problem in family.problems:
            print(f"dice-tower: warning: {problem}", file=sys.stderr)
        try:
            store.keep_good_files(family.good_texts)
        except HomeError as error:
            logging.getLogger(__name__).warning("not saved: %s", error)
        # Finding a font for another script is too slow to leave until a press.
        for name in family.party.names():
            letters.line(name)
        yield store, family


@contextmanager
def real_time_loop(devices: Devices, store: Store, family: Family) -> Iterator[Loop]:
    """A loop that Ctrl-C or SIGTERM stops. The last save and frame are finished on the way out."""
    with ExitStack() as stack:
        bus, disk = (stack.enter_context(closing(Background(name))) for name in ("screen", "saves"))
        loop = Loop(
            devices, store, family, now=time.monotonic, dice=system_dice, bus=bus, disk=disk
        )
        for number in (signal.SIGINT, signal.SIGTERM):
            before = signal.signal(number, lambda *_: loop.post(Signal.STOP))
            stack.callback(signal.signal, number, before)
        yield loop
