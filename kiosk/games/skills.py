"""Choosing a skill, in Roll and in Battle."""

from collections.abc import Callable
from functools import partial

from kiosk.games.game import Item, Menu, Outcome, S, Table, submenu
from kiosk.party import Party
from kiosk.rules.daughters.checks import SKILLS_BY_ATTRIBUTE

ANY_SKILL = "Something else"


def skill_menu(
    party: Party,
    strength: str | None,
    weakness: str | None,
    check: Callable[[str, Table], Outcome[S]],
) -> Menu[S]:
    def group(label: str, picture: str, skills: tuple[str, ...]) -> Item[S]:
        pictures = {strength: "advantage", weakness: "disadvantage"}
        items = (Item(each, pictures.get(each, picture), partial(check, each)) for each in skills)
        return submenu(label, picture, items)

    groups = [group(name, name.lower(), skills) for name, skills in SKILLS_BY_ATTRIBUTE.items()]
    return Menu((*groups, group("Made up", "star", (*party.made_up_skills, ANY_SKILL))))
