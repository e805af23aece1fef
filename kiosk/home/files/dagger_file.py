"""A family's own Dagger classes and monsters, in party.toml."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from kiosk.home.files.fields import Fields, name, text
from kiosk.home.files.foreign import in_english, one_in_any_language
from kiosk.home.files.spelling import MistakeError, one_of, plain, quoted, whole_number, yes_or_no
from kiosk.party import PORTRAITS
from kiosk.rules.dagger import tables
from kiosk.rules.dagger.kinds import (
    AC_SUM,
    Amount,
    Attack,
    Condition,
    HeroClass,
    HitDice,
    Monster,
    usual_save,
)
from kiosk.rules.dagger.referee import HALVED_DICE
from kiosk.rules.dice import DICE

T = TypeVar("T")
MOST_CLASSES, MOST_MONSTERS, MOST_ATTACKS, MOST_EQUIPMENT = 24, 60, 6, 12
MOST_DICE, MOST_PLUS = 20, 99

_CLASS_KEYS = ("name", "based_on", "portrait", "power", "weapon", "focus", "equipment", "spells")
_MONSTER_KEYS = (
    "name", "hit_dice", "ac", "ascending_ac", "save", "move", "flying", "swimming",
    "damage", "attacks", "special", "portrait", "keen", "immune",
)  # fmt: skip
_ATTACK_KEYS = ("name", "damage", "breath", "inflicts", "save_modifier", "area")
HARMS = ("asleep", "held", "webbed", "charmed", "poisoned", "stone", "cursed")
_ACS = range(-10, 10)
_USUAL_AC, _USUAL_MOVE = 7, 12
_STRIKE = "Strike"
_THE_BOOK_TOO = ", and one that the rule book does not use"


def read_classes(top: Fields) -> tuple[HeroClass, ...]:
    found: list[HeroClass] = []
    for fields in top.tables("class", _CLASS_KEYS, MOST_CLASSES):
        taken = {plain(each.name) for each in (*tables.titled_classes(), *found)}
        title = fields.unique_name(taken, _THE_BOOK_TOO)
        base = fields.get("based_on", partial(hero_class, own=()), None)
        if not fields.has("based_on"):
            fields.note('is missing; add a line such as based_on = "elf"', "based_on")
        found.append(_renamed(fields, title, base or tables.titled_classes()[1], known=bool(base)))
    return tuple(found)


def hero_class(value: object, own: tuple[HeroClass, ...]) -> HeroClass:
    classes = {each.name: each for each in (*tables.titled_classes(), *own)}
    return classes[one_in_any_language(value, classes, "class")]


def read_monsters(top: Fields) -> tuple[Monster, ...]:
    names: set[str] = set()
    found = []
    for fields in top.tables("monster", _MONSTER_KEYS, MOST_MONSTERS):
        names |= {plain(each) for m in tables.monsters() for each in (m.name, m.called)}
        found.append(_monster(fields, fields.unique_name(names, _THE_BOOK_TOO)))
    return tuple(found)


def _renamed(fields: Fields, title: str, base: HeroClass, *, known: bool) -> HeroClass:
    """A copy of `base` with new names and the same numbers, so that no hero is stronger."""
    weapon = fields.get("weapon", name, base.weapon)
    focus = fields.get("focus", name, base.focus)
    spells = [each.name for each in tables.spells()]
    spell_names = {
        spell: called
        for table in fields.tables("spells", spells, len(spells), keys_are="spell")
        for spell in spells
        if (called := table.get(spell, name, ""))
    }
    for key in ("focus", "spells"):
        if known and not base.spells and fields.has(key):
            fields.note(f'a {base.name} casts no spells; use based_on = "elf" or "wizard"', key)
    usual = [{base.weapon: weapon, base.focus: focus}.get(each, each) for each in base.equipment]
    equipment = fields.each("equipment", name, MOST_EQUIPMENT) or usual
    return replace(
        base,
        name=title,
        portrait=fields.get("portrait", read_portrait, base.portrait),
        power=fields.get("power", text, base.power),
        weapon=weapon,
        focus=focus,
        equipment=tuple(dict.fromkeys(filter(None, (*equipment, weapon, focus)))),
        titles=(),
        spell_names=tuple(spell_names.items()),
    )


def _monster(fields: Fields, title: str) -> Monster:
    hit_dice = fields.get("hit_dice", _hit_dice, HitDice(1))
    ac = fields.get("ac", _number(_ACS), None)
    twin = fields.get("ascending_ac", _number(range(AC_SUM - _ACS[-1], AC_SUM - _ACS[0] + 1)), None)
    if ac is None:
        ac = _USUAL_AC if twin is None else AC_SUM - twin
    elif twin is not None and twin != AC_SUM - ac:
        fields.note(f"ac {ac} is ascending {AC_SUM - ac}, not {twin}; keep one", "ascending_ac")
    names = {plain(_STRIKE)} if fields.has("damage") else set()
    attacks = [
        _attack(each, names) for each in fields.tables("attacks", _ATTACK_KEYS, MOST_ATTACKS)
    ]
    if fields.has("damage") or not attacks:
        attacks.insert(0, Attack(_STRIKE, fields.get("damage", _amount, Amount(1))))
    rate = _number(range(61))
    element = partial(one_of, choices=("fire", "lightning", "cold"), what="element")
    return Monster(
        title,
        title,
        fields.get("portrait", read_portrait, looks_like(title) or "troll"),
        hit_dice,
        ac,
        fields.get("save", _number(range(2, 21)), usual_save(hit_dice.count)),
        fields.get("move", rate, _USUAL_MOVE),
        tuple(attacks),
        fields.get("flying", rate, 0),
        fields.get("swimming", rate, 0),
        fields.get("special", text, ""),
        fields.get("keen", yes_or_no, False),
        tuple(fields.each("immune", element, 3)),
    )


def _attack(fields: Fields, names: set[str]) -> Attack:
    title = fields.unique_name(names)
    harm = fields.get(
        "inflicts", partial(one_in_any_language, choices=HARMS, what="condition"), None
    )
    breath = fields.get("breath", _number(range(1, 7)), 0)
    area = fields.get("area", yes_or_no, bool(breath))
    plain_blow = not (harm or breath or area or fields.has("save_modifier"))
    damage = fields.get("damage", _amount, Amount(1) if plain_blow else None)
    if damage and (breath or area):
        fields.note(
            "is for a blow at one target; leave it out, or leave out breath and area", "damage"
        )
    modifier = fields.get("save_modifier", _number(range(-10, 11)), 0)
    return Attack(title, damage, Condition(harm) if harm else None, modifier, breath, area)


def _hit_dice(value: object) -> HitDice:
    found = _parsed(value, HitDice.parse, _hit_dice_fit)
    if found:
        return found
    raise MistakeError(
        f'{quoted(value)} will not do; write 1 to {MOST_DICE} hit dice, as in 3, "3+1", "1-1", '
        '"4-7" or "1d2 hp"'
    )


def _amount(value: object) -> Amount:
    if found := _parsed(value, Amount.parse, _fits):
        return found
    raise MistakeError(
        f"{quoted(value)} will not do; write a number from 1 to {MOST_PLUS}, or up to {MOST_DICE} "
        'dice from d2 to d20, as in "1d6" or "2d8+1"'
    )


def _hit_dice_fit(dice: HitDice) -> bool:
    return (
        dice.most <= MOST_DICE
        and bool(dice.points or dice.count)
        and _fits(dice.points or Amount(dice.count, plus=dice.plus))
    )


def _fits(amount: Amount) -> bool:
    something = amount.count or amount.plus > 0
    small = amount.count <= MOST_DICE and abs(amount.plus) <= MOST_PLUS
    return bool(something) and small and amount.die in (*DICE, *HALVED_DICE)


def _parsed(value: object, parse: Callable[[str], T], fits: Callable[[T], bool]) -> T | None:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    typed = unicodedata.normalize("NFKC", quoted(value).strip('"')).lower()
    try:
        # A word processor turns a hyphen into a dash.
        found = parse(re.sub(r"\s", "", re.sub("[\u2010-\u2015\u2212]", "-", typed)))
    except ValueError:
        return None
    return found if fits(found) else None


def _number(allowed: range) -> Callable[[object], int]:
    return partial(whole_number, allowed=allowed)


def read_portrait(value: object) -> str:
    return one_in_any_language(value, PORTRAITS, "portrait")


def namesake(name: str) -> str:
    """The portrait that has this name, if there is one."""
    return next((each for each in PORTRAITS if plain(each) == plain(name)), "")


def looks_like(monster: str) -> str:
    """Its namesake in any language."""
    return namesake(str(in_english(monster, "portrait", PORTRAITS)))
