import logging
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.effort import LONG
from tests.support.served import ON_LOOPBACK, PATIENCE_SECONDS, served

QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
PROGRAMS = {
    # The headless shell opens a page at a fifth of the cost.
    "chromium": ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox-esr", "firefox"),
}
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    # With no display it would report no mouse.
    "ui.primaryPointerCapabilities": 6,
    "ui.allPointerCapabilities": 6,
    # The panel would take the focus from the page.
    "browser.download.alwaysOpenPanel": False,
    # One process serves every test's page, which is quicker.
    "fission.webContentIsolationStrategy": 0,
    "dom.ipc.processCount": 1,
    "dom.ipc.keepProcessesAlive.web": 1,
    "dom.ipc.processPrelaunch.enabled": False,
}
LAUNCH = {
    "chromium": {"args": QUIET},
    # This channel drives an ordinary Firefox, where the default needs Playwright's own build.
    "firefox": {"channel": "moz-firefox", "firefox_user_prefs": FIREFOX_PREFERENCES},
}
# Firefox reports a refused socket as the page's error, and some tests switch the box off.
BOX_IS_OFF = re.compile("can’t establish a connection to the server at ws://")
expect.set_options(timeout=PATIENCE_SECONDS * 1000)


def find_browser(name):
    return next(filter(None, map(shutil.which, PROGRAMS[name])), None)


@contextmanager
def _simulator(port=0):
    command = [sys.executable, "-m", "kiosk", "--no-browser", "--port", str(port)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as sim:
        try:
            yield int(re.search(r"http://127\.0\.0\.1:(\d+)/", sim.stdout.readline())[1])
        finally:
            sim.terminate()
            _, errors = sim.communicate(timeout=20)
    assert (sim.returncode, errors) == (0, "")


@pytest.fixture
def simulator(home):
    """Starts the real command on this test's home, and gives its port."""
    return _simulator


@pytest.fixture
def party():
    return ""


@pytest.fixture
def set_up(home, party, monkeypatch, caplog):
    """A home whose network is on loopback, and results that wait for nobody to read them."""
    (home / "party.toml").write_text(party, "utf-8")
    (home / "settings.toml").write_text(ON_LOOPBACK)
    monkeypatch.setattr("kiosk.loop.presenter.TUMBLE_SECONDS", 0)
    monkeypatch.setattr("kiosk.loop.presenter.Presenter.hold_left", lambda *_: 0)
    yield home
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []


@pytest.fixture
def tower(set_up):
    with served(set_up) as running:
        yield running


@pytest.fixture(scope="module", params=PROGRAMS if LONG else ["chromium"])
def browser(request):
    program = find_browser(request.param)
    if program is None:
        pytest.skip(f"needs {request.param} on the PATH")
    with sync_playwright() as playwright:
        launch = getattr(playwright, request.param).launch
        running = launch(executable_path=program, **LAUNCH[request.param])
        yield running
        running.close()


@pytest.fixture
def visit(browser):
    """Opens a page. A script's error, a breach of the policy or a call elsewhere fails the test."""
    contexts, faults = [], []

    def open_page(address, script="", **options):
        contexts.append(browser.new_context(**options))
        page, site = contexts[-1].new_page(), re.match(r"http://[^/]+/", address.lower())[0]
        page.add_init_script(script)
        page.on("pageerror", lambda error: BOX_IS_OFF.search(str(error)) or faults.append(error))
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda each: each.url.startswith(site) or faults.append(each.url))
        page.on("dialog", lambda asked: asked.accept())
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
