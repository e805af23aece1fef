"""A Pi has no clock, so its calendar jumps when a network turns up. `run` must not notice."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

import pytest
from gpiozero.pins.mock import MockFactory, MockPWMPin

from hardware import gpio
from hardware.voice import EspeakVoice
from hardware.wiring import PINS, Wiring
from kiosk.cli import main
from tests.support.bus import Controller, plug_in

YEAR = 365 * 24 * 60 * 60
PATIENCE_SECONDS = 20


class RunningBox:
    def __init__(self):
        self.factory = MockFactory(pin_class=MockPWMPin)
        self.ready, self.said = SimpleQueue(), SimpleQueue()
        self.calendar_ahead = 0

    def press(self, button):
        """What the box says to it."""
        pin = self.factory.pin(PINS[button])
        pin.drive_low()
        words = self.said.get(timeout=PATIENCE_SECONDS)
        pin.drive_high()
        # Long enough open for the debouncer to count the next press.
        time.sleep(0.05)
        return words

    def run(self, child):
        def play():
            assert self.ready.get(timeout=PATIENCE_SECONDS) == "READY=1"
            try:
                child()
            finally:
                os.kill(os.getpid(), signal.SIGTERM)

        with ThreadPoolExecutor() as pool:
            playing = pool.submit(play)
            assert main(["run"]) == 0
            playing.result()


@pytest.fixture
def box(home, monkeypatch):
    (home / "settings.toml").write_text("speak = true")
    box = RunningBox()
    plug_in(monkeypatch, Controller("ssd1309").receive, box.factory, Wiring())
    monkeypatch.setattr(gpio, "open_factory", lambda _: box.factory)
    monkeypatch.setattr("kiosk.home.files.card.CARD_FOLDER", home / "no-boot" / "dice-tower")
    monkeypatch.setattr("hardware.service.notify", box.ready.put)
    monkeypatch.setattr(EspeakVoice, "say", lambda _, words, *__: words and box.said.put(words))
    # The two clocks agree until the jump, so that nothing else can tell them apart.
    monkeypatch.setattr(time, "time", lambda: time.monotonic() + box.calendar_ahead)
    return box


def test_a_jump_back_does_not_leave_a_die_tumbling(box, monkeypatch):
    def throw(_):
        box.calendar_ahead = -YEAR
        return 4

    def child():
        assert box.press("d6") == ["4!"]

    monkeypatch.setattr("kiosk.app.startup.system_dice", throw)
    box.run(child)


def test_a_jump_forward_does_not_put_the_box_to_sleep(box):
    def child():
        first_game = box.press("game")
        box.calendar_ahead = YEAR
        # Outside Roll, a press on a sleeping box only wakes it.
        assert box.press("game") != first_game

    box.run(child)
