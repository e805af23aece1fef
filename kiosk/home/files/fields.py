"""Reading a TOML table key by key, and noting every mistake with its place."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from kiosk.home.files.foreign import in_english
from kiosk.home.files.spelling import MistakeError, one_of, plain, quoted

T = TypeVar("T")
D = TypeVar("D")
MOST_NAME_LENGTH = 40
MOST_TEXT_LENGTH = 120
_MOST_PROBLEMS = 20


class Fields:
    def __init__(
        self,
        table: object,
        keys: Iterable[str],
        place: str,
        problems: list[str],
        top_keys: Iterable[str] = (),
        keys_are: str = "",
    ) -> None:
        self.place, self.problems = place, problems
        self._values: dict[str, object] = {}
        keys = list(keys)
        self._top_keys = list(top_keys) or keys
        if not isinstance(table, dict):
            self.note(f"{quoted(table)} is not a table of keys such as {keys[0]}")
            return
        for typed, value in table.items():
            if len(problems) >= _MOST_PROBLEMS:
                return
            with self._collecting_mistakes():
                if plain(typed) in {*map(plain, self._top_keys)} - {*map(plain, keys)}:
                    raise MistakeError(
                        f"{quoted(typed)} belongs at the top, above the first heading"
                    )
                key = one_of(in_english(typed, keys_are, keys) if keys_are else typed, keys, "key")
                if key in self._values:
                    raise MistakeError(f'"{key}" is given twice; keep one')
                self._values[key] = value

    def note(self, problem: str, key: str = "") -> None:
        if len(self.problems) < _MOST_PROBLEMS:
            place = ", ".join(filter(None, (self.place, key)))
            self.problems.append(f"{place}: {problem}" if place else problem)

    def get(self, key: str, read: Callable[[object], T], default: D) -> T | D:
        """The key's value, or the default if it is missing, blank or wrong."""
        if self.has(key):
            with self._collecting_mistakes(key):
                return read(self._values[key])
        return default

    def has(self, key: str) -> bool:
        """None is a form's empty field."""
        value = self._values.get(key)
        return value is not None and not (isinstance(value, str) and not value.strip())

    def name(self) -> str:
        """The required name, which then helps to say where later mistakes are."""
        problems_before = len(self.problems)
        found = self.get("name", name, "")
        if found:
            self.place += f" ({found})"
        elif len(self.problems) == problems_before:
            self.note('has no name; add a line such as name = "Zoë"')
        return found

    def unique_name(self, taken: set[str], hint: str = "") -> str:
        found = self.name()
        if found and plain(found) in taken:
            self.note(f'two have the name "{found}"; give each its own{hint}')
        taken.add(plain(found))
        return found

    def each(
        self, key: str, read: Callable[[object], T], most: int, known: Iterable[str] = ()
    ) -> list[T]:
        """A list's values. One value alone, or several in one string, count as a list.

        In a real list a comma is part of its value, unless the values must be among `known`.
        """
        found: list[T] = []
        for value in self._list(key, most, known):
            if len(self.problems) < _MOST_PROBLEMS:
                with self._collecting_mistakes(key):
                    found.append(read(value))
        return found

    def table(self, key: str, keys: Iterable[str]) -> "Fields":
        return Fields(self._values.get(key, {}), keys, f"[{key}]", self.problems, self._top_keys)

    def tables(
        self, key: str, keys: Iterable[str], most: int, keys_are: str = ""
    ) -> Iterator["Fields"]:
        """With `keys_are`, such as "spell", the keys may be in any language."""
        for number, table in enumerate(self._list(key, most), 1):
            place = ", ".join(filter(None, (self.place, f"{key} {number}")))
            yield Fields(table, keys, place, self.problems, self._top_keys, keys_are)

    def _list(self, key: str, most: int, known: Iterable[str] = ()) -> list[object]:
        value, known_names = self._values.get(key, []), {*map(plain, known)}
        splits = known_names or not isinstance(value, list)
        values: list[object] = []
        for each in value if isinstance(value, list) else [value]:
            if isinstance(each, str) and not each.strip():
                continue
            if isinstance(each, str) and splits and plain(each) not in known_names:
                values += [part for part in each.split(",") if part.strip()]
            else:
                values.append(each)
        if len(values) > most:
            self.note(f"there are {len(values)}, and the limit is {most}", key)
            return []
        return values

    @contextmanager
    def _collecting_mistakes(self, key: str = "") -> Iterator[None]:
        try:
            yield
        except MistakeError as mistake:
            self.note(str(mistake), key)


def text(value: object) -> str:
    """A line of the family's own words."""
    return name(value, MOST_TEXT_LENGTH)


def name(value: object, most: int = MOST_NAME_LENGTH) -> str:
    if type(value) is int and abs(value) < 10**MOST_NAME_LENGTH:
        value = str(value)
    if not isinstance(value, str):
        raise MistakeError(f'{quoted(value)} is not a name; write one in quotes, such as "Zoë"')
    # Some scripts need the zero-width joiners. Other invisible characters come from pasting.
    kept = (c for c in value if unicodedata.category(c) != "Cf" or c in "\u200c\u200d")
    words = unicodedata.normalize("NFC", " ".join("".join(kept).split()))
    if len(words) > most:
        raise MistakeError(f"{quoted(words)} is longer than {most} letters; shorten it")
    if not words.strip("\u200c\u200d") or any(unicodedata.category(c) == "Cc" for c in words):
        raise MistakeError(f"{quoted(value)} is not a name; use letters that can be seen")
    return words
