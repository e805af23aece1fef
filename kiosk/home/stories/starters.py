"""What a family's new story starts from: a small example, or a copy of one of the box's own."""

import json
import re
import uuid

from kiosk.home.stories.commands import is_food
from kiosk.home.stories.shelf import own_paths
from kiosk.home.stories.twee import Section, sections, written
from kiosk.language import Language
from kiosk.messages import Term
from kiosk.shelf import OWN, worded

EXAMPLE_ID = f"{OWN}example"
# The box's stories have a passage's words on one line. The other is a link's words.
_WORDS = re.compile(r"^[^@\[\n].*|(?<=\[\[)[^\]\n]*(?=->)", re.MULTILINE)
_THING = re.compile(r"^(@(?:get|need|lose) )(.*)", re.MULTILINE)
EXAMPLE = """
:: StoryTitle [sock]
The Lost Sock

:: Start [troll]
The troll has lost his sock, and he is very sad. Where will you look, {hero}?
[[In the cave->Cave]]
[[Up the tree->Tree]]

:: Tree [tree]
Something stripy is flapping at the very top.
@check Athletics
[[Sock]] [[Bump]]

:: Bump [mud]
Bump! You slide all the way down into the cave.
@hurt
[[Cave]]

:: Cave [cave]
Two goblins are using it as a sleeping bag.
@fight 2 goblin
[[Sock]]

:: Sock [sock]
@get sock
The troll dances all the way home.
"""


def starter(id: str, language: Language) -> str:
    """A copy of the box's story with this id, or else the example."""
    path = own_paths().get(id)
    id, twee = (id, path.read_text("utf-8")) if path else (EXAMPLE_ID, EXAMPLE)

    def translated(words: re.Match[str]) -> str:
        return language.say(worded(id, words[0]))

    def thing(line: re.Match[str]) -> str:
        name = line[2].replace("_", " ")
        # The box's own word for a food, so that it still heals.
        return line[1] + language.say(Term("food", name) if is_food(name) else worded(id, name))

    passages = []
    for each in sections(twee):
        text = _THING.sub(thing, _WORDS.sub(translated, each.text))
        if each.name != "StoryData":
            passages.append(
                each._replace(text=text + " 2" * bool(path and each.name == "StoryTitle"))
            )
    # Twine tells stories apart by their IFID, so each gets its own. It is last, out of the way.
    data = json.dumps({"ifid": str(uuid.uuid4()).upper(), "start": "Start"})
    return "\n".join(map(written, (*passages, Section("StoryData", (), data))))
