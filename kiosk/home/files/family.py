"""A family's two files. A bad one never stops the box: the last good one stands in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from kiosk import language
from kiosk.home import durable
from kiosk.home.files import toml_text
from kiosk.home.files.finding import PARTY_FILE, SETTINGS_FILE, find_file, near_misses, read_decoded
from kiosk.home.files.party_file import read_party
from kiosk.home.files.settings_file import Settings, read_settings
from kiosk.home.files.spelling import MistakeError
from kiosk.home.stories.shelf import FileShelf
from kiosk.language import ENGLISH, Language
from kiosk.party import Party

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Family:
    party: Party = field(default_factory=lambda: Party(shelf=FileShelf(None, Party())))
    settings: Settings = field(default_factory=Settings)
    problems: tuple[str, ...] = ()
    good_texts: Mapping[str, str] = field(default_factory=dict)
    """What to fall back on next time, by file name."""
    language: Language = ENGLISH
    """That of the settings. The loop's family has the one that the grown-ups' menu may have set."""
    warnings: tuple[str, ...] = ()
    """What a parent should know, although it is no mistake. Each starts with a path."""


def read_family(home: Path, last_good: Mapping[str, str]) -> Family:
    stories_home, home = home, durable.folder_of(home, PARTY_FILE)
    problems: list[str] = []
    warnings: list[str] = []
    good_texts = dict(last_good)

    def load(name: str, read: Callable[[object, list[str]], T]) -> T:
        found: list[str] = []
        warning = None
        try:
            text, warning = read_decoded(home, name)
            value = read(toml_text.parse(text), found)
        except MistakeError as mistake:
            found.append(str(mistake))
        if warning:
            names = "" if found else _names_as_read(value)
            warnings.append(f"{find_file(home, name)}: {warning}.{names}")
        warnings.extend(near_misses(home, name))
        if not found:
            good_texts[name] = text
            return value
        problems.extend(f"{find_file(home, name)}: {problem}" for problem in found)
        return read(toml_text.parse(last_good.get(name, "")), [])

    party, settings = load(PARTY_FILE, read_party), load(SETTINGS_FILE, read_settings)
    party = replace(party, house_rules=settings.house_rules)
    party = replace(party, shelf=FileShelf(stories_home, party))
    words = language.load(settings.language)
    return Family(party, settings, tuple(problems), good_texts, words, tuple(warnings))


def _names_as_read(value: object) -> str:
    """Those that the encoding bears on, or else the heroes'."""
    if not isinstance(value, Party):
        return ""
    names = [name for name in dict.fromkeys(value.names()) if not name.isascii()]
    return f" Names as read: {', '.join(names or [hero.name for hero in value.heroes])}."


def mistakes_in(name: str, text: str) -> list[str]:
    """What would be wrong with a file that held this text."""
    found: list[str] = []
    read = read_party if name == PARTY_FILE else read_settings
    try:
        read(toml_text.parse(toml_text.from_bytes(text.encode()).text), found)
    except MistakeError as mistake:
        found.append(str(mistake))
    return found
