import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright

QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]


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


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=QUIET)
        yield chromium
        chromium.close()
