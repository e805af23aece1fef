"""Each language's .po file, and what may be wrong with it."""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from translations.extract import template

FOLDER = Path(__file__).parent
# No dates, so that the same words always give the same files.
_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type")


class _Catalogue(Catalog):
    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [each for each in super().mime_headers if each[0] in _HEADERS]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        raise NotImplementedError


def codes() -> list[str]:
    return sorted(each.stem for each in FOLDER.glob("*.po"))


def file_of(code: str) -> Path:
    return FOLDER / f"{code}.po"


def updated(code: str) -> Catalog:
    """Today's messages, with the file's translations. One whose English has changed is obsolete."""
    before = Catalog(locale=code)
    if file_of(code).exists():
        with file_of(code).open("rb") as file:
            before = read_po(file, abort_invalid=True)
    header = before.header_comment if len(before) else f"# Dice Tower Kiosk in {code}."
    catalogue = _Catalogue(locale=code, header_comment=header, fuzzy=False, charset="utf-8")
    known = {_key(each): each for each in (*before.obsolete.values(), *before) if each.id}
    for each in filter(lambda message: message.id, template()):
        old = known.pop(_key(each), None)
        empty = ("",) * catalogue.num_plurals if each.pluralizable else ""
        new = catalogue.add(
            each.id,
            old.string if old else empty,
            # Without the lines, which every edit of the code would move.
            sorted({(file, None) for file, _ in each.locations}),  # type: ignore[misc]
            auto_comments=each.auto_comments,
            user_comments=old.user_comments if old else (),
            context=each.context,
        )
        new.flags = {"fuzzy"} if old and old.fuzzy else set()
    catalogue.obsolete.update((key, each) for key, each in known.items() if any(_forms(each)))
    return catalogue


def as_po(catalogue: Catalog) -> bytes:
    written = BytesIO()
    write_po(written, catalogue, width=0)
    return written.getvalue()


def faults(catalogue: Catalog) -> Iterator[str]:
    for each in filter(lambda message: message.id, catalogue):
        english = each.id if isinstance(each.id, str) else each.id[-1]
        if each.fuzzy or not all(_forms(each)):
            yield f"{english!r} is not translated"
            continue
        for form in _forms(each):
            wanted, used = _placeholders(english), _placeholders(form)
            # A singular may have "a" in place of its 1.
            if used not in (wanted, wanted - {"{count}"} if each.pluralizable else wanted):
                yield f"{form!r} must have the same words in braces as {english!r}"
    for each in catalogue.obsolete.values():
        yield f"{each.id!r} is no longer said; use what you can of it, and take its #~ lines out"


def _key(message: Message) -> tuple[str, str]:
    english = message.id if isinstance(message.id, str) else "\0".join(message.id)
    return english, message.context or ""


def _forms(message: Message) -> tuple[str, ...]:
    string = message.string or ""
    return (string,) if isinstance(string, str) else tuple(string)


def _placeholders(form: str) -> set[str]:
    return set(re.findall(r"\{\w+\}|[{}]", form))
