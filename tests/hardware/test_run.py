"""From pin edges to the pixels that the bus bytes leave on the glass."""

import gc
import itertools
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue

import pytest
from PIL import Image

from hardware import gpio
from hardware.oled import Oled
from hardware.strip import SerialStrip
from hardware.voice import EspeakVoice
from hardware.wiring import PINS, Wiring
from kiosk.box import notices
from kiosk.cli import main
from kiosk.home.saves.recovery import SafeStore
from kiosk.home.saves.store import Store
from kiosk.screen import hello
from kiosk.screen.render import Picture, render
from tests.support.adalight import Board
from tests.support.bus import Controller, plug_in
from tests.support.table import family

GOLDENS = Path(__file__).parents[1] / "screen" / "goldens"


def golden(name):
    with Image.open(GOLDENS / f"{name}.png") as image:
        return image.copy()


@pytest.mark.parametrize(
    "settings", ["", '[display]\ncontroller = "sh1106"\nbus = "i2c"\n[pins]\nd20 = 8\nup = 10']
)
def test_a_press_on_the_pins_ends_as_pixels_on_the_glass(settings, home, factory, monkeypatch):
    (home / "settings.toml").write_text(settings)
    wiring = family(settings=settings).settings.wiring
    glass, faces = Controller(wiring.controller), [18, 12]
    plug_in(monkeypatch, glass.receive, factory, wiring)
    monkeypatch.setattr(gpio, "open_factory", lambda _: factory)
    monkeypatch.setattr("kiosk.app.startup.system_dice", lambda _: faces.pop())

    def child():
        assert glass.wait_for(golden("roll-welcome"))
        try:
            factory.pin(wiring.pins["up"]).drive_low()
            factory.pin(wiring.pins["d20"]).drive_low()
            assert glass.wait_for(golden("roll-advantage"))
            assert factory.pin(wiring.pins["sun_lamp"]).state
        finally:
            os.kill(os.getpid(), signal.SIGTERM)

    with ThreadPoolExecutor() as pool:
        playing = pool.submit(child)
        assert main(["run"]) == 0
        playing.result()
    assert glass.glass().getbbox() is None


@pytest.fixture
def running(home, factory, monkeypatch, tmp_path):
    """Run the box, as a service, until `child` has played with it."""
    glass = Controller("ssd1309")
    plug_in(monkeypatch, glass.receive, factory, Wiring())
    monkeypatch.setattr(gpio, "open_factory", lambda _: factory)
    monkeypatch.setattr("kiosk.home.files.card.CARD_FOLDER", tmp_path)
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))

    def run(child):
        glass.power_on()

        def play():
            try:
                child(glass)
            finally:
                os.kill(os.getpid(), signal.SIGTERM)

        with ThreadPoolExecutor() as pool:
            playing = pool.submit(play)
            assert main(["run"]) == 0
            playing.result()
        return glass

    return run


def test_sigterm_in_mid_note_silences_the_buzzer_and_blanks_the_screen(
    running, factory, monkeypatch
):
    monkeypatch.setattr("kiosk.loop.loop.RATTLE", ((440, 600_000),))
    monkeypatch.setattr("kiosk.loop.presenter.TUMBLE_SECONDS", 600)
    buzzer = factory.pin(PINS["buzzer"])

    def child(glass):
        assert glass.wait_for(golden("roll-welcome"))
        factory.pin(PINS["d6"]).drive_low()
        with glass.changed:
            assert glass.changed.wait_for(lambda: buzzer.frequency == 440, 20)

    assert not running(child).on
    assert (buzzer.frequency, buzzer.state) == (None, 0)


def test_a_mistake_in_a_file_from_the_card_is_put_on_the_screen(running, tmp_path):
    (tmp_path / "party.toml").write_text('[[hero]]\nname = "Zoë"\ndie = "d13"', "utf-8")

    def child(glass):
        assert glass.wait_for(golden("notice-mistake"))

    running(child)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("party.txt", "{card}/party.txt: is not read; rename it to party.toml"),
        (
            "party.toml",
            "party.toml: read as Windows-1252 because of line 2; save it as UTF-8. "
            "Names as read: Ìàøà.",
        ),
    ],
    ids=["misnamed", "not Unicode"],
)
def test_so_is_a_warning(running, tmp_path, name, words):
    (tmp_path / name).write_text('[[hero]]\nname = "Маша"', "cp1251")

    def child(glass):
        assert glass.wait_for(render(Picture(notices.mistake(words.format(card=tmp_path.name)))))

    running(child)


def test_so_is_a_mistake_in_a_story_that_has_just_come(running, tmp_path):
    (tmp_path / "a.twee").write_text(":: Start")
    (tmp_path / "b.twee").write_text(":: Start\n[[Pond]]")
    words = 'b.twee: passage "Start": the link to "Pond" leads nowhere'

    def child(glass):
        assert glass.wait_for(render(Picture(notices.mistake(words))))

    running(child)


def test_a_shutdown_is_asked_of_systemd_by_a_file(running, factory, monkeypatch, tmp_path):
    monkeypatch.setattr("kiosk.loop.inputs.LONG_PRESS_SECONDS", 0)
    monkeypatch.setattr("kiosk.box.press.AGREE_SECONDS", 600)

    def child(glass):
        assert glass.wait_for(golden("roll-welcome"))
        factory.pin(PINS["star"]).drive_low()
        assert glass.wait_for(golden("grown-ups-sound"))
        for button in ("up", "sun", "moon", "sun"):
            assert not (tmp_path / "power-off").exists()
            factory.pin(PINS[button]).drive_low()
            time.sleep(0.03)
            factory.pin(PINS[button]).drive_high()
            time.sleep(0.03)
        assert glass.wait_for(golden("notice-goodbye"))

    running(child)
    assert (tmp_path / "power-off").exists()


def test_the_strip_is_driven_only_once_its_port_is_named(running, home, tmp_path, monkeypatch):
    board = Board(tmp_path / "ttyUSB0").plug_in()
    with monkeypatch.context() as patch:
        patch.setattr("serial.Serial", lambda *_, **__: pytest.fail("a port was opened"))
        running(lambda glass: glass.wait_for(golden("roll-welcome")))
    (home / "settings.toml").write_text(f'[strip]\nport = "{board.link}"\nleds = 7')
    frames = []
    running(lambda _: frames.extend(board.read()))
    board.unplug()
    assert [any(frames[0][at : at + 3]) for at in range(0, 21, 3)] == [1, 1, 1, 0, 1, 1, 1]


def test_a_roll_is_spoken_with_the_disk_bus_and_strip_stalled_and_the_calendar_jumping(
    running, home, factory, monkeypatch, tmp_path
):
    (home / "settings.toml").write_text(f'speak = true\n[strip]\nport = "{tmp_path}/ttyUSB0"')
    said, stalled, carry_on = SimpleQueue(), SimpleQueue(), threading.Event()
    jumps = itertools.cycle((0, 4e9, 1e9))
    monkeypatch.setattr(time, "time", lambda: next(jumps))
    monkeypatch.setattr("kiosk.app.startup.system_dice", lambda _: 4)
    monkeypatch.setattr(EspeakVoice, "say", lambda _, words, *__: words and said.put(words))

    def stall(device, *_):
        stalled.put(type(device))
        carry_on.wait()

    def child(glass):
        assert glass.wait_for(golden("roll-welcome"))
        try:
            for device, method in ((Store, "save"), (Oled, "show"), (SerialStrip, "show")):
                monkeypatch.setattr(device, method, stall)
            factory.pin(PINS["d6"]).drive_low()
            assert {stalled.get(timeout=20) for _ in range(3)} == {Store, Oled, SerialStrip}
            assert said.get(timeout=20) == ["4!"]
        finally:
            carry_on.set()

    running(child)


def test_the_collector_is_back_on_once_the_box_is_ready(running, monkeypatch):
    collecting = SimpleQueue()
    monkeypatch.setattr(
        "hardware.service.notify", lambda state: collecting.put((state, gc.isenabled()))
    )

    def child(_):
        assert collecting.get(timeout=20) == ("READY=1", True)

    running(child)


def test_hello_needs_neither_the_party_nor_the_games_nor_the_store():
    code = "import sys, kiosk.cli.run; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "kiosk.screen.hello" in loaded
    slow = {"kiosk.home.files.party_file", "kiosk.games", "msgspec", "aiohttp", "serial"}
    assert not slow & set(loaded)


@pytest.mark.parametrize("party", ["", "[[a mistake"])
def test_sigterm_during_hello_blanks_the_screen(party, home, factory, monkeypatch):
    (home / "party.toml").write_text(party)
    glass, shown = Controller("ssd1309"), []
    plug_in(monkeypatch, glass.receive, factory, Wiring())
    monkeypatch.setattr(gpio, "open_factory", lambda _: factory)

    def serve(*_):
        shown.append(glass.glass().tobytes())
        signal.raise_signal(signal.SIGTERM)

    monkeypatch.setattr("kiosk.app.appliance.serve", serve)
    with pytest.raises(SystemExit):
        main(["run"])
    assert shown == [hello.picture().tobytes()]
    assert not glass.on


def test_a_second_box_touches_neither_the_pins_nor_the_files(cli, home, monkeypatch, tmp_path):
    monkeypatch.setattr(gpio, "open_factory", lambda _: pytest.fail("the pins were opened"))
    monkeypatch.setattr("kiosk.home.files.card.CARD_FOLDER", tmp_path)
    (tmp_path / "party.toml").write_text('[[hero]]\nname = "Bo"')
    with closing(SafeStore(home)):
        status, _, error = cli("run")
    assert (status, "already running" in error) == (1, True)
    assert not (home / "party.toml").exists()


def test_the_last_good_settings_still_say_which_display_it_is(cli, home, factory, monkeypatch):
    (home / "settings.toml").write_text('[display]\ncontroller = "sh1106"\nbus = "i2c"')
    cli("play wait:0")
    (home / "settings.toml").write_text("[display")
    glass = Controller("sh1106")
    plug_in(monkeypatch, glass.receive, factory, Wiring(controller="sh1106", bus="i2c"))
    monkeypatch.setattr(gpio, "open_factory", lambda _: factory)
    lit = []

    def run(loop):
        lit.append(glass.wait_for(render(loop.presenter.settled())))

    monkeypatch.setattr("kiosk.loop.loop.Loop.run", run)
    assert (main(["run"]), lit) == (0, [True])


def test_only_a_box_that_was_never_played_offers_the_wiring_walk(running, cli, monkeypatch):
    monkeypatch.setattr("kiosk.loop.walk.offer.TURN_SECONDS", 0.05)
    offer, interludes = golden("walk-offer"), []

    def parent(glass):
        assert glass.wait_for(offer)

    running(parent)
    cli("play d6 oops")
    monkeypatch.setattr("kiosk.loop.loop.Loop.run", lambda loop: interludes.append(loop.interlude))
    assert (main(["run"]), interludes) == (0, [None])
