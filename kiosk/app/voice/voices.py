"""Finding the Piper voice that the settings name, and fetching it if it is one of Piper's own."""

import json
import os
import shutil
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from hardware import piper
from hardware.errors import HardwareError
from kiosk.app.voice.cache import has_room
from kiosk.home import durable
from kiosk.home.files.settings_file import is_path

FOLDER = "voices"
TRIAL = "1, 2, 3."


class BadDownloadError(HardwareError):
    """The voice came, but does not speak."""


class Voice(NamedTuple):
    model: Path
    language: str

    def speaks(self, code: str) -> bool:
        return code.partition("-")[0] == self.language


def find_voice(home: Path, name: str) -> Voice | None:
    """None for one that is still to be downloaded. A path counts from the home folder."""
    if not is_path(name):
        model = home / FOLDER / name / f"{name}.onnx"
        return _voice(model) if model.parent.exists() else None
    path = home / os.path.expanduser(name)  # noqa: PTH111 (Path's raises on ~typo)
    models = sorted(path.glob("[!.]*.onnx")) if path.is_dir() else [path]
    if len(models) != 1:
        raise HardwareError(
            f"{path} has {len(models)} .onnx files", "set `voice` to the path of one such file"
        )
    return _voice(models[0])


def fetch_voice(home: Path, name: str) -> Voice:
    """It gets its name only once it has spoken, so a download that was cut short never does."""
    draft, folder = home / FOLDER / "download", home / FOLDER / name
    shutil.rmtree(draft, ignore_errors=True)
    check_room(home)
    try:
        piper.download(name, draft)
        _try_out(draft / f"{name}.onnx")
        for file in draft.iterdir():
            durable.sync_file(file)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return _voice(folder / f"{name}.onnx")


def check_room(home: Path) -> None:
    if not has_room(home):
        raise HardwareError("the card is too full for a Piper voice", "make room: sudo apt clean")


def _try_out(model: Path) -> None:
    try:
        with closing(piper.Piper(model, model.parent)) as trial:
            trial.record(TRIAL).unlink()
    except HardwareError as error:
        raise BadDownloadError(error.cause, error.cure) from error


def _voice(model: Path) -> Voice:
    described = model.with_name(f"{model.name}.json")
    cure = "a Piper voice is two files, NAME.onnx and NAME.onnx.json; put both there"
    try:
        model.stat()
        accent = json.loads(described.read_bytes())["espeak"]["voice"]
        return Voice(model, accent.partition("-")[0])
    except OSError as error:
        raise HardwareError(f"cannot read {error.filename} ({error.strerror})", cure) from error
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise HardwareError(f"{described} does not describe a Piper voice", cure) from error
