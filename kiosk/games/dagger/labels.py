"""What things are called and pictured as, wherever they turn up."""

from typing import NamedTuple

from kiosk.games.naming import called
from kiosk.messages import Message, OrAloud, OrShorter, Term, Text, Titled, msg, plural
from kiosk.rules.dagger.creatures import Creature
from kiosk.rules.dagger.events import Deed
from kiosk.rules.dagger.kinds import AC_SUM, Attack, Condition, HeroClass, Monster, Spell
from kiosk.rules.dagger.progress import BED_REST, NIGHTS_REST


class Attempt(NamedTuple):
    label: Message
    picture: str
    result: Message
    passed: Message
    failed: Message


DEEDS = {
    Deed.DOOR: Attempt(
        msg("Stuck door"),
        "door",
        msg("{name} tries the door: {result}, needs {faces}."),
        msg("It opens!"),
        msg("It is still stuck."),
    ),
    Deed.LISTEN: Attempt(
        msg("Listen"),
        "ear",
        msg("{name} listens: {result}, needs {faces}."),
        msg("Any sound is heard."),
        msg("Nothing is heard."),
    ),
    Deed.SEARCH: Attempt(
        msg("Search"),
        "lens",
        msg("{name} searches: {result}, needs {faces}."),
        msg("What is hidden is found."),
        msg("Nothing turns up."),
    ),
    Deed.SECRET_DOOR: Attempt(
        msg("Secret doors"),
        "bricks",
        msg("{name} looks for secret doors: {result}, needs {faces}."),
        msg("Any here is found."),
        msg("None turns up."),
    ),
    Deed.SNEAK: Attempt(
        msg("Sneak"),
        "hide",
        msg("{name} sneaks: {result}, needs {faces}."),
        msg("Nobody notices."),
        msg("Somebody notices."),
    ),
    Deed.ACTION: Attempt(
        msg("Action check"),
        "dash",
        msg("{name} has a go: {result}, needs {faces}."),
        msg("It works!"),
        msg("It does not work."),
    ),
}
CONDITIONS: dict[str, Text] = {
    Condition.ASLEEP: msg("asleep"),
    Condition.HELD: msg("held"),
    Condition.WEBBED: msg("webbed"),
    Condition.CHARMED: msg("charmed"),
    Condition.POISONED: msg("poisoned"),
    Condition.STONE: msg("petrified"),
    Condition.CURSED: msg("cursed"),
    Condition.INVISIBLE: msg("invisible"),
    Condition.FLYING: msg("flying"),
    Condition.ALERT: OrShorter(msg("finding the invisible"), msg("alert")),
}
MARKS = {**CONDITIONS, Condition.ALERT: msg("alert"), "dead": msg("dead")}
RESTS = {NIGHTS_REST: msg("Night's rest"), BED_REST: msg("Bed rest")}
_SHORT_NAMES = {
    "Centipede": msg("Centipede"),
    "Elemental": msg("Elemental"),
    "Warrior Princess": msg("Princess"),
}
_THREATS = {Condition.STONE: "look", Condition.CHARMED: "charisma"}


def attack_picture(how: Attack) -> str:
    if how.damage:
        return "sword"
    if how.breath:
        return "spell_fire_ball"
    return _THREATS.get(how.inflicts, "pow") if how.inflicts else "pow"


def briefly(who: Creature) -> Text:
    """A name that may be shortened to fit, for where the portrait and number are beside it."""
    name = called(who)
    short = next((each for end, each in _SHORT_NAMES.items() if end in who.name), None)
    return name if who.in_file or not short else OrShorter(name, short)


def attack_name(id: str) -> Text:
    return Term("attack", id)


def class_name(kind: HeroClass) -> Text:
    return Term("class", kind.name)


def class_item(kind: HeroClass) -> tuple[str, Text, str]:
    return kind.name, Titled(class_name(kind)), kind.portrait


def monster_name(monster: Monster) -> Text:
    return Term("name", monster.called)


def spell_name(spell: Spell, caster: Creature) -> Text:
    own = dict(caster.sheet.hero_class.spell_names) if caster.sheet else {}
    return own.get(spell.name) or Term("spell", spell.name)


def thing(id: str) -> Text:
    return Term("thing", id)


def table_text(text: str) -> Text:
    """A power, a range, a duration, or a line about a spell or a monster."""
    return Term("text", text)


def armour(ac: int) -> Text:
    written = msg("AC {ac} [{ascending}]", ac=ac, ascending=AC_SUM - ac)
    return OrAloud(written, msg("armour class {ac}", ac=ac))


def hit_dice(monster: Monster) -> Text:
    points = monster.hit_dice.points
    return msg("{points} hp", points=str(points)) if points else str(monster.hit_dice)


def needs(faces: Text | int) -> Text:
    return msg("needs {faces}", faces=faces)


def low_faces(highest: int) -> Text:
    if highest <= 2:
        return "1" if highest == 1 else msg("1 or 2")
    return msg("1 to {highest}", highest=highest)


def potions(count: int) -> Text:
    return plural("{count} potion", "{count} potions", count)


def how_long(minutes: int) -> Text:
    if minutes % 60:
        return plural("{count} minute", "{count} minutes", minutes)
    return plural("{count} hour", "{count} hours", minutes // 60)
