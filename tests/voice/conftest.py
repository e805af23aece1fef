import os
from pathlib import Path

import pytest

STAND_INS = Path(__file__).with_name("stand_ins")


@pytest.fixture(autouse=True)
def speaker(tmp_path, monkeypatch):
    """Piper, aplay and espeak-ng are stand-ins. This gives who has said what."""
    programs, log = tmp_path / "bin", tmp_path / "said"
    programs.mkdir()
    log.touch()
    for name, words in (("aplay", "tr -d '\\000'"), ("espeak-ng", "cat")):
        script = f'#!/bin/sh\necho "{name}|$*|$({words})" >>"{log}"\n'
        (programs / name).write_text(script)
        (programs / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{programs}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("PYTHONPATH", str(STAND_INS), prepend=os.pathsep)
    monkeypatch.syspath_prepend(STAND_INS)
    monkeypatch.setattr("hardware.piper._NICENESS", 0)
    monkeypatch.setattr("kiosk.app.voice.supervisor.ENTRY", "quick_narrator")
    monkeypatch.setenv("HUB", "a whole model")

    def said(*, flags=False):
        lines = [line.split("|") for line in log.read_text("latin-1").splitlines()]
        return [how if flags else (who, words) for who, how, words in lines]

    return said
