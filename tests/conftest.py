import os

import pytest

from kiosk.cli import main
from kiosk.screen.canvas import Canvas
from tests.released.corrected import meant_in_earnest  # noqa: F401 (a fixture)
from tests.support.table import TableBox


def pytest_addoption(parser):
    parser.addoption("--update-goldens", action="store_true", help="redraw the golden images")


def pytest_itemcollected(item):
    if "browser" in item.fixturenames or item.path.parent.name in ("appliance", "schematics"):
        item.add_marker("system")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"in CI a skip is a failure: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test can reach a real family's saves."""
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("DICE_TOWER_HOME", str(folder))
    return folder


@pytest.fixture
def gibberish(tmp_path, monkeypatch):
    from tests.support.gibberish import speak_gibberish

    return speak_gibberish(tmp_path, monkeypatch)


@pytest.fixture
def drawn(monkeypatch):
    """Each line of text that has gone onto a screen."""
    lines, draw = set(), Canvas.text

    def spy(canvas, text, *place):
        lines.add(canvas.language.say(text))
        draw(canvas, text, *place)

    monkeypatch.setattr(Canvas, "text", spy)
    return lines


@pytest.fixture
def box():
    return TableBox()


@pytest.fixture
def cli(capsys):
    """Run a command line, and give its status, output and errors."""

    def run(line):
        status = main(line.split() if isinstance(line, str) else line)
        return status, *capsys.readouterr()

    return run
