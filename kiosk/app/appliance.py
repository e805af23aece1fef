"""The loop on the real devices, as a systemd service."""

import gc
import logging
import os
from collections.abc import Sequence
from contextlib import ExitStack, closing
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from hardware import gpio, service
from hardware.buzzer import GpioBuzzer, NoBuzzer
from hardware.errors import HardwareError
from hardware.inputs import GpioInputs
from hardware.lamps import GpioLamps
from hardware.oled import Oled
from hardware.wiring import BEAM_PINS, BUTTON_PINS, Wiring
from kiosk.app.camera.switch import CameraSwitch
from kiosk.app.pages import Pages
from kiosk.app.startup import OnShutDown, open_home, real_time_loop
from kiosk.app.voice.switch import VoiceSwitch
from kiosk.box import notices
from kiosk.home.files import card
from kiosk.home.files.family import Family
from kiosk.home.stories.files import printable
from kiosk.loop.inputs import Signal
from kiosk.loop.listener import Listener, Shown
from kiosk.loop.loop import Inbox, Loop
from kiosk.loop.ports import Buzzer, Devices

_FEEDS_PER_TIMEOUT = 3
# More would hold up the start.
_STORIES_CHECKED = 5
_SCREENS_PER_COLLECTION = 200


class _Collector(Listener):
    """Runs a full garbage collection now and then, or Python hoards megabytes of freed tuples."""

    def __init__(self) -> None:
        self._screens = count(1)

    def shown(self, shown: Shown) -> None:
        if next(self._screens) % _SCREENS_PER_COLLECTION == 0:
            gc.collect()


def serve(home: Path, factory: Any, display: Oled | None, new_stories: Sequence[Path]) -> None:
    with ExitStack() as stack:
        safe_store, family = stack.enter_context(open_home(home))
        devices = real_devices(stack, factory, family.settings.wiring, display)
        voice = stack.enter_context(closing(VoiceSwitch(home, family.settings.speaker)))
        camera = stack.enter_context(closing(CameraSwitch(home, default="auto")))
        devices = devices._replace(voice=voice, reader=camera)
        if port := family.settings.strip.port:
            from hardware.strip import SerialStrip

            strip = stack.enter_context(closing(SerialStrip(port, family.settings.strip.baud)))
            devices = devices._replace(strip=strip)
        inbox = Inbox()
        pages = Pages(home, safe_store, inbox, camera)
        listeners = camera, voice, pages, _Collector(), OnShutDown(partial(_shut_down, inbox))
        loop = stack.enter_context(real_time_loop(devices, safe_store, family, inbox, listeners))
        stack.callback(pages.close)
        trouble = _file_trouble(home, family) or _story_trouble(new_stories, family)
        if trouble and not safe_store.load_problem:
            loop.tell(notices.mistake(trouble))
        loop.turn()
        if not safe_store.load_problem:
            loop.post(partial(_offer_the_walk, devices))
        # Exempt all that is loaded from garbage collection, to keep collections in play short.
        gc.freeze()
        gc.enable()
        stack.callback(gc.unfreeze)
        service.notify("READY=1")
        stack.callback(service.notify, "STOPPING=1")
        if timeout := service.watchdog_seconds():
            # Feed the watchdog through lgpio's thread and the loop, so a hang in either is caught.
            feed = partial(inbox.put, lambda _: service.notify("WATCHDOG=1"))
            call = stack.enter_context(gpio.echo(feed))
            stack.enter_context(service.repeating(call, timeout / _FEEDS_PER_TIMEOUT))
        loop.run()


def _offer_the_walk(devices: Devices, loop: Loop) -> None:
    if loop.box.is_new and not loop.interlude:
        from kiosk.loop.walk.offer import Offer

        loop.interlude = Offer(loop, devices.buttons)


def _file_trouble(home: Path, family: Family) -> str | None:
    """The first thing to tell a parent about the files, with its path cut short for the screen."""
    missed = card.missed_on_card(card.CARD_FOLDER)
    for warning in missed:
        logging.getLogger(__name__).warning("%s", warning)
    troubles = [each.removeprefix(f"{home}{os.sep}") for each in family.problems + family.warnings]
    troubles += [each.removeprefix(f"{card.CARD_FOLDER.parent}{os.sep}") for each in missed]
    return troubles[0] if troubles else None


def _story_trouble(new: Sequence[Path], family: Family) -> str | None:
    """A parent who uses the SD card has no other way to learn why a story is not on the shelf."""
    for path in new[:_STORIES_CHECKED]:
        from kiosk.home.stories.loading import read_story_file

        for mistake in read_story_file(path, family.party).mistakes:
            return f"{printable(path.name)}: {mistake}"
    return None


def real_devices(
    stack: ExitStack, factory: Any, wiring: Wiring, display: Oled | None = None
) -> Devices:
    buttons = stack.enter_context(closing(GpioInputs(factory, wiring.of(BUTTON_PINS))))
    try:
        beams = stack.enter_context(closing(GpioInputs(factory, wiring.of(BEAM_PINS))))
    except HardwareError as error:
        logging.getLogger(__name__).warning("no beams: %s", error)
        beams = None
    buzzer: Buzzer = NoBuzzer()
    if "buzzer" in wiring.pins:
        buzzer = stack.enter_context(closing(GpioBuzzer(factory, wiring.pins)))
    return Devices(
        buttons,
        stack.enter_context(closing(display or Oled(factory, wiring))),
        stack.enter_context(closing(GpioLamps(factory, wiring.pins))),
        buzzer,
        beams,
        wiring=wiring,
    )


def _shut_down(inbox: Inbox) -> None:
    if not service.ask_to_power_off():
        inbox.put(Signal.STOP)
