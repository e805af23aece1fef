"""`dice-tower sim`: the box in a browser, on fakes."""

import asyncio
import os
import threading
import time
import webbrowser
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hardware.fakes import FakeBuzzer, FakeDisplay, FakeInputs, FakeLamps, FakeStrip
from hardware.wiring import BEAM_PINS
from kiosk.app.camera.switch import CameraSwitch
from kiosk.app.family import load_family
from kiosk.app.pages import Pages
from kiosk.app.startup import OnShutDown, open_home, real_time_loop
from kiosk.app.voice.switch import VoiceSwitch
from kiosk.box.web_access import WebAccess
from kiosk.home.files.settings_file import LOOPBACK, PagesSettings
from kiosk.home.files.spelling import MistakeError, whole_number
from kiosk.loop.inputs import Signal
from kiosk.loop.listener import Listener, Shown
from kiosk.loop.loop import Inbox, Loop
from kiosk.loop.ports import Devices, Voice
from kiosk.web.bridge import Bridge
from kiosk.web.mirror import Latest, Mirror
from kiosk.web.server import Server
from kiosk.web.sockets import Panel


class Simulator(NamedTuple):
    loop: Loop
    buttons: FakeInputs
    display: FakeDisplay
    port: int


class _Files(Listener):
    """Tells the page the files' mistakes, which the OLED only marks, and what the box has."""

    def __init__(self, events: asyncio.AbstractEventLoop, latest: Latest) -> None:
        self._events, self._latest = events, latest

    def shown(self, shown: Shown) -> None:
        settings = shown.family.settings
        picking = settings.drop_reads and not settings.camera
        update = partial(
            self._latest.update,
            mistakes=shown.family.problems,
            picking=picking,
            language=shown.family.language.code,
            parts=[*settings.wiring.pins],
            cardboard=settings.wiring.panel == "small",
            drops=bool(settings.drop_reads or settings.wiring.of(BEAM_PINS)),
        )
        self._events.call_soon_threadsafe(update)


class _UnlessAPageSpeaks(NamedTuple):
    voice: Voice
    pages: set[int]

    def say(self, sentences: Sequence[str], loudness: float = 1, language: str = "en") -> None:
        self.voice.say(() if self.pages else sentences, loudness, language)


def main(arguments: Namespace) -> int:
    with simulator(arguments.home, _port(arguments.port)) as sim:
        address = f"http://{LOOPBACK}:{sim.port}/"
        print(f"The dice tower is at {address} (Ctrl-C stops it)", flush=True)
        if not arguments.no_browser:
            # A text-mode browser would not return until it is closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        sim.loop.run()
    return 0


@contextmanager
def simulator(home: Path, port: int | None) -> Iterator[Simulator]:
    with ExitStack() as stack:
        events = stack.enter_context(closing(asyncio.new_event_loop()))
        mirror, buttons = Mirror(events), FakeInputs(time.monotonic)
        display = FakeDisplay(mirror.show)
        safe_store, family = stack.enter_context(open_home(home))
        # With no default, since a webcam that nobody asked for would be looking at them.
        camera = stack.enter_context(closing(CameraSwitch(home, default=None)))
        voice = stack.enter_context(closing(VoiceSwitch(home, family.settings.speaker)))
        inbox = Inbox()
        panel = Panel(mirror.latest, buttons.move, partial(inbox.put, Signal.DROP), inbox.put)
        devices = Devices(
            buttons,
            display,
            FakeLamps(mirror.light),
            FakeBuzzer(mirror.tone),
            strip=FakeStrip(mirror.glow),
            # The two real devices: a desktop can speak and see as well as a Pi.
            voice=_UnlessAPageSpeaks(voice, panel.speakers),
            reader=camera,
        )
        pages = Pages(home, safe_store, inbox, camera)
        files = _Files(events, mirror.latest)
        stopping = OnShutDown(partial(inbox.put, Signal.STOP))
        listeners = camera, voice, mirror, files, pages, stopping
        loop = stack.enter_context(real_time_loop(devices, safe_store, family, inbox, listeners))
        bridge = Bridge(home, safe_store, inbox, family, partial(load_family, home, safe_store))
        server = Server(events, bridge, loop.shown, camera, panel)
        stack.callback(server.close)
        port = _listen(server, family.settings.pages, port)
        stack.enter_context(closing(pages)).always_serve(server, port)
        yield Simulator(loop, buttons, display, port)


def _port(typed: str | None) -> int | None:
    try:
        return None if typed is None else whole_number(typed, range(65536))
    except MistakeError as mistake:
        raise MistakeError(f"--port: {mistake}") from None


def _listen(server: Server, settings: PagesSettings, port: int | None) -> int:
    try:
        return server.listen(
            WebAccess.LOCAL, settings if port is None else replace(settings, port=port)
        )
    except OSError as error:
        if port is None:
            return _listen(server, settings, 0)
        reason = os.strerror(error.errno or 0)
        raise MistakeError(f"cannot use port {port} ({reason}); try another") from error
