"""A box that has been played for years: a long history, and `make soak`'s million presses."""

import random
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

from benchmarks.apart import megabytes, peak_megabytes
from benchmarks.evenings import EVENINGS, PARTY
from benchmarks.running import Running
from kiosk.app.startup import system_dice
from kiosk.box.dice_memory import DiceMemory
from kiosk.box.press import press
from kiosk.box.state import new_box
from kiosk.box.timeline import UNDO_DEPTH
from kiosk.games import GAMES
from kiosk.home.files.family import read_family
from kiosk.home.saves.store import Store
from kiosk.panel import Button

PRESSES = 1_000_000
_VISIT = 4 * UNDO_DEPTH


def mashing() -> Iterator[Button]:
    """Mostly the big buttons, a long while in each game."""
    chance = random.Random(1)
    others = [each for each in Button if each not in (Button.GAME, Button.OOPS, Button.STAR)]
    buttons = [*others, *[Button.SUN] * 12, *[Button.MOON] * 4]
    for _ in cycle(GAMES):
        yield from chance.choices(buttons, k=_VISIT - 4)
        yield from (Button.STAR, Button.OOPS, Button.OOPS, Button.GAME)


def fill(home: str, rolls: int, full_undo: bool) -> int:
    """An evening of each game, in the largest fights, and a history. Gives the store's bytes."""
    Path(home, "party.toml").write_text(PARTY, "utf-8")
    party, box, dice_memory = read_family(Path(home), {}).party, new_box(), DiceMemory(system_dice)
    for game, evening in EVENINGS.items():
        # Steps that cannot end a fight.
        dithering = ["moon" if game == "hearts" else "up"] * UNDO_DEPTH
        presses = dithering if full_undo else evening.presses.split()
        for button in (*evening.way_there.split(), *presses):
            box = press(box, Button(button), party, dice_memory).box
        assert full_undo == (len(box.timeline.steps) > UNDO_DEPTH)
    box = box.with_front(game="roll")
    with closing(Store(Path(home))) as store:
        store.save(box, dice_memory.take_fresh())
    with closing(sqlite3.connect(store.path)) as db, db:
        # Long ago, before the first moment.
        older = ((-n, system_dice(20)) for n in range(rolls, 0, -1))
        db.executemany("INSERT INTO faces VALUES (NULL,'roll',?,'table',20,0,?,'roll',NULL)", older)
    return store.path.stat().st_size


def _saved(box: Running) -> bool:
    marks = []
    box.call(lambda: marks.append(box.loop.presenter.settled().trouble))
    return marks != ["not_saved"]


def soak(home: str) -> None:
    Path(home, "party.toml").write_text(PARTY, "utf-8")
    box = Running(home, "spi")

    def years() -> None:
        for count, button in enumerate(islice(mashing(), PRESSES), 1):
            # Past the pins and the waits, or it would take a week.
            box.skipped_seconds += 2.5
            box.call(lambda: None)
            box.loop.post(button)
            box.frames.clear()
            # Children could not get hundreds of presses ahead of the disk, as this can.
            while count % 100 == 0 and not _saved(box):
                time.sleep(0.001)
            # A mock pin logs each change for ever, which a real one does not.
            for pin in tuple(box.rig.factory.pins.values()):
                pin.clear_states()
            if count % (PRESSES // 10) == 0:
                sizes = f"{megabytes():.1f} MB, at most {peak_megabytes():.1f}"
                print(f"{count:>9,} presses: {sizes}", flush=True)

    box.play(years)
    print(f"Peak: {peak_megabytes():.1f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        soak(folder)
