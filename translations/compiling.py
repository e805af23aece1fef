"""From the catalogues to the files that the box reads, in kiosk/locale."""

import json
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from kiosk import language
from kiosk.home.files import foreign
from kiosk.home.files.spelling import bare, plain
from kiosk.party import MONSTER_PORTRAITS

# What a family's file may name, and the kinds of term that translate it.
_NAMED = {
    "skill": ("skill",),
    "class": ("class",),
    "ability": ("ability",),
    "spell": ("spell",),
    "colour": ("colour",),
    "condition": ("harm",),
    "portrait": ("portrait",),
    "monster": ("name", "monsters"),
    "food": ("food",),
}


def compiled(catalogues: Mapping[str, Catalog]) -> tuple[dict[Path, bytes], list[str]]:
    """Each file's bytes, and the words that would mean two things in a family's file."""
    files = {}
    for code, catalogue in catalogues.items():
        write_mo(written := BytesIO(), catalogue)
        files[language.FOLDER / f"{_tag(code)}.mo"] = written.getvalue()
    words, clashes = _words(catalogues)
    listing = json.dumps(words, ensure_ascii=False, indent=0, sort_keys=True)
    files[foreign.FILE] = f"{listing}\n".encode()
    files[language.FOLDER / "__init__.py"] = _names(["en", *catalogues]).encode()
    return files, clashes


def _tag(code: str) -> str:
    return code.replace("_", "-")


def _names(codes: list[str]) -> str:
    lines = []
    for code in codes:
        name = Locale.parse(code).get_display_name() or code
        lines.append(f'    "{_tag(code)}": "{name[0].upper()}{name[1:]}",\n')
    heading = '"""What each language calls itself. `make languages` writes this file."""'
    return f"{heading}\n\nLANGUAGES = {{\n{''.join(lines)}}}\n"


def _words(catalogues: Mapping[str, Catalog]) -> tuple[dict[str, dict[str, str]], list[str]]:
    """Earlier words stay, since a family's file may have them."""
    words, clashes = json.loads(foreign.FILE.read_bytes()), []
    for code, catalogue in catalogues.items():
        for what, kinds in _NAMED.items():
            terms = [
                (str(each.id), str(each.string))
                for each in catalogue
                if each.context in kinds and each.string
                if each.context != "name" or str(each.id).lower() in MONSTER_PORTRAITS.values()
            ]
            in_english = {bare(english): english for english, _ in terms}
            for english, word in terms:
                known = words.setdefault(what, {}).setdefault(bare(word), english)
                for other in (known, in_english.get(bare(word), english)):
                    if plain(other) != plain(english):
                        clashes.append(f"{code}.po: the {what} {word!r} already means {other!r}")
    return words, clashes
