"""`dice-tower show`: the rule tables."""

import json
from argparse import Namespace

from kiosk.home.spelling import one_of
from kiosk.rules.daughters.checks import SKILLS_BY_ATTRIBUTE


def _skills() -> list[dict[str, object]]:
    return [
        {"name": skill, "attribute": attribute}
        for attribute, skills in SKILLS_BY_ATTRIBUTE.items()
        for skill in skills
    ]


_TABLES = {"skills": _skills}


def main(arguments: Namespace) -> int:
    rows = _TABLES[one_of(arguments.table, _TABLES, "table")]()
    if arguments.json:
        print(json.dumps(rows))
        return 0
    lines = [[key.capitalize() for key in rows[0]], *([*map(str, row.values())] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.ljust, line, widths)).rstrip())
    return 0
