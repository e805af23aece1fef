"""Putting messages into words, for the screen, the voice and the pages."""

import gettext
import re
from functools import cache
from pathlib import Path

from kiosk.messages import Joined, Message, OrAloud, OrShorter, Term, Text, Titled, msg

FOLDER = Path(__file__).with_name("locale")
"""Holds CODE.mo for each language, from `make languages`. English needs none."""
_SENTENCE_ENDS = (".", "!", "?", "…")
_TITLE = r"\b(Mrs?|Ms|Dr|St|Sra?|M)\.$"
# A voice would spell these out, where they follow a number.
_ABBREVIATIONS = (
    (msg("ft"), msg("feet")),
    (msg("lb"), msg("pounds")),
    (msg("hp"), msg("hit points")),
    (msg("xp"), msg("experience")),
)


class Language:
    def __init__(self, catalogue: gettext.NullTranslations) -> None:
        self.catalogue = catalogue
        self.code = catalogue.info().get("language", "en").replace("_", "-")
        """As browsers and espeak-ng know it."""

    def say(self, text: Text, *, aloud: bool = False) -> str:
        match text:
            case str():
                return text
            case Message():
                return self._message(text, aloud)
            case Term():
                return self.catalogue.pgettext(text.kind, text.id)
            case Joined():
                parts = (self.say(each, aloud=aloud) for each in text.parts)
                return text.separator.join(filter(None, parts))
            case Titled():
                words = self.say(text.text, aloud=aloud)
                return words[:1].upper() + words[1:]
            case OrShorter():
                return self.say(text.text, aloud=aloud)
            case OrAloud():
                return self.say(text.aloud if aloud else text.text, aloud=aloud)
        raise TypeError(f"{text!r} is not a text")

    def aloud(self, text: Text) -> list[str]:
        """The sentences that a voice should say."""
        words = self.say(text, aloud=True)
        for short, whole in _ABBREVIATIONS:
            after_a_number = rf"(?<=\d ){re.escape(self.say(short))}\b"
            words = re.sub(after_a_number, self.say(whole), words)
        return _sentences(words)

    def entries(self) -> dict[tuple[str, str], list[str]]:
        """The forms of each translation, by its context and its English."""
        found: dict[tuple[str, str], list[str]] = {}
        # gettext has no public way to list a catalogue. It keys a plural's forms by (id, place).
        for key, form in getattr(self.catalogue, "_catalog", {}).items():
            context, _, english = (key if isinstance(key, str) else key[0]).rpartition("\x04")
            if english:
                found.setdefault((context, english), []).append(form)
        return found

    def _message(self, message: Message, aloud: bool) -> str:
        values = {
            name: value if isinstance(value, int) else self.say(value, aloud=aloud)
            for name, value in message.arguments
        }
        if message.english_plural:
            count = int(values["count"])
            form = self.catalogue.ngettext(message.english, message.english_plural, count)
        elif message.context:
            form = self.catalogue.pgettext(message.context, message.english)
        else:
            form = self.catalogue.gettext(message.english)
        for name, value in values.items():
            # A family's words may end their own sentence: "Who Pulled the Plug?"
            if isinstance(value, str) and value.endswith(_SENTENCE_ENDS):
                form = form.replace(f"{{{name}}}.", f"{{{name}}}")
        return form.format_map(values)


def _sentences(words: str) -> list[str]:
    """A quotation that runs on, as in "Lovely!" she says, stays with its sentence."""
    found: list[str] = []
    for piece in re.split(r"(?<=[.!?…]) +(?!»)|(?<=[.!?…][\"”“»]) +|(?<=[.!?…]\s») +", words):
        runs_on = piece[:1].islower() or not any(map(str.isalnum, piece))
        if found and (runs_on or re.search(_TITLE, found[-1])):
            found[-1] += f" {piece}"
        elif any(map(str.isalnum, piece)):
            found.append(piece)
    return found


ENGLISH = Language(gettext.NullTranslations())


def load(code: str) -> Language:
    """The language with this code, or English if there is none."""
    return _loaded(code, FOLDER)


@cache
def _loaded(code: str, folder: Path) -> Language:
    file = folder / f"{code}.mo"
    if not file.exists():
        return ENGLISH
    with file.open("rb") as compiled:
        return Language(gettext.GNUTranslations(compiled))
