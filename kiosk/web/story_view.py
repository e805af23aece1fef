"""What the table view is told of an adventure. It is sent no more than it can show."""

from collections import Counter
from typing import Any

from kiosk.games.daughters.own_buttons.view import GO_ON
from kiosk.games.view import StoryView, View
from kiosk.language import Language
from kiosk.panel import BIG_BUTTONS, Button
from kiosk.screen.story_pictures import story_pictures
from kiosk.shelf import worded
from kiosk.web.art import story_picture
from kiosk.web.shortening import shortened

Json = dict[str, Any]
MOST_CHOICES = 4
MOST_THINGS = 6
_LONGEST_CHOICE, _LONGEST_THING, _LONGEST_SENTENCE = 60, 20, 500
# Room for the turn order of the largest fight.
_LONGEST_IN_A_FIGHT = 1500


def describe(story: StoryView, language: Language) -> Json:
    things = list(Counter(story.items).items())
    return {
        "title": worded(story.id, story.title),
        "on_shelf": story.passage is None,
        "ended": story.ended,
        "picture": story_picture(story.picture),
        "words": story.words,
        "choices": _choices(story, language),
        "choices_in_all": len(story.choices),
        "bag": [_thing(story, *each, language) for each in things[-MOST_THINGS:]],
        "more_in_bag": sum(count for _, count in things[:-MOST_THINGS]),
    }


def sentence(seen: View, story: StoryView, language: Language) -> str:
    """What the box says, less the passage's words, which have a place of their own."""
    said, words = language.say(seen.say), language.say(story.words)
    if seen.order or seen.winner:
        return shortened(said, _LONGEST_IN_A_FIGHT)
    if words:
        # Only whole, so that a passage of one word takes nothing out of another.
        said = f" {said} ".replace(f" {words} ", " ", 1).strip() or language.say(GO_ON)
    return shortened(said, _LONGEST_SENTENCE)


def _choices(story: StoryView, language: Language) -> list[Json]:
    """A page of them. One way on is no choice, and its picture would give away what comes next."""
    if len(story.choices) < len(BIG_BUTTONS):
        return []
    buttons = (
        dict(enumerate(BIG_BUTTONS)) if story.selected is None else {story.selected: Button.SUN}
    )
    first = (story.selected or 0) // MOST_CHOICES * MOST_CHOICES
    return [
        {
            "number": n + 1,
            "words": shortened(language.say(story.choices[n]), _LONGEST_CHOICE),
            "picture": story_picture(story.pictures[n]),
            "button": buttons.get(n),
            "sign": story_picture(f"{buttons[n]}_x2") if n in buttons else None,
        }
        for n in range(len(story.choices))[first : first + MOST_CHOICES]
    ]


def _thing(story: StoryView, name: str, count: int, language: Language) -> Json:
    picture = story_pictures().get(name.replace(" ", "_"))
    return {
        "name": shortened(language.say(worded(story.id, name)), _LONGEST_THING),
        "count": count,
        "picture": picture and story_picture(picture),
    }
