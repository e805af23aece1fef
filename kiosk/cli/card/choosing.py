"""Which box the card is for, from flags or from questions."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace

from hardware import wiring
from kiosk.home.files.settings_file import ESPEAK, is_path, read_voice
from kiosk.home.files.spelling import MistakeError, one_of

_WHICH = """\
Which box did you build?
  1  The shoebox: four buttons and a small screen
  2  The castle: thirteen buttons and a large screen
  3  The castle with the small screen
Type 1, 2 or 3, and press Enter: """
_CAMERA = "Does it have a camera to read real dice? Type yes or no, and press Enter: "
_NOT_SAID = "say which box this card is for: add --build shoebox or --build castle"


@dataclass(frozen=True, slots=True)
class Build:
    """What is None stays as the box has it."""

    panel: str | None = None
    bus: str | None = None
    controller: str | None = None
    camera: bool | None = None
    voice: str | None = None

    def over(self, box: "Build") -> "Build":
        """What is left open is taken from `box`, with the display that is usual on the bus."""
        display = BUILDS["shoebox" if (self.bus or box.bus) == "i2c" else "castle"]
        chosen = {key: value for key, value in asdict(self).items() if value is not None}
        return replace(replace(display, panel=box.panel), **chosen)

    def installer_flags(self) -> list[str]:
        chosen = {"--panel": self.panel, "--bus": self.bus, "--controller": self.controller}
        flags = [word for flag, value in chosen.items() if value for word in (flag, value)]
        if flags:
            flags.append("--change-settings")
        if self.camera is not None:
            flags.append("--camera" if self.camera else "--no-camera")
        return [*flags, "--voice", self.voice] if self.voice else flags

    def in_words(self) -> str:
        parts = (
            self.panel and f"the {self.panel} panel",
            self.controller and f"an {self.controller.upper()} display",
            self.bus and self.bus.upper(),
            {None: None, True: "a camera", False: "no camera"}[self.camera],
            self.voice and f"the voice {self.voice}",
        )
        chosen = ", ".join(filter(None, parts))
        return f"The box will use: {chosen}." if chosen else "The box keeps its settings."


BUILDS = {"shoebox": Build("small", "i2c", "ssd1306"), "castle": Build("full", "spi", "ssd1309")}


def from_flags(arguments: Namespace) -> Build:
    def read(name: str, choices: Iterable[str]) -> str | None:
        value = getattr(arguments, name)
        return None if value is None else one_of(value, choices, name)

    if arguments.camera and arguments.no_camera:
        raise MistakeError("leave out --camera or --no-camera")
    flags = Build(
        read("panel", wiring.PANELS),
        read("bus", wiring.BUS_PINS),
        read("controller", wiring.CONTROLLERS),
        arguments.camera if arguments.camera or arguments.no_camera else None,
        None if arguments.voice is None else _voice(arguments.voice),
    )
    name = read("build", BUILDS)
    if name is None:
        return flags
    return flags.over(BUILDS[name])


def _voice(typed: str) -> str:
    if is_path(typed):
        raise MistakeError('--voice takes a name, such as "en_US-ljspeech-medium", and no path')
    return read_voice(typed) or ESPEAK


def for_a_new_box(flags: Build) -> Build:
    """With nothing left open. A wrong guess at the box would leave its screen dark."""
    if flags.panel:
        (usual,) = (each for each in BUILDS.values() if each.panel == flags.panel)
        return flags.over(usual)
    build = flags.over(_ask_for_build())
    if build.camera is None and build.panel == "full":
        return replace(build, camera=_ask_for_camera())
    return build


def _ask_for_build() -> Build:
    listed = *BUILDS.values(), Build(bus="i2c").over(BUILDS["castle"])
    answers = BUILDS | dict(zip("123", listed, strict=True))
    while (answer := _ask(_WHICH).removeprefix("the ")) not in answers:
        print("That is not 1, 2 or 3.")
    return answers[answer]


def _ask_for_camera() -> bool:
    while (answer := _ask(_CAMERA)) not in ("yes", "y", "no", "n"):
        print("That is neither yes nor no.")
    return answer.startswith("y")


def _ask(question: str) -> str:
    print(question, end="", flush=True)
    line = sys.stdin.readline() if sys.stdin else ""
    if not line:
        print()
        raise MistakeError(_NOT_SAID)
    return line.strip().lower().rstrip(".")
