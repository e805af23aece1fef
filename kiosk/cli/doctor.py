"""`dice-tower doctor`: is this Pi ready to be the box, and if not, what cures it."""

import os
import shlex
import shutil
import tempfile
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from hardware import checkup, gpio
from hardware.checkup import Finding
from hardware.wiring import PINS
from kiosk.app.appliance import real_devices
from kiosk.app.startup import open_home
from kiosk.cli import camera_checks, voice_checks
from kiosk.cli.arguments import require_home
from kiosk.cli.wiring_walk import WiringWalk
from kiosk.home.files import card
from kiosk.home.files.family import Family, read_family
from kiosk.home.lock import HomeError
from kiosk.home.saves import database
from kiosk.home.saves.database import DamagedError, NewerError
from kiosk.home.saves.recovery import BACKUP_FILE
from kiosk.home.saves.store import Store
from kiosk.loop.following import overruled

_LEAST_FREE_BYTES = 50_000_000


def main(arguments: Namespace) -> int:
    home = arguments.home
    with ExitStack() as stack:
        # lgpio's FIFO goes in a temporary folder, since a running box may have its own in the home.
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        stack.enter_context(_coming_back())
        if arguments.wiring:
            _, family = stack.enter_context(open_home(home))
            factory = stack.enter_context(closing(gpio.open_factory(scratch)))
            wiring = family.settings.wiring
            findings = WiringWalk(real_devices(stack, factory, wiring), wiring).walk()
        else:
            findings = _examine(home, scratch)
        failures = 0
        for finding in findings:
            failures += bool(finding.cure)
            print(f"{'FAIL' if finding.cure else 'ok':4}  {finding.seen}", flush=True)
            if finding.cure:
                print(f"      Cure: {finding.cure}", flush=True)
    print(f"{failures} to fix." if failures else "All is well.")
    return int(failures > 0)


@contextmanager
def _coming_back() -> Iterator[None]:
    """Returns to the working folder, which lgpio changes. Under sudo that may be refused."""
    start = os.curdir
    with suppress(FileNotFoundError):
        start = str(Path.cwd())
    try:
        yield
    finally:
        with suppress(OSError):
            os.chdir(start)


def _examine(home: Path, scratch: Path) -> Iterator[Finding]:
    store = Store(home)
    try:
        good_files = store.good_files()
    except OSError:
        good_files = {}
    family = read_family(home, good_files)
    yield from checkup.examine(family.settings.wiring, scratch)
    if (pins := family.settings.wiring.pins).keys() != PINS.keys():
        yield Finding(f"settings.toml says that only these are fitted: {', '.join(pins)}")
    yield from _strip(family.settings.strip.port)
    yield from voice_checks.examine(family.settings, _language(store, family), home, scratch)
    yield from camera_checks.examine(family.settings, home)
    try:
        require_home(home)
    except HomeError as error:
        yield Finding(str(error), "check its name, and run this as the user who owns it")
        return
    yield from _files(family)
    yield _home(home)
    yield _store(store, "the next start sets it aside and goes on from the backup")
    if os.path.exists((backup := Store(home, BACKUP_FILE)).path):  # noqa: PTH110
        yield _store(backup, "play for a minute, and the box makes a new one")


def _strip(port: str | None) -> Iterator[Finding]:
    if port and os.path.exists(port):  # noqa: PTH110 (Path's raises on a folder that is closed)
        yield checkup.can_use(Path(port), "dialout")
    elif port:
        yield Finding(f"there is no hearts strip at {port}", "plug it in, or correct [strip]")
    else:
        yield Finding("the hearts strip is off, as no port is set under [strip]")
    if os.name == "posix":
        from hardware.strip import candidates

        for name, maker in candidates().items():
            yield Finding(f'a hearts strip could be port = "{name}" ({maker})')


def _language(store: Store, family: Family) -> str:
    """The grown-ups' menu may have overruled the file."""
    with suppress(OSError, DamagedError, NewerError, HomeError):
        if store.path.exists():
            return overruled(store.load()[0].front.preferences, family.settings).language
    return family.settings.language


def _files(family: Family) -> Iterator[Finding]:
    for problem in family.problems:
        yield Finding(problem, "correct that; until then the box uses the last good file")
    if not family.problems:
        yield Finding("party.toml and settings.toml have no mistake, and no pin has two jobs")
    for warning in (*family.warnings, *card.missed_on_card(card.CARD_FOLDER)):
        yield Finding(f"note: {warning}")


def _home(home: Path) -> Finding:
    folder = next(each for each in (home, *home.parents) if os.path.exists(each))  # noqa: PTH110
    for path in (folder, *database.parts(Store(home).path)):
        if os.path.exists(path) and not os.access(path, os.R_OK | os.W_OK):  # noqa: PTH110
            return Finding(
                f"{path} cannot be written",
                f"sudo chown -R {checkup.user()} {shlex.quote(str(home))}; "
                "if the whole card has turned read-only, it is worn out",
            )
    free = shutil.disk_usage(folder).free
    seen = f"{home} can be written, with {free / 1e6:,.0f} MB free"
    return Finding(seen, None if free >= _LEAST_FREE_BYTES else "make room: sudo apt clean")


def _store(store: Store, cure_for_damage: str) -> Finding:
    try:
        with database.as_home_error(store.path):
            if not store.path.exists():
                return Finding(f"there is no {store.path} yet")
        with database.reading(store.path) as db:
            (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
        store.check_every_step()
        if verdict != "ok":
            return Finding(
                f"{store.path} is damaged ({' '.join(verdict.split())})",
                "play for a minute: the box replaces it when a backup fails",
            )
    except DamagedError as error:
        return Finding(str(error), cure_for_damage)
    except NewerError as error:
        return Finding(str(error), "install the newer release again; until then play is not saved")
    except HomeError as error:
        return Finding(str(error), "check who owns it, and that the card is healthy")
    return Finding(f"{store.path} is sound")
