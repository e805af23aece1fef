"""What settings.toml changes in the box's state, at the start and after each edit."""

from collections.abc import Collection
from dataclasses import replace

from hardware.wiring import LAMP_PINS
from kiosk.box.state import Box, Preferences
from kiosk.home.files.settings_file import Settings
from kiosk.panel import Button


def overruled(now: Preferences, settings: Settings) -> Preferences:
    """A change in the file overrules the grown-ups' menu, until the menu is used again."""
    if (pages := settings.pages.serve) != now.pages_by_file:
        now = replace(now, pages=pages, pages_by_file=pages)
    if (fair_play := settings.fair_play) != now.fair_play_by_file:
        now = replace(now, fair_play=fair_play, fair_play_by_file=fair_play)
    if (language := settings.language) != now.language_by_file:
        now = replace(now, language=language, language_by_file=language)
    if (muted := not settings.sound) != now.muted_by_file:
        now = replace(now, muted=muted, muted_by_file=muted)
    return now


def following(box: Box, settings: Settings, parts: Collection[str], *, has_camera: bool) -> Box:
    preferences = replace(
        overruled(box.front.preferences, settings),
        reads_dice=settings.drop_reads,
        has_camera=has_camera,
        buttons=tuple(button for button in Button if button in parts),
        # One lamp alone could not say whose turn it is.
        lamps=all(lamp in parts for lamp in LAMP_PINS),
    )
    if box.front.waiting and not settings.drop_reads:
        # An open menu was about its dice, and would now point at one of the game's items.
        box = box.with_front(waiting=None, menu=box.front.menu if box.front.grown_ups else ())
    return box.with_front(preferences=preferences)
