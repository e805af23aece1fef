"""The commands and their flags."""

import argparse
import os
import sys
from pathlib import Path
from typing import NoReturn

from kiosk.home.files.spelling import MistakeError, quoted, unknown
from kiosk.home.lock import HomeError

_COMMANDS = {
    "sim": "the box in a browser (the default)",
    "run": "the box on a Raspberry Pi",
    "play": "the box driven by words, with a fake clock",
    "odds": "the exact chances of a duel",
    "check": "read the home folder's files and say what is wrong",
    "doctor": "check the Pi's set-up and wiring",
    "show": "the rule tables, and the adventures",
    "history": "past rolls, and how fair they were",
    "see": "the dice in photos, as the box would read them",
    "card": "prepare an SD card, so that the Pi installs or upgrades the box by itself",
    "help": "these commands, or the flags of one",
}
_HOME_HELP = "the folder of settings.toml, party.toml and saves.db (default: $DICE_TOWER_HOME)"


class _Parser(argparse.ArgumentParser):
    def __init__(self, command: str) -> None:
        # No abbreviations: a later flag must not change what an old command line means.
        super().__init__(
            f"dice-tower {command}", description=_COMMANDS[command], allow_abbrev=False
        )
        self.flags = ["--help"]
        self.flag("--home", metavar="DIR", help=_HOME_HELP)

    def flag(self, name: str, metavar: str | None = None, *, help: str) -> None:
        self.flags.append(name)
        if metavar:
            self.add_argument(name, metavar=metavar, help=help)
        else:
            self.add_argument(name, action="store_true", help=help)

    def error(self, message: str) -> NoReturn:
        raise MistakeError(f"{message}; see `{self.prog} --help`")


def parse(words: list[str]) -> argparse.Namespace:
    command, rest = _command(words)
    parser = _parser(command or "sim")
    parser.flag("--version", help="print the version" if command is None else argparse.SUPPRESS)
    if command is None:
        parser.formatter_class = argparse.RawDescriptionHelpFormatter
        parser.usage = "dice-tower [COMMAND] [--home DIR] ..."
        parser.description = "\n".join(f"  {name:9}{job}" for name, job in _COMMANDS.items())
    # Before the other words are judged, so that `odds --version` needs no fighters.
    if "--version" in rest:
        _print_version()
    for word in rest:
        flag = word.partition("=")[0]
        if flag.startswith("--") and flag not in (*parser.flags, "--"):
            raise unknown("flag", flag, parser.flags)
    arguments, extra = parser.parse_known_intermixed_args(rest)
    if extra and extra[0].startswith("-"):
        raise unknown("flag", extra[0], parser.flags)
    if extra:
        parser.error(f"unexpected {quoted(extra[0])}")
    if command == "help":
        parse([arguments.topic, "--help"] if arguments.topic else ["--help"])
    arguments.command = command or "sim"
    arguments.home = _home(arguments.home)
    return arguments


def _command(words: list[str]) -> tuple[str | None, list[str]]:
    """The command, which may come after --home, and the words without it."""
    at = {"--home": 2}.get(words[0], words[0].startswith("--home=")) if words else 0
    if at >= len(words) or words[at].startswith("-"):
        return None, words
    if words[at] not in _COMMANDS:
        raise unknown("command", words[at], _COMMANDS)
    return words[at], words[:at] + words[at + 1 :]


def _parser(command: str) -> _Parser:
    parser = _Parser(command)
    if command == "sim":
        parser.flag("--port", "N", help="the port on this machine (default: 8420, or a free one)")
        parser.flag("--no-browser", help="only print the address")
    if command in ("play", "odds", "show", "history", "see"):
        parser.flag("--json", help="print JSON")
    if command == "play":
        parser.flag("--game", "NAME", help="start in this game")
        parser.flag("--dice", "7,3,...", help="the faces, in the order that they are rolled")
        parser.flag("--seed", "N", help="repeatable dice")
        parser.flag("--frames", "DIR", help="write the screen after each word as a PNG")
        words = "a button, tap:BUTTON, hold:BUTTON, drop or wait:MS (default: standard input)"
        parser.add_argument("words", nargs="*", metavar="WORD", help=words)
    if command == "doctor":
        parser.flag("--wiring", help="try every button, beam and lamp, and the buzzer")
    if command == "odds":
        parser.add_argument("hero", metavar="HERO", help="a die and hearts, such as d12:3")
        parser.add_argument("enemy", metavar="ENEMY", help="such as d20:2")
    if command == "show":
        tables = "skills, classes, spells, monsters, adventures or pictures"
        parser.add_argument("table", metavar="TABLE", help=tables)
    if command == "see":
        parser.flag("--empty", "PHOTO", help="the same tray with no dice in it")
        parser.flag("--close-up", help="each photo is cropped to one die")
        parser.add_argument("photos", nargs="+", metavar="PHOTO", help="taken from straight above")
    if command == "card":
        parser.flag("--build", "shoebox|castle", help="the panel and the display of that build")
        parser.flag("--panel", "small|full", help="four buttons, or thirteen")
        parser.flag("--bus", "spi|i2c", help="how the display is wired")
        parser.flag("--controller", "ssd1309|ssd1306|sh1106", help="the display's chip")
        parser.flag("--camera", help="read real dice with a camera")
        parser.flag("--no-camera", help="take that away again")
        parser.flag("--voice", "NAME", help="speak with this Piper voice, or with espeak")
        parser.add_argument("folder", metavar="FOLDER", help="the card's drive, named bootfs")
    if command == "help":
        parser.add_argument("topic", nargs="?", metavar="COMMAND", help="such as play")
    return parser


def _print_version() -> NoReturn:
    from importlib import metadata

    try:
        print(f"dice-tower {metadata.version('dice-tower-kiosk')}")
    except metadata.PackageNotFoundError:
        print("dice-tower, from a folder that is not installed")
    sys.exit()


def _home(flag: str | None) -> Path:
    if flag == "":
        raise MistakeError("--home is empty; give it a folder")
    chosen = flag or os.environ.get("DICE_TOWER_HOME")
    if not chosen:
        from platformdirs import user_data_dir

        chosen = user_data_dir("dice-tower", appauthor=False)
    try:
        # Absolute, because loading lgpio changes the working folder.
        home = Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's raises on ~typo)
    except FileNotFoundError:
        raise HomeError(f"cannot find {chosen}, as the working folder was deleted") from None
    if os.path.isfile(home):  # noqa: PTH113 (Path's raises on a name that is too long)
        raise MistakeError(f"the home must be a folder, and {home} is a file")
    return home


def require_home(home: Path) -> None:
    """Raises if the folder cannot be entered. One that is not there yet will do."""
    try:
        # The dot needs the right to enter, and Path would drop it.
        os.stat(f"{home}/.")  # noqa: PTH116
    except FileNotFoundError:
        return
    except OSError as error:
        raise HomeError(f"cannot use {home} as the home folder: {error.strerror}") from error
