"""What a passage's @ lines mean."""

import re
from dataclasses import replace

from kiosk.games.daughters.battle.roster import guest
from kiosk.home.files.foreign import in_english, one_in_any_language
from kiosk.home.files.spelling import MistakeError, quoted, unknown, whole_number
from kiosk.home.stories.names import loose
from kiosk.party import MONSTER_PORTRAITS, MOST_ENEMIES, Party
from kiosk.rules.daughters.checks import SKILLS
from kiosk.rules.daughters.combat import Fighter, Side
from kiosk.story import Effect, Fight, Passage

_EFFECTS = {each.name.lower(): each for each in Effect}
_EXAMPLES = {"check": "Athletics", "fight": "2 goblin", "get": "key", "lose": "key", "need": "key"}
_WORDS = (*_EXAMPLES, *_EFFECTS, "random")
_IN_A_SENTENCE = re.compile(rf"(?<!\w)@({'|'.join(_WORDS)})\b", re.IGNORECASE)
_MONSTERS = {name: guest(Side.BAD, die) for die, name in MONSTER_PORTRAITS.items()}
_PLURALS = {f"{name}s": name for name in _MONSTERS} | {"wolves": "wolf"}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNTS = {"a": 1, "an": 1, "the": 1} | {word: n for n, word in enumerate(_NUMBERS, 1)}
_HOW_MANY = re.compile(rf"(?:(\d++)\s*+[x×]?+|(some|{'|'.join(_COUNTS)})\s)?(.*)", re.I | re.A)
_ARTICLE = re.compile(r"^(an?|the|some) (?=.)")
_QUOTES = "\"'“”‘’„ "
MOST_THINGS = 100
FOODS = (
    *("food", "potion", "snack", "apple", "banana", "berry", "biscuit", "bread", "cake", "carrot"),
    *("cheese", "cherry", "chocolate", "cookie", "honey", "pie", "pizza", "sandwich", "soup"),
)


def is_food(thing: str) -> bool:
    """By its last word, singular or plural. Other languages have only food and potion."""
    if any(in_english(word, "food", FOODS) != word for word in thing.split()):
        return True
    last = thing.rpartition(" ")[2]
    return any(last in (food, f"{food}s", f"{food}es", f"{food[:-1]}ies") for food in FOODS)


def refuse_hidden_command(words: str) -> None:
    if match := _IN_A_SENTENCE.search(words):
        raise MistakeError(f"{quoted(match[0])} is in the middle of a line; give it its own")


class Commands:
    """For one story, in which a thing keeps the spelling that it first had."""

    def __init__(self, party: Party) -> None:
        self._skills = (*SKILLS, *party.made_up_skills)
        self._encounters = {loose(each.name): each for each in party.encounters}
        self._things: dict[str, str] = {}

    def applied(self, passage: Passage, typed: str, rest: str) -> Passage:
        word, rest = typed.lower(), rest.strip(_QUOTES)
        if word not in _WORDS:
            raise unknown("word", f"@{typed}", (f"@{each}" for each in _WORDS))
        refuse_hidden_command(rest)
        if word in _EXAMPLES and not rest:
            raise MistakeError(f'"@{word}" needs more, such as "@{word} {_EXAMPLES[word]}"')
        if word not in _EXAMPLES and rest:
            raise MistakeError(f'"@{word}" stands alone on its line; take out {quoted(rest)}')
        if word in ("check", "fight", "random") and (passage.rolls or passage.random):
            raise MistakeError("has more than one @check, @fight or @random; split it in two")
        match word:
            case "check":
                return replace(passage, check=one_in_any_language(rest, self._skills, "skill"))
            case "fight":
                return replace(passage, fight=self._fight(rest))
            case "random":
                return replace(passage, random=True)
            case "get":
                return replace(passage, gets=(*passage.gets, *self._named(rest)))
            case "lose":
                return replace(passage, loses=(*passage.loses, *self._named(rest)))
            case "need":
                return replace(passage, needs=(*passage.needs, *self._named(rest)))
        return replace(passage, effects=(*passage.effects, _EFFECTS[word]))

    def _named(self, things: str) -> list[str]:
        names = (" ".join(each.split()) for each in things.lower().replace("_", " ").split(","))
        names = (_ARTICLE.sub("", each.strip(_QUOTES)) for each in names)
        found = [self._things.setdefault(loose(name), name) for name in names if name]
        if len(self._things) > MOST_THINGS:
            raise MistakeError(f"a story can have {MOST_THINGS} different things at most")
        return found

    def _fight(self, text: str) -> Fight:
        whole = loose(text) in self._encounters
        fighters: list[Fighter] = []
        some = None
        for part in [text] if whole else re.split(r"(?i)[,+&]|\band\b", text):
            if encounter := self._encounters.get(loose(part)):
                fighters += encounter.fighters
            elif part.strip():
                count, monster = self._monsters(part.strip())
                if count is None and some:
                    raise MistakeError('a fight can have "some" of only one monster')
                some = monster if count is None else some
                fighters += [monster] * (count or 0)
            if sum(each.side is Side.BAD for each in fighters) + bool(some) > MOST_ENEMIES:
                raise MistakeError(f"a fight can have {MOST_ENEMIES} monsters at most")
        if not (some or any(each.side is Side.BAD for each in fighters)):
            raise MistakeError(f"{quoted(text)} has nobody to fight")
        # A monster needs a number only to tell it from others of its kind.
        lone = (each for each in fighters if each.number and fighters.count(each) == 1)
        plainly = {each: replace(each, number=0) for each in lone}
        return Fight(tuple(plainly.get(each, each) for each in fighters), some)

    def _monsters(self, text: str) -> tuple[int | None, Fighter]:
        """How many, or None for "some", and of what."""
        match = _HOW_MANY.match(text)
        assert match, "every part is optional"
        digits, word = match[1], (match[2] or "one").lower()
        name = loose(str(in_english(match[3], "monster", (*_MONSTERS, *_PLURALS))))
        monster = _MONSTERS.get(_PLURALS.get(name, name))
        if monster is None:
            encounters = (each.name for each in self._encounters.values())
            raise unknown("monster", match[3].strip(), (*_MONSTERS, *encounters))
        count = whole_number(digits, range(1, MOST_ENEMIES + 1)) if digits else _COUNTS.get(word)
        return count, monster
