"""The grown-ups' menu. Its items act on the preferences, and it stays open as they do."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from kiosk.box.state import Preferences, Request
from kiosk.box.web_access import WebAccess
from kiosk.games import GAMES
from kiosk.games.cues import Cue
from kiosk.games.game import Game
from kiosk.games.menu import Item, Menu, choice, submenu
from kiosk.games.outcome import Outcome
from kiosk.locale import LANGUAGES
from kiosk.messages import Message, msg

VOLUMES = (0.15, 0.4, 1.0)
BRIGHTNESSES = (0.15, 0.4, 0.8, 1.0)


class Chosen(NamedTuple):
    """The result of choosing an item of this menu."""

    preferences: Preferences
    requests: tuple[Request, ...] = ()


CONFIRM: Menu[Chosen] = Menu(
    (Item("confirm", msg("Press both big buttons to shut down."), "power"),)
)
AIMING: Menu[Chosen] = Menu(
    (Item("aiming", msg("This is what the camera sees. Press any button to go back."), "camera"),)
)
AIM = Item("aim", msg("Aim the camera"), "camera", opens=lambda: AIMING)


def menu(now: Preferences) -> Menu[Chosen]:
    def setting(cue: Cue = Cue.TICK, **changes: Any) -> Outcome[Chosen]:
        return Outcome(Chosen(replace(now, **changes)), cue)

    sound = (msg("Sound is off"), "mute") if now.muted else (msg("Sound is on"), "speaker")
    lock = msg("Toddler lock is off"), "unlocked"
    if now.locked:
        lock = msg("Toddler lock is on"), "locked"
    fair = msg("Fair play is on") if now.fair_play else msg("Fair play is off")
    # A change of volume is heard at once, so it also ends a mute.
    louder = setting(Cue.ADVANTAGE, volume=now.volume % len(VOLUMES) + 1, muted=False)
    brighter = setting(brightness=now.brightness % len(BRIGHTNESSES) + 1)
    volume, light = msg("Volume {level} of {most}"), msg("Brightness {level} of {most}")
    return Menu(
        (
            choice("sound", *sound, setting(Cue.ADVANTAGE, muted=not now.muted)),
            _level("volume", volume, now.volume, len(VOLUMES), louder),
            _level("brightness", light, now.brightness, len(BRIGHTNESSES), brighter),
            submenu("games", msg("Games"), "games", (_offer(now, game) for game in GAMES.values())),
            submenu("phones", msg("Phones"), "phone", _phones(now)),
            choice("lock", *lock, setting(locked=not now.locked)),
            Item("shut_down", msg("Shut down"), "power", opens=lambda: CONFIRM),
            choice("fair_play", fair, "lucky_star", setting(fair_play=not now.fair_play))._replace(
                meter=lambda: float(now.fair_play)
            ),
            *[AIM] * now.has_camera,
            choice("wires", msg("Test the wires"), "wires", Outcome(Chosen(now, (Request.WALK,)))),
            Item("language", msg("Language"), "language", opens=lambda: _languages(now)),
        ),
        # Up from the first item goes to Aim the camera, or with no camera to Shut down.
        above_first=-3 if now.has_camera else -4,
    )


def loudness(now: Preferences) -> float:
    return 0 if now.muted else VOLUMES[(now.volume - 1) % len(VOLUMES)]


def brightness(now: Preferences) -> float:
    return BRIGHTNESSES[(now.brightness - 1) % len(BRIGHTNESSES)]


def next_game(now: Preferences, after: str) -> str:
    names = list(GAMES)
    at = names.index(after) + 1
    return next((name for name in names[at:] + names[:at] if name not in now.hidden_games), after)


def _level(
    id: str, label: Message, level: int, most: int, outcome: Outcome[Chosen]
) -> Item[Chosen]:
    item = choice(id, label.given(level=level, most=most), id, outcome)
    return item._replace(meter=lambda: level / most)


def _languages(now: Preferences) -> Menu[Chosen]:
    """Each by its own name, so that it can be found from any other."""
    items = (
        choice(code, name, "language", Outcome(Chosen(replace(now, language=code))))._replace(
            meter=partial(float, code == now.language)
        )
        for code, name in LANGUAGES.items()
    )
    return Menu(tuple(items))


def _phones(now: Preferences) -> tuple[Item[Chosen], ...]:
    on = now.pages is WebAccess.NETWORK
    off = WebAccess.LOCAL if now.pages_by_file is WebAccess.LOCAL else WebAccess.OFF
    switched = Outcome(Chosen(replace(now, pages=off if on else WebAccess.NETWORK)))
    pairing = Outcome(Chosen(replace(now, pages=WebAccess.NETWORK), (Request.PAIR,)))
    label = msg("Phones are on") if on else msg("Phones are off")
    switch = choice("switch", label, "phone", switched)
    return (
        choice("pair", msg("Pair a phone"), "pair", pairing),
        switch._replace(meter=lambda: float(on)),
        choice(
            "forget", msg("Forget all phones"), "forget", Outcome(Chosen(now, (Request.FORGET,)))
        ),
    )


def _offer(now: Preferences, game: Game[object]) -> Item[Chosen]:
    off = game.name in now.hidden_games
    hidden = tuple(name for name in GAMES if (name in now.hidden_games) != (name == game.name))
    outcome = (
        Outcome(Chosen(replace(now, hidden_games=hidden))) if len(hidden) < len(GAMES) else None
    )
    label = msg("{game} is off") if off else msg("{game} is on")
    item = choice(game.name, label.given(game=game.title), game.picture, outcome)
    return item._replace(meter=lambda: float(not off))
