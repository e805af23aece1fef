"""Reading words and numbers as people type them, and suggesting what they meant."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from kiosk.rules.dice import DICE

_LONGEST_QUOTE = 40


class MistakeError(ValueError):
    """Something typed is wrong. The message says what, and what to write instead."""


def plain(word: str) -> str:
    """A word for comparing: case-folded, and without spaces, hyphens and underscores."""
    if word.isascii() and word.isprintable():
        # A start compares a thousand words.
        return word.lower().replace(" ", "").replace("-", "").replace("_", "")
    folded = unicodedata.normalize("NFKC", word).casefold()
    return "".join(c for c in folded if c not in "-_" and unicodedata.category(c)[0] not in "ZC")


def bare(word: str) -> str:
    """As `plain`, and without the accents and apostrophes that people type in many ways."""
    letters = unicodedata.normalize("NFD", plain(word))
    return "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’")


def quoted(value: object) -> str:
    """A value for a message: short, and with control characters made harmless."""
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and abs(value) > 10**_LONGEST_QUOTE:
        return "a huge number"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[: _LONGEST_QUOTE + 1])
    return f'"{text[:_LONGEST_QUOTE]}…"' if len(text) > _LONGEST_QUOTE else f'"{text}"'


def nearest(word: str, choices: Iterable[str], *, cutoff: float) -> str | None:
    spellings = {plain(choice): choice for choice in choices}
    if (sides := _sides(word, "d")) is not None:
        dice = [die for die in DICE if f"d{die}" in spellings]
        if dice:
            return f"d{min(dice, key=lambda die: abs(die - sides))}"
    found = get_close_matches(plain(word[:100]), spellings, 1, cutoff)
    return spellings[found[0]] if found else None


def one_of(value: object, choices: Iterable[str], what: str) -> str:
    """The choice that the value names, in the choice's own spelling."""
    choices = list(choices)
    word = plain(value) if isinstance(value, str) else ""
    for choice in choices:
        if word == plain(choice):
            return choice
    raise unknown(what, value, choices)


def unknown(what: str, value: object, choices: Iterable[str]) -> MistakeError:
    hint = _hint(value if isinstance(value, str) else "", list(choices))
    return MistakeError(f"unknown {what} {quoted(value)}; {hint}")


def whole_number(value: object, allowed: range) -> int:
    number = value
    if isinstance(value, str):
        digits = unicodedata.normalize("NFKC", value).strip().lower()
        if re.fullmatch(r"[-+]?[0-9]{1,18}([.,]0{1,2})?", digits):
            number = int(re.split("[.,]", digits)[0])
        elif re.fullmatch(r"0x[0-9a-f]{1,4}", digits):
            number = int(digits, 16)
    elif isinstance(value, float) and value.is_integer():
        number = int(value)
    if type(number) is not int or number not in allowed:
        raise MistakeError(
            f"{quoted(value)} will not do; write a whole number from {allowed[0]} to {allowed[-1]}"
        )
    return number


def die(value: object) -> int:
    """The sides of a die written as d12, D12, 1d12 or 12."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = value if isinstance(value, str) else quoted(value).strip('"')
    sides = _sides(text, "(?:1?d)?")
    if sides in DICE:
        return sides
    names = [f"d{each}" for each in DICE]
    hint = _hint(text if sides is None else f"d{sides}", names)
    raise MistakeError(f"unknown die {quoted(value)}; {hint}")


def yes_or_no(value: object) -> bool:
    word = quoted(value).strip('"')
    answers = ("true", "yes", "on", "1", "false", "no", "off", "0")
    return answers.index(one_of(word, answers, "answer")) < len(answers) // 2


def _hint(word: str, choices: list[str]) -> str:
    close = nearest(word, choices, cutoff=0.4)
    return f'did you mean "{close}"?' if close else f"choose from {', '.join(choices)}"


def _sides(text: str, prefix: str) -> int | None:
    typed = "".join(unicodedata.normalize("NFKC", text[:100]).casefold().split())
    match = re.fullmatch(prefix + "([0-9]{1,6})", typed)
    return int(match[1]) if match else None
