"""What the box has to say, before it is in any language. `language.py` puts it into words.

A plain string is a family's own word or a number, and is never translated.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Message:
    english: str
    arguments: tuple[tuple[str, Text | int], ...] = ()
    english_plural: str = ""
    context: str = ""

    def given(self, **arguments: Text | int) -> Message:
        """Adds arguments, for a message that is picked before they are known."""
        every = (*self.arguments, *arguments.items())
        return Message(self.english, every, self.english_plural, self.context)


@dataclass(frozen=True, slots=True)
class Term:
    """Something in the rule tables, by its id. One that a family made up stays as they wrote it."""

    kind: str
    id: str


@dataclass(frozen=True, slots=True)
class Joined:
    parts: tuple[Text, ...]
    separator: str


@dataclass(frozen=True, slots=True)
class Titled:
    """A text that is shown with a capital first letter."""

    text: Text


@dataclass(frozen=True, slots=True)
class OrShorter:
    """A text, and a shorter one that the screen uses if the first would be cut off."""

    text: Text
    shorter: Text


@dataclass(frozen=True, slots=True)
class OrAloud:
    """A text, and what the voice says in its place. A listener wants less than a reader."""

    text: Text
    aloud: Text


Text = str | Message | Term | Joined | Titled | OrShorter | OrAloud


def msg(english: str, /, **arguments: Text | int) -> Message:
    """A whole sentence or label. `english` must be written out in the call, for Babel to find."""
    return Message(english, tuple(arguments.items()))


def plural(one: str, many: str, count: int, /, **arguments: Text | int) -> Message:
    """Like `msg`, with the form that goes with `{count}`."""
    return Message(one, (("count", count), *arguments.items()), many)


def sentences(*parts: Text) -> Text:
    """Joins the parts with spaces, leaving out the empty ones."""
    return _joined(parts, " ")


def unspoken(text: Text) -> Text:
    return OrAloud(text, "") if text else ""


def with_full_stop(text: Text) -> Text:
    """Adds a full stop, which lines from the rule tables and the party file lack."""
    return _joined((text, "."), "") if text else ""


def listed(parts: Iterable[Text]) -> Text:
    return _joined(parts, ", ")


def chained(pair: Message, parts: Iterable[Text]) -> Text:
    """A list whose parts are linked by words, as `pair` links its `{first}` and `{second}`."""
    text, *others = parts
    for each in others:
        text = pair.given(first=text, second=each)
    return text


def _joined(parts: Iterable[Text], separator: str) -> Text:
    said = tuple(filter(None, parts))
    return Joined(said, separator) if said else ""
