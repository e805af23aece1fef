"""Reading party.toml into a Party."""

from dataclasses import replace
from functools import partial

from kiosk.home.files import dagger_file, spelling
from kiosk.home.files.dagger_file import looks_like, read_portrait
from kiosk.home.files.drawing_text import drawn_portrait
from kiosk.home.files.fields import Fields, name
from kiosk.home.files.foreign import in_english, one_in_any_language
from kiosk.home.files.spelling import MistakeError, nearest, one_of, plain, whole_number
from kiosk.party import (
    HERO_COLOURS,
    MONSTER_PORTRAITS,
    MOST_ENEMIES,
    MOST_ENEMY_HEARTS,
    MOST_GOOD_GUYS,
    Encounter,
    Hero,
    Party,
    with_spare_portraits,
)
from kiosk.rules.dagger.kinds import HeroClass
from kiosk.rules.daughters.abilities import ABILITIES, Ability, Benefit, Per
from kiosk.rules.daughters.checks import SKILLS
from kiosk.rules.daughters.combat import HERO_DIE, HERO_HEARTS, MOST_HEARTS, Fighter, Side

MOST_ENCOUNTERS = 100
MOST_MADE_UP = 24
"""The limit on a family's own skills, and also on their own abilities."""

# Keys that belong only at the top of the file. "class" is left out, since a hero has one too.
_TOP_KEYS = ("hero", "encounter", "ability", "skills", "monster")
_HERO_KEYS = (
    "name", "die", "hearts", "portrait", "drawing", "colour", "color",
    "strength", "weakness", "abilities", "class",
)  # fmt: skip
_MOST_ABILITIES = MOST_MADE_UP + len(ABILITIES)
_FIGHTER_KEYS = ("name", "die", "hearts", "count", "portrait")
_SKILL_KEYS = ("strength", "weakness")
_ENEMY_DIE = 6
_colour = partial(one_in_any_language, choices=HERO_COLOURS, what="colour")


def read_party(data: object, problems: list[str]) -> Party:
    top = Fields(data, (*_TOP_KEYS, "class"), "", problems, _TOP_KEYS)
    classes, monsters = dagger_file.read_classes(top), dagger_file.read_monsters(top)
    abilities = _abilities(top)
    skills = {plain(skill): skill for skill in SKILLS}
    for skill in top.each("skills", name, MOST_MADE_UP):
        skills.setdefault(plain(skill), skill)
    names: set[str] = set()
    heroes = [
        _hero(fields, fields.unique_name(names), abilities, skills, classes)
        for fields in top.tables("hero", _HERO_KEYS, MOST_GOOD_GUYS)
    ]
    names = set()
    encounters = [
        _encounter(fields, fields.unique_name(names))
        for fields in top.tables("encounter", ("name", "enemies", "allies"), MOST_ENCOUNTERS)
    ]
    made_up = tuple(skills.values())[len(SKILLS) :]
    party = Party(
        with_spare_portraits(heroes) or Party().heroes, tuple(encounters), abilities, made_up
    )
    return replace(party, classes=classes, monsters=monsters)


def _abilities(top: Fields) -> tuple[Ability, ...]:
    abilities = list(ABILITIES)
    names = {plain(ability.name) for ability in abilities}
    for fields in top.tables("ability", ("name", "effect", "per"), MOST_MADE_UP):
        title = fields.unique_name(names)
        effect = fields.get("effect", partial(one_of, choices=Benefit, what="effect"), Benefit.HEAL)
        per = fields.get("per", partial(one_of, choices=Per, what="period"), Per.BATTLE)
        abilities.append(Ability(title, Benefit(effect), Per(per)))
    return tuple(abilities)


def _hero(
    fields: Fields,
    title: str,
    abilities: tuple[Ability, ...],
    skills: dict[str, str],
    classes: tuple[HeroClass, ...],
) -> Hero:
    strength, weakness = (fields.get(key, partial(_any_skill, skills), None) for key in _SKILL_KEYS)
    if strength and strength == weakness:
        # Before the box had languages, one of them may have been a skill of the family's own.
        strength, weakness = (fields.get(key, partial(_skill, skills), None) for key in _SKILL_KEYS)
    if strength and strength == weakness:
        fields.note(f'"{strength}" is both the strength and the weakness; change one of them')
    known = [each.name for each in abilities]
    ability = partial(one_in_any_language, choices=known, what="ability")
    dagger_class = fields.get("class", partial(dagger_file.hero_class, own=classes), None)
    portrait = fields.get("portrait", read_portrait, "")
    hero = Hero(
        title,
        fields.get("drawing", drawn_portrait, portrait),
        fields.get("die", spelling.die, HERO_DIE),
        fields.get("hearts", partial(whole_number, allowed=range(1, MOST_HEARTS + 1)), HERO_HEARTS),
        strength,
        weakness,
        tuple(dict.fromkeys(fields.each("abilities", ability, _MOST_ABILITIES, known))),
        dagger_class.name if dagger_class else None,
        fields.get("colour", _colour, fields.get("color", _colour, None)),
    )
    if hero.portrait:
        return hero
    if dagger_class:
        return replace(hero, portrait=dagger_class.portrait, portrait_from="class")
    namesake = dagger_file.namesake(title)
    return replace(hero, portrait=namesake, portrait_from="name" if namesake else "spares")


def _any_skill(skills: dict[str, str], value: object) -> str | None:
    english = in_english(value, "skill", skills.values())
    return _skill(skills, english if english in SKILLS else value)


def _skill(skills: dict[str, str], value: object) -> str | None:
    """A known skill, or a made-up one, which is known from then on. A near miss is a typo."""
    typed = name(value)
    if plain(typed) in ("none", ""):
        return None
    if plain(typed) not in skills and (close := nearest(typed, skills.values(), cutoff=0.8)):
        raise MistakeError(
            f'unknown skill "{typed}"; did you mean "{close}"? '
            f'If you made it up, put skills = ["{typed}"] at the top of the file'
        )
    return skills.setdefault(plain(typed), typed)


def _encounter(fields: Fields, title: str) -> Encounter:
    known = len(fields.problems)
    enemies = _fighters(fields, "enemies", Side.BAD, MOST_ENEMIES)
    if not enemies and len(fields.problems) == known:
        fields.note('has no enemies; add enemies = [{ name = "Goblin", die = "d6" }]')
    allies = _fighters(fields, "allies", Side.GOOD, MOST_GOOD_GUYS - 1)
    return Encounter(title, (*allies, *enemies))


def _fighters(encounter: Fields, key: str, side: Side, most: int) -> list[Fighter]:
    ally = side is Side.GOOD
    allowed_hearts = range(1, (MOST_HEARTS if ally else MOST_ENEMY_HEARTS) + 1)
    fighters = []
    for fields in encounter.tables(key, _FIGHTER_KEYS, most):
        title = fields.name()
        die = fields.get("die", spelling.die, HERO_DIE if ally else _ENEMY_DIE)
        usual_hearts = HERO_HEARTS if ally else 1
        hearts = fields.get("hearts", partial(whole_number, allowed=allowed_hearts), usual_hearts)
        usual = "knight" if ally else MONSTER_PORTRAITS[die]
        portrait = fields.get("portrait", read_portrait, looks_like(title) or usual)
        count = fields.get("count", partial(whole_number, allowed=range(1, most + 1)), 1)
        fighters += [Fighter(title, side, die, hearts, hearts, portrait)] * count
    if len(fighters) > most:
        encounter.note(f"there are {len(fighters)}, and the limit is {most}", key)
    return fighters
