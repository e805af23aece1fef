"""A passage in sentences: the story's own words, what they did, and what to press."""

from itertools import chain, repeat

from kiosk.games.adventure.place import Place
from kiosk.games.naming import called
from kiosk.games.words import hearts_left
from kiosk.messages import Joined, Message, Text, listed, msg, sentences, unspoken
from kiosk.shelf import is_own, worded
from kiosk.story import HERO, Effect

_EFFECTS = {
    Effect.HEAL: msg("Everyone gets a heart back."),
    Effect.SLEEP: msg("Everyone has a good night's sleep."),
}


def with_hero(words: str, place: Place) -> Text:
    if HERO not in words:
        return worded(place.mark.story, words)
    name = called(place.whose_turn[0].fighter)
    if is_own(place.mark.story):
        return Message(words, context=place.mark.story).given(hero=name)
    parts = chain.from_iterable(zip(words.split(HERO), repeat(name)))
    return Joined(tuple(parts)[:-1], "")


def told(place: Place) -> Text:
    """The passage's words and what they did, or else what the latest press did for a hero."""
    fighters = {each.fighter.id: each.fighter for each in place.players}
    helped, passage = place.state.helped, place.passage
    if helped and (hero := fighters.get(helped.hero)):
        if friend := fighters.get(helped.cheered_by or ""):
            return msg("{friend} cheers {name} on!", friend=called(friend), name=called(hero))
        return sentences(msg("{name} has a snack.", name=called(hero)), hearts_left(hero))
    words = with_hero(passage.words, place)
    if place.mark.woke:
        return sentences(msg("You wake up, rested. You have been here before!"), words)
    things = (worded(place.mark.story, each) for each in dict.fromkeys(place.mark.bag))
    return sentences(
        words,
        *(
            _EFFECTS.get(each) or hearts_left(place.whose_turn[0].fighter)
            for each in passage.effects
        ),
        msg("In your bag: {things}.", things=listed(things))
        if passage.gets and place.mark.bag
        else "",
    )


def choosing(place: Place, choices: tuple[Text, ...]) -> Text:
    who: Text = msg("{name} chooses.", name=called(place.whose_turn[0].fighter))
    if HERO in place.passage.words:
        who = unspoken(who)
    if len(choices) == 2:
        both = msg("The sun button: {left}. The moon button: {right}.")
        return sentences(who, both.given(left=choices[0], right=choices[1]))
    at = place.state.steps % len(choices)
    pointed_at = msg("{number}: {choice}.", number=at + 1, choice=choices[at])
    if place.state.steps:
        return pointed_at
    how = msg("The moon button shows the next, and the sun button takes it.")
    return sentences(who, how, pointed_at)
