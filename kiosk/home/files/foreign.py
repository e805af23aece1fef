"""Skills, classes and monsters as other languages call them.

Every language is understood whichever is set, so a file means the same after a change.
"""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from kiosk.home.files.spelling import bare, one_of, plain

FILE = Path(__file__).parents[2] / "locale" / "words.json"
"""For each kind of thing, the English of each foreign word. `make languages` only adds to it."""


def in_english(value: object, what: str, known: Iterable[str] = ()) -> object:
    """The English for a word of another language. One that is `known` already stays as it is."""
    if not isinstance(value, str) or plain(value) in map(plain, known):
        return value
    return _english_words().get(what, {}).get(bare(value), value)


def one_in_any_language(value: object, choices: Iterable[str], what: str) -> str:
    choices = list(choices)
    english = in_english(value, what, choices)
    # A mistake quotes what was typed.
    is_a_choice = isinstance(english, str) and plain(english) in map(plain, choices)
    return one_of(english if is_a_choice else value, choices, what)


@cache
def _english_words() -> dict[str, dict[str, str]]:
    # Not at the top, since the first frame needs the settings and comes before this library.
    import msgspec

    return msgspec.json.decode(FILE.read_bytes(), type=dict[str, dict[str, str]])
