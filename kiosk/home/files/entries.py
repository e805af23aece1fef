"""The party and the settings as the files would spell them, for forms to start from."""

from dataclasses import asdict
from itertools import groupby
from typing import Any

from hardware.wiring import PINS
from kiosk import drawing
from kiosk.home.files.settings_file import ESPEAK, Settings
from kiosk.party import Encounter, Hero, Party
from kiosk.rules.dagger.kinds import Attack, HeroClass, Monster
from kiosk.rules.daughters.abilities import ABILITIES
from kiosk.rules.daughters.combat import Fighter, Side

Entry = dict[str, Any]


def party_entries(party: Party) -> dict[str, list[Entry]]:
    """The entries under each heading, in the file's order."""
    heroes = (hero for hero in party.heroes if hero.in_file)
    return {
        "hero": [*map(hero_entry, heroes)],
        "encounter": [*map(_encounter, party.encounters)],
        "ability": [asdict(each) for each in party.abilities[len(ABILITIES) :]],
        "class": [*map(class_entry, party.classes)],
        "monster": [*map(_monster, party.monsters)],
    }


def settings_entries(settings: Settings) -> dict[str, Entry]:
    """The settings under each heading, with "" for those at the top of the file."""
    display = asdict(settings.wiring)
    panel, pins = display.pop("panel"), display.pop("pins")
    drop = "read" if settings.drop_reads else "roll" if settings.drop_rolls else "flourish"
    return {
        "": {"sound": settings.sound, "speak": settings.speak, "drop": drop}
        | {"camera": settings.camera, "fair_play": settings.fair_play, "panel": panel}
        | {"language": settings.language, "voice": settings.piper or ESPEAK}
        | asdict(settings.house_rules),
        "display": display,
        "pins": {name: name in pins for name in PINS},
        "strip": asdict(settings.strip),
    }


def hero_entry(hero: Hero) -> Entry:
    rows = drawing.rows(hero.portrait)
    return {
        "name": hero.name,
        "portrait": None if rows else hero.portrait,
        "drawing": "\n".join(rows) if rows else None,
        "colour": hero.colour,
        "die": f"d{hero.die}",
        "hearts": hero.hearts,
        "strength": hero.strength,
        "weakness": hero.weakness,
        "abilities": list(hero.abilities),
        "class": hero.dagger_class,
    }


def class_entry(each: HeroClass) -> Entry:
    return {
        "name": each.name,
        "based_on": each.based_on,
        "portrait": each.portrait,
        "power": each.power,
        "weapon": each.weapon,
        "focus": each.focus or None,
        "equipment": list(each.equipment),
        "spells": dict(each.spell_names) or None,
    }


def _encounter(encounter: Encounter) -> Entry:
    def of(side: Side) -> list[Entry]:
        alike = groupby(each for each in encounter.fighters if each.side is side)
        return [_fighter(each, len(list(all_of))) for each, all_of in alike]

    return {"name": encounter.name, "enemies": of(Side.BAD), "allies": of(Side.GOOD)}


def _fighter(each: Fighter, count: int) -> Entry:
    return {
        "name": each.name,
        "die": f"d{each.die}",
        "hearts": each.hearts,
        "count": count,
        "portrait": each.portrait,
    }


def _monster(each: Monster) -> Entry:
    plain = ("name", "portrait", "ac", "save", "move", "flying", "swimming", "keen")
    return {
        **{key: getattr(each, key) for key in plain},
        "hit_dice": str(each.hit_dice),
        "special": each.special or None,
        "immune": list(each.immune),
        "attacks": [*map(_attack, each.attacks)],
    }


def _attack(each: Attack) -> Entry:
    threat = each.inflicts or not each.damage
    return {
        "name": each.name,
        "damage": str(each.damage) if each.damage else None,
        "inflicts": each.inflicts,
        "save_modifier": each.save_modifier if threat else None,
        "breath": each.breath or None,
        "area": each.area or (False if each.breath else None),
    }
