"""`dice-tower show`: the rule tables, and the adventures with their pictures."""

import json
from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from kiosk.games.dagger.descriptions import ability, attacks, rates
from kiosk.games.dagger.labels import armour
from kiosk.home.files.family import read_family
from kiosk.home.files.spelling import one_of
from kiosk.home.stories.files import printable
from kiosk.home.stories.shelf import FileShelf
from kiosk.language import ENGLISH
from kiosk.messages import listed
from kiosk.rules.dagger import tables
from kiosk.rules.dagger.creatures import HERO_MOVE, experience_for, save_at
from kiosk.rules.dagger.kinds import AC_SUM, TOP_LEVEL, Amount, Attack, HeroClass, Monster, squares
from kiosk.rules.daughters.checks import SKILLS_BY_ATTRIBUTE
from kiosk.screen.story_pictures import story_pictures
from kiosk.shelf import is_own

Row = dict[str, object]
Table = list[tuple[Row, Row]]
"""Each row twice: for --json, and for people to read."""

_LEVELS = range(1, TOP_LEVEL + 1)


def _skills() -> Table:
    rows: list[Row] = [
        {"name": skill, "attribute": attribute}
        for attribute, skills in SKILLS_BY_ATTRIBUTE.items()
        for skill in skills
    ]
    return [(row, row) for row in rows]


def _classes() -> Table:
    return [*map(_class, tables.classes())]


def _level(n: int) -> Row:
    return {"level": n, "experience": experience_for(n), "hit dice": Amount(n), "save": save_at(n)}


def _class(each: HeroClass) -> tuple[Row, Row]:
    titles = [title for title, _ in each.titles]
    return {
        "name": each.name.capitalize(),
        "titles": titles,
        "ac": each.ac,
        "ascending_ac": AC_SUM - each.ac,
        "squares": squares(HERO_MOVE),
        "to_hit": each.to_hit,
        "saves": [*map(save_at, _LEVELS)],
        "experience": [*map(experience_for, _LEVELS)],
        "equipment": each.equipment,
        "power": ENGLISH.say(ability(each)),
    }, {
        "name": each.name.capitalize() + "".join(f" ({title})" for title in titles),
        "armour": ENGLISH.say(armour(each.ac)),
        "to hit by level": " ".join(map(str, each.to_hit)),
        "equipment": ", ".join(each.equipment),
        "power": ENGLISH.say(ability(each)),
    }


def _spells() -> Table:
    keys = ("name", "level", "range", "duration", "summary")
    rows: list[Row] = [{key: getattr(each, key) for key in keys} for each in tables.spells()]
    return [(row, row) for row in rows]


def _monster(each: Monster) -> tuple[Row, Row]:
    return {
        "name": each.name,
        "hit_dice": str(each.hit_dice),
        "ac": each.ac,
        "ascending_ac": AC_SUM - each.ac,
        "move": each.move,
        "squares": squares(each.move),
        "flying": each.flying or None,
        "swimming": each.swimming or None,
        "save": each.save,
        "attacks": [*map(_attack, each.attacks)],
        "special": each.special or None,
        "ages": {age.name: age.points for age in each.ages} or None,
        "experience": each.experience,
    }, {
        "name": each.name,
        "hit dice": each.hit_dice,
        "armour": ENGLISH.say(armour(each.ac)),
        "save": each.save,
        "move": ENGLISH.say(listed(rates(each))),
        "attacks": ENGLISH.say(attacks(each)),
        "special": each.special,
    }


def _attack(each: Attack) -> Row:
    return {
        "name": each.name,
        "damage": str(each.damage) if each.damage else None,
        "breath": each.breath or None,
        "inflicts": each.inflicts,
        "save_modifier": each.save_modifier,
    }


def _adventures(home: Path) -> Table:
    shelf = FileShelf(home, read_family(home, {}).party)
    stories = ((id, shelf.story(id)) for id in shelf.ids())
    rows: list[Row] = [
        {
            "name": story.title,
            "passages": len(story.passages),
            "endings": len(story.endings()),
            "file": None if is_own(id) else printable(shelf.paths[id].name),
        }
        for id, story in stories
        if story
    ]
    return [(row, row | {"file": row["file"] or ""}) for row in rows]


_TABLES: dict[str, Callable[[Path], Table]] = {
    "skills": lambda _: _skills(),
    "classes": lambda _: _classes(),
    "spells": lambda _: _spells(),
    "monsters": lambda _: [*map(_monster, tables.monsters())],
    "adventures": _adventures,
    "pictures": lambda _: [({"name": tag}, {"name": tag}) for tag in story_pictures()],
}


def main(arguments: Namespace) -> int:
    table = one_of(arguments.table, _TABLES, "table")
    exact, rows = zip(*_TABLES[table](arguments.home), strict=True)
    if arguments.json:
        print(json.dumps(exact))
        return 0
    _print(rows)
    if table == "classes":
        print()
        _print([*map(_level, _LEVELS)])
    return 0


def _print(rows: Sequence[Row]) -> None:
    lines = [[key.capitalize() for key in rows[0]], *([*map(str, row.values())] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.ljust, line, widths)).rstrip())
