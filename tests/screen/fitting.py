"""Finding the words that do not fit the screen, in any language."""

import random
from itertools import cycle, product
from unittest.mock import patch

from PIL import ImageChops

from hardware.wiring import PINS
from kiosk import language
from kiosk.box import inspiration, notices
from kiosk.box.dice_memory import DiceMemory
from kiosk.box.reading import refusals
from kiosk.box.state import Preferences, new_box
from kiosk.box.timeline import Step, Timeline
from kiosk.box.view import view
from kiosk.games import GAMES
from kiosk.games.adventure.state import OpenBook
from kiosk.games.adventure.state import State as Adventure
from kiosk.games.dagger.roster import name_after
from kiosk.games.dagger.state import Group, State
from kiosk.games.view import Wanted
from kiosk.locale import LANGUAGES
from kiosk.loop.walk.verdicts import Found, Scenes, Verdict
from kiosk.panel import Button
from kiosk.party import Party
from kiosk.rules.dagger import tables
from kiosk.rules.dagger.creatures import Creature, Sheet
from kiosk.rules.dagger.events import Deed, Event
from kiosk.rules.dagger.expedition import Expedition
from kiosk.rules.dice import DICE, Ask, Favour
from kiosk.screen import canvas as drawing
from kiosk.screen import letters
from kiosk.screen.canvas import HEIGHT, WIDTH, Canvas
from kiosk.screen.painters import reading  # noqa: F401 (it registers)
from kiosk.screen.render import Picture, render
from kiosk.tray import Landed
from tests.support.table import family
from tests.support.wandering import WITH_FULL_MENUS, every_choice, wander

_SMALL_PANEL = (Button.SUN, Button.MOON, Button.STAR, Button.OOPS)


def every_language():
    """New ones each time, since painters keep what they have drawn for a language."""
    return [language.Language(language.load(code).catalogue) for code in LANGUAGES]


def cut_short(pictures, languages=None):
    """Each text that loses its end to an ellipsis, with how much."""
    found = {}

    def spy(words, width):
        if (wide := letters.line(words).width) > width:
            found[words] = f"{wide} pixels in {width}"
        return letters.fitted(words, width)

    pictures = list(dict.fromkeys(pictures))
    with patch.object(drawing, "fitted", spy):
        for words, picture in product(languages or every_language(), pictures):
            render(picture._replace(language=words))
    return found


def spoilt(picture, *, armed=Favour.ADVANTAGE):
    """Each text that runs off the screen or is drawn over, with both of the box's marks on."""
    inks, draw_text, found = [], Canvas.text, {}

    def spy(canvas, text, left, top, width, *align):
        alone, roomy = (Canvas((n * WIDTH, n * HEIGHT), canvas.language) for n in (1, 3))
        draw_text(alone, text, left, top, width, *align)
        draw_text(roomy, text, left + WIDTH, HEIGHT, width, *align)
        words = canvas.language.say(text)
        if alone.image.histogram()[255] != roomy.image.histogram()[255]:
            found[words] = "runs off the screen"
        inks.append((words, alone.image, canvas.image))
        draw_text(canvas, text, left, top, width, *align)

    with patch.object(Canvas, "text", spy):
        frame = render(picture._replace(armed=armed, trouble="not_saved"))
    # A part that is drawn on a canvas of its own may be pasted anywhere.
    for words, ink in ((words, ink) for words, ink, on in inks if on is frame):
        box = ink.getbbox()
        if ImageChops.logical_xor(frame.crop(box), ink.crop(box)).getbbox():
            found[words] = "is drawn over"
    return found


def _pictures(boxes, party):
    return (Picture(view(box, party).scene) for box in boxes)


def _dice():
    chance = random.Random(1)
    return DiceMemory(lambda sides: chance.randint(1, sides))


def _random_play(game):
    party, box = family().party, new_box().with_front(game=game)
    for start, presses in ((box, 1200), (box.with_preferences(buttons=_SMALL_PANEL), 300)):
        yield from _pictures((each.box for each in wander(game, party, presses, box=start)), party)


def _menus(where):
    loop = WITH_FULL_MENUS[where]().player.loop
    return _pictures(every_choice(loop.box, loop.family.party, _dice()), loop.family.party)


def _daggers_monsters_and_classes():
    monsters = (size for each in tables.monsters() for size in tables.sizes(each))
    for seed, (monster, kind) in enumerate(zip(monsters, cycle(tables.titled_classes()))):
        sheet = Sheet(kind, kind.equipment, level=5, made_here=True)
        state = _camp(sheet, 999, groups=(Group(monster, 11),))
        box = new_box().with_front(game="dagger").with_timeline(Timeline((Step(state),)))
        changes = wander("dagger", Party(), 80, seed, box)
        yield from _pictures((box, *(each.box for each in changes)), Party())


def _the_fullest_sheets():
    for kind in tables.titled_classes():
        sheet = Sheet(kind, (), 5, 999_999, 999_999, weapon_bonus=5, made_here=True)
        state = _camp(sheet, 30, event=Event(Deed.SHEET, 0))
        yield Picture(GAMES["dagger"].hooks.view(state, Party()).scene)


def _camp(sheet, points, **more):
    kind = sheet.hero_class
    figures = {"hit_points": points, "most_hit_points": points}
    hero = Creature(f"{name_after(kind)} 2", kind.portrait, sheet, id="hero", **figures)
    return State(Expedition((hero,)), sitting_out=("sun", "moon"), **more)


def _the_grown_ups_menu():
    others = {"muted": True, "locked": True, "fair_play": True, "pages": "network"}
    for preferences in (Preferences(has_camera=True), Preferences(**others)):
        box = new_box().with_front(menu=(0,), grown_ups=True, preferences=preferences)
        yield from _pictures(every_choice(box, Party(), _dice()), Party())


def _covers_and_sticker_pages():
    party = family().party
    for id in (*party.shelf.ids(), "monsters"):
        for book in (None, OpenBook("sun", id)):
            yield Picture(GAMES["adventure"].hooks.view(Adventure(id, book=book), party).scene)


def _notices():
    found = [*vars(notices).values(), *vars(inspiration).values(), *refusals.BLIND.values()]
    found += [refusals.boxes_own(Button.MOON), refusals.unclear(None)]
    for sides, count in product(DICE, (1, 3)):
        wanted = Wanted(Ask(12, "attack"))
        found += [refusals.of(Landed(((sides, 1),) * count, 0), wanted), refusals.unclear(wanted)]
    walk = Scenes(PINS)
    for part in PINS.keys() - {"oled_dc", "oled_reset"}:
        found.append(walk.asking(part))
        for verdict, others in product(Found, ((), ("down",), ("game",), ("oops",), ("star",))):
            found.append(walk.telling(Verdict(part, verdict, others)))
    return (Picture(each) for each in found if isinstance(each, notices.Notice))


SITUATIONS = {
    **{f"random play of {game}": lambda game=game: _random_play(game) for game in GAMES},
    **{f"the menus of {where}": lambda where=where: _menus(where) for where in WITH_FULL_MENUS},
    "Dagger's monsters and classes": _daggers_monsters_and_classes,
    "the fullest sheets": _the_fullest_sheets,
    "the grown-ups' menu": _the_grown_ups_menu,
    "covers and sticker pages": _covers_and_sticker_pages,
    "notices": _notices,
}
