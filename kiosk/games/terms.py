"""The shared ids that players see, listed for translation. A game may have a terms.py too."""

from collections.abc import Iterator

from kiosk.games.skills import ANY_SKILL
from kiosk.messages import Term
from kiosk.party import MONSTER_PORTRAITS, MOON, SUN, VISITORS_PORTRAITS
from kiosk.rules.daughters.abilities import ABILITIES
from kiosk.rules.daughters.checks import SKILLS, SKILLS_BY_ATTRIBUTE


def terms() -> Iterator[Term]:
    faces = (each.capitalize() for each in (*MONSTER_PORTRAITS.values(), *VISITORS_PORTRAITS))
    for kind, ids in (
        ("name", (SUN.name, MOON.name, "Monster", "Beast", "Ally", *faces)),
        ("skill", (*SKILLS_BY_ATTRIBUTE, *SKILLS, ANY_SKILL)),
        ("ability", (each.name for each in ABILITIES)),
        # These two are never shown. They let a story's @ lines be in the family's language.
        ("monsters", ("spiders", "goblins", "skeletons", "wolves", "trolls", "dragons")),
        ("food", ("food", "potion")),
        ("purpose", ("roll", "initiative", "attack", "defend", "skill", "tens", "ones")),
    ):
        yield from (Term(kind, each) for each in ids)
