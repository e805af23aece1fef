"""Gathers all that a player reads or hears into a template."""

import re
from collections.abc import Iterator
from functools import cache
from html.parser import HTMLParser
from importlib import import_module
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir

import kiosk
from kiosk.home.stories import starters
from kiosk.home.stories.reader import read_story
from kiosk.home.stories.shelf import FileShelf
from kiosk.messages import Term
from kiosk.party import Party
from kiosk.story import Story

SOURCE = Path(kiosk.__file__).parent
_METHODS = [("**.py", "python"), ("**.js", "javascript")]
# Or a "<" in a script is read as the start of a tag.
_OPTIONS = {"**.js": {"jsx": False}}
_KEYWORDS = {"msg": (1,), "plural": (1, 2)}


@cache
def template() -> Catalog:
    catalogue = Catalog(project="Dice Tower Kiosk", charset="utf-8")
    for file, line, message, _, _ in extract_from_dir(SOURCE, _METHODS, _OPTIONS, _KEYWORDS):
        catalogue.add(message, locations=[(f"kiosk/{file}", line)])
    for page in sorted(SOURCE.rglob("*.html")):
        _Page(catalogue, page.relative_to(SOURCE.parent)).feed(page.read_text("utf-8"))
    for term in _terms():
        if term.id:
            catalogue.add(term.id, context=term.kind)
    for id, story in stories().items():
        for words, what in _story_words(story):
            catalogue.add(words, context=id, auto_comments=[what])
    return catalogue


def stories() -> dict[str, Story]:
    shelf = FileShelf(None, Party())
    found = {id: shelf.story(id) for id in shelf.ids()}
    found[starters.EXAMPLE_ID] = read_story(starters.EXAMPLE, "", Party()).story
    return {id: story for id, story in found.items() if story}


def _story_words(story: Story) -> Iterator[tuple[str, str]]:
    """Each with a note for the translator. The passages and their links stay the original's."""
    yield story.title, "The title"
    for passage in story.passages.values():
        yield passage.words, f"{passage.name}, with the picture {passage.picture}"
        if len(passage.links) > 1 and not (passage.rolls or passage.random):
            yield from ((link.words, f"A choice that leads to {link.to}") for link in passage.links)
        yield from ((thing, "A thing in the bag") for thing in passage.gets)
        if not passage.links:
            yield passage.name, "The name of an ending's sticker"


class _Page(HTMLParser):
    """Each text and aria-label of an HTML file is a message, if it is more than a key's letter."""

    def __init__(self, catalogue: Catalog, file: Path) -> None:
        super().__init__()
        self._catalogue, self._file = catalogue, file.as_posix()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_data(dict(attrs).get("aria-label") or "")

    def handle_data(self, data: str) -> None:
        if re.search(r"[A-Za-z]\w", data):
            self._catalogue.add(data.strip(), locations=[(self._file, self.getpos()[0])])


def _terms() -> Iterator[Term]:
    """These are in tables, where Babel cannot find them, so each `terms.py` lists its own."""
    for file in sorted(SOURCE.glob("**/terms.py")):
        module = ".".join(file.relative_to(SOURCE.parent).with_suffix("").parts)
        yield from import_module(module).terms()
