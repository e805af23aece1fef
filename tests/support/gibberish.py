"""A language of one word, in which no English is left and no two labels differ."""

import gettext
import re
from functools import cache
from io import BytesIO

from babel.messages import Catalog
from babel.messages.mofile import write_mo

from kiosk import language
from kiosk.shelf import is_own
from translations.extract import template

WORD = "ø"
_DICE = r"\b[0-9]+d[0-9]+\b"


def gibberish_language():
    return language.Language(_catalogue())


@cache
def _catalogue():
    return gettext.GNUTranslations(BytesIO(_compiled()))


@cache
def _compiled():
    # Polish has three plural forms, so English's two cannot be taken for granted.
    catalogue, compiled = Catalog(locale="pl", fuzzy=False), BytesIO()
    for each in filter(lambda message: message.id, template()):
        english = each.id[1] if each.pluralizable else each.id
        words = " ".join((WORD, *reversed(re.findall(r"\{\w+\}", english))))
        forms = [WORD * n + words for n in range(3)] if each.pluralizable else words
        catalogue.add(each.id, forms, context=each.context)
    write_mo(compiled, catalogue)
    return compiled.getvalue()


def speak_gibberish(folder, monkeypatch):
    """Every box that starts from now on finds it in the place of English."""
    file = folder / "locale" / "en.mo"
    file.parent.mkdir(parents=True)
    file.write_bytes(_compiled())
    monkeypatch.setattr(language, "FOLDER", folder / "locale")
    return language.load("en")


def english_in(words, own=()):
    """The ordinary letters that are left, apart from a family's own words and dice like 1d6."""
    for each in sorted(own, key=len, reverse=True):
        words = re.sub(re.escape(each), "", words, flags=re.IGNORECASE)
    return re.findall("[A-Za-z]+", re.sub(_DICE, "", words))


def own_words(party):
    """Word by word, since a card wraps them."""
    own = set(party.names()) - {each.id for each in template() if not is_own(each.context or "")}
    return {word for name in own for word in name.split()}
