"""The rule tables and the family's files, as the grown-ups' page and the sheets need them."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from hardware import wiring
from kiosk.games.dagger import descriptions, labels, roster
from kiosk.games.daughters.battle.roster import line_up
from kiosk.games.daughters.battle.view import hardness
from kiosk.games.daughters.state import State as DaughtersState
from kiosk.games.naming import called, translated
from kiosk.home.files import edits, entries, form_mistakes
from kiosk.home.files.dagger_file import HARMS
from kiosk.home.files.family import Family
from kiosk.home.files.party_file import read_party
from kiosk.home.saves import history
from kiosk.locale import LANGUAGES
from kiosk.messages import Term, listed
from kiosk.party import HERO_COLOURS, PORTRAITS, Hero, Party, hero_colours
from kiosk.rules import fairness
from kiosk.rules.dagger import combat, tables
from kiosk.rules.dagger.creatures import HERO_MOVE, Creature, Sheet, experience_for, save_at
from kiosk.rules.dagger.expedition import Expedition
from kiosk.rules.dagger.kinds import AC_SUM, TOP_LEVEL, HeroClass, Monster, Spell, squares
from kiosk.rules.daughters.checks import SKILLS_BY_ATTRIBUTE
from kiosk.rules.daughters.combat import Fighter
from kiosk.rules.daughters.difficulty import chance_of_victory
from kiosk.rules.dice import DICE
from kiosk.web import art, terms, verdicts

Json = dict[str, Any]
_LEVELS = range(1, TOP_LEVEL + 1)
_ARMOUR_CLASSES = range(9, -1, -1)
_LATEST_ROLLS = 40
_ICONS = (
    "hearts", "players", "cave", "book", "d20", "tower",
    "chest", "potion", "hug", "cheer", "speaker", "brightness", "games", "wires",
    "language",
)  # fmt: skip


def book(home: Path, family: Family) -> Json:
    party = family.party
    spells = [*map(_spell, tables.spells())]
    everyone: tuple[Hero | HeroClass | Monster, ...] = (
        *party.heroes,
        *party.classes,
        *party.monsters,
    )
    portraits = dict.fromkeys((*PORTRAITS, *(each.portrait for each in everyone)))
    pictures = (*portraits, *(s["portrait"] for s in spells), *_ICONS)
    return {
        "problems": [each.removeprefix(str(home))[1:] for each in family.problems],
        "warnings": [each.removeprefix(str(home))[1:] for each in family.warnings],
        "texts": {name: edits.text_to_mend(home, name) for name in edits.FILES},
        "entries": entries.party_entries(party),
        "settings": entries.settings_entries(family.settings),
        "heroes": [
            entries.hero_entry(hero)
            | {"label": called(hero), "portrait": hero.portrait, "colour": colour}
            | {"visitor": hero.id if hero.visiting else None}
            for hero in party.heroes
            for colour in [hero_colours(party.heroes)[hero.id]]
        ],
        "difficulty": [_difficulty(party, each.fighters) for each in party.encounters],
        "skills": SKILLS_BY_ATTRIBUTE,
        "made_up_skills": party.made_up_skills,
        "abilities": [{"name": a.name, "effect": a.effect, "per": a.per} for a in party.abilities],
        "classes": [
            {**entries.class_entry(each), "rules": class_rules(each)}
            for each in roster.classes(party)
        ],
        "spells": spells,
        "monsters": [*map(_monster, tables.weakest_first(party.monsters))],
        "terms": terms.by_kind_and_id(),
        "choices": {
            "dice": [f"d{die}" for die in DICE],
            "colours": HERO_COLOURS,
            "portraits": PORTRAITS,
            "monster_portraits": art.monster_portraits(),
            "controllers": wiring.CONTROLLERS,
            "harms": HARMS,
            "languages": LANGUAGES,
        },
        "art": {name: art.picture(name) for name in pictures},
        "outlines": {name: art.picture(name, large=False) for name in portraits},
    }


@lru_cache(maxsize=64)
def class_rules(each: HeroClass) -> Json:
    return {
        "power": labels.table_text(each.power),
        "weapon": labels.attack_name(each.weapon),
        "armour": f"{each.ac} [{AC_SUM - each.ac}]",
        "squares": squares(HERO_MOVE),
        "attacks": each.attacks,
        "spells": each.spells,
        "spell_names": dict(each.spell_names),
        "armour_classes": [[ac, AC_SUM - ac] for ac in _ARMOUR_CLASSES],
        "levels": [
            {
                "experience": experience_for(level),
                "save": save_at(level),
                "needs": [_needs(each, level, ac) for ac in _ARMOUR_CLASSES],
            }
            for level in _LEVELS
        ],
    }


def difficulty_of(party: Party, encounter: Json) -> Json:
    """How hard an encounter is, from a form that has not been saved yet."""
    problems: list[str] = []
    found = read_party({"encounter": [{**encounter, "name": "this"}]}, problems)
    if problems:
        raise form_mistakes.refusal([problems[0].replace(" (this)", "", 1)])
    return _difficulty(party, found.encounters[0].fighters)


def past_rolls(home: Path) -> Json:
    def charts(counts: dict[int, list[int]]) -> list[Json]:
        dice: list[Json] = []
        for die in DICE:
            faces = counts.get(die, [0] * die)
            judged = fairness.judge(faces)
            say = verdicts.explained(judged)
            dice.append({"die": die, "counts": faces, "verdict": judged.verdict, "say": say})
        return dice

    dice, real_dice = (charts(history.counts(home, real=real)) for real in (False, True))
    latest = [
        each._asdict()
        | {"label": each.by and translated(each.by), "purpose": Term("purpose", each.why)}
        for each in reversed(history.latest(home, _LATEST_ROLLS))
    ]
    return {"dice": dice, "real_dice": real_dice, "latest": latest}


def _needs(hero_class: HeroClass, level: int, ac: int) -> int:
    """The least roll that hits, from the game's own rule, so that a sheet cannot disagree."""
    hero = Creature("", "", Sheet(hero_class, (), level))
    foe = Creature("", "", monster=replace(tables.monsters()[0], ac=ac))
    return combat.needs(Expedition((hero, foe)), 0, 1)


def _difficulty(party: Party, guests: tuple[Fighter, ...]) -> Json:
    """The chance that the whole party, rested, wins with and against these fighters."""
    everyone = line_up(DaughtersState(guests=guests), party)
    chance = chance_of_victory([each.fighter for each in everyone])
    return {"chance": chance, "word": hardness(chance)}


def _spell(each: Spell) -> Json:
    texts = {key: labels.table_text(getattr(each, key)) for key in ("range", "duration", "summary")}
    label = Term("spell", each.name)
    return {
        "name": each.name,
        "label": label,
        "level": each.level,
        "portrait": each.picture,
    } | texts


def _monster(each: Monster) -> Json:
    return {
        "name": each.name,
        "label": Term("name", each.name),
        "portrait": each.portrait,
        "hit_dice": labels.hit_dice(each),
        "armour": labels.armour(each.ac),
        "save": each.save,
        "move": listed(descriptions.rates(each)),
        "attacks": descriptions.attacks(each),
        "special": labels.table_text(each.special),
        "experience": each.experience,
    }
