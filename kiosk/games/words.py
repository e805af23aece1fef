"""Sentences that the games share."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kiosk.games.naming import Named, called
from kiosk.messages import Message, OrAloud, Term, Text, listed, msg, plural, sentences, unspoken
from kiosk.panel import Button
from kiosk.rules.daughters.checks import Band
from kiosk.rules.daughters.combat import Fighter
from kiosk.rules.dice import Favour, Reason, Roll, combine, only_armed

FAVOURS = {
    Favour.ADVANTAGE: msg("advantage"),
    Favour.DISADVANTAGE: msg("disadvantage"),
    None: msg("a plain roll"),
}
_BECAUSE = {
    Reason.UP: msg("the table's advantage"),
    Reason.STRENGTH: msg("a strength"),
    Reason.HIDDEN: msg("from hiding"),
    Reason.INSPIRED: msg("cheered on"),
    Reason.HELPLESS: msg("a helpless target"),
    Reason.DOWN: msg("the table's disadvantage"),
    Reason.WEAKNESS: msg("a weakness"),
    Reason.NEAR: msg("too near"),
    Reason.FAR: msg("too far"),
    Reason.UNSEEN: msg("a hidden target"),
    Reason.POISONED: msg("poison"),
}
BUTTONS = {Button.SUN: msg("the sun button"), Button.MOON: msg("the moon button")}
BANDS = {
    Band.CATASTROPHE: msg("Catastrophe."),
    Band.BAD: msg("Bad."),
    Band.NOT_VERY_GOOD: msg("Not very good."),
    Band.PRETTY_GOOD: msg("Pretty good."),
    Band.VERY_GOOD: msg("Very good."),
    Band.SPECTACULAR: msg("Spectacular."),
}

# For each purpose of a roll: plain, with reasons that cancel out, and with a die dropped.
_ROLLS = {
    "initiative": (
        msg("{name} rolls {face} for initiative."),
        msg("{name} rolls {face} for initiative with {favour}."),
        msg("{name} rolls {face} for initiative with {favour}, dropping {dropped}."),
    ),
    "attack": (
        msg("{name} rolls {face} to attack."),
        msg("{name} rolls {face} to attack with {favour}."),
        msg("{name} rolls {face} to attack with {favour}, dropping {dropped}."),
    ),
    "defend": (
        msg("{name} rolls {face} to defend."),
        msg("{name} rolls {face} to defend with {favour}."),
        msg("{name} rolls {face} to defend with {favour}, dropping {dropped}."),
    ),
    "skill": (
        msg("{name} rolls {face} for {skill}."),
        msg("{name} rolls {face} for {skill} with {favour}."),
        msg("{name} rolls {face} for {skill} with {favour}, dropping {dropped}."),
    ),
}
_ARMED_FOR = {
    "attack": msg("{name} has {favour} on the next attack."),
    "defend": msg("{name} has {favour} on the next defence."),
}
_FACES = (
    msg("{face}"),
    msg("{face} with {favour}"),
    msg("{face} with {favour}, dropping {dropped}"),
)


class WaysToWin(NamedTuple):
    """The ways to say who won an opposed roll. With real dice the box has no numbers to tell."""

    plain: Message
    tie: Message
    scored: Message
    scored_tie: Message
    aloud: Message


HITS = WaysToWin(
    msg("{winner} hits."),
    msg("{winner} hits on a tie."),
    msg("{winner} hits, {high} to {low}."),
    msg("{winner} hits on a tie, {high} to {low}."),
    msg("{winner} hits!"),
)
PARRIES = WaysToWin(
    msg("{winner} blocks."),
    msg("{winner} blocks on a tie."),
    msg("{winner} blocks, {high} to {low}."),
    msg("{winner} blocks on a tie, {high} to {low}."),
    msg("{winner} blocks!"),
)


def die_name(sides: int) -> Text:
    return msg("d{sides}", sides=sides)


def count_hearts(hearts: int) -> Text:
    return plural("{count} heart", "{count} hearts", hearts)


def introduced(fighter: Fighter) -> Text:
    one = plural("{name} ({die}, {count} heart)", "{name} ({die}, {count} hearts)", fighter.hearts)
    name = called(fighter)
    return OrAloud(one.given(name=name, die=die_name(fighter.die)), name)


def hearts_left(fighter: Fighter) -> Text:
    name = called(fighter)
    if not fighter.hearts:
        return msg("{name} is snoozing.", name=name)
    return plural(
        "{name} has {count} heart.", "{name} has {count} hearts.", fighter.hearts, name=name
    )


def after_a_hit(fighter: Fighter) -> Text:
    """The hearts are there to see, so the voice tells only of the last."""
    return unspoken(hearts_left(fighter)) if fighter.hearts else hearts_left(fighter)


def called_out(number: int) -> Text:
    return msg("{number}!", number=number)


def now_attacks(who: Named) -> Text:
    return msg("Now {name} attacks.", name=called(who))


def the_order(people: Iterable[tuple[Fighter, int | None]]) -> Text:
    """The turn order in a sentence, with each initiative roll that is not None."""
    names = (
        called(who) if roll is None else msg("{name} ({roll})", name=called(who), roll=roll)
        for who, roll in people
    )
    return OrAloud(msg("The order is {names}.", names=listed(names)), msg("The fight begins!"))


def favoured(reasons: tuple[Reason, ...]) -> Text:
    """Advantage, disadvantage or neither, with the reasons unless it was only armed."""
    favour = FAVOURS[combine(reasons)]
    if only_armed(reasons):
        return favour
    why = listed(map(_BECAUSE.__getitem__, reasons))
    return OrAloud(msg("{favour} ({reasons})", favour=favour, reasons=why), favour)


def armed_for(who: Named, why: str) -> Message:
    """A view's `armed`, for a roll with this purpose."""
    sentence = _ARMED_FOR.get(why) or msg("{name} has {favour} on the next roll.")
    return sentence.given(name=called(who))


def rolled(roll: Roll) -> Text:
    """A roll's number in words, with what helped or hindered."""
    return OrAloud(_form_for(roll, _FACES), str(roll.kept))


def who_rolled(who: Fighter, roll: Roll) -> Text:
    sentence = _form_for(roll, _ROLLS[roll.why])
    sentence = sentence.given(name=called(who), skill=Term("skill", roll.skill or ""))
    return OrAloud(sentence, called_out(roll.kept))


def contest(
    ways: WaysToWin, pair: Sequence[Fighter], won: int, tie: bool, rolls: tuple[Roll, ...]
) -> Text:
    """Says who won. `rolls` are in the same order as `pair`, and `won` is the winner's index."""
    names = {"winner": called(pair[won]), "loser": called(pair[1 - won])}
    aloud = ways.aloud.given(**names)
    if not rolls:
        return OrAloud((ways.tie if tie else ways.plain).given(**names), aloud)
    low, high = sorted(roll.kept for roll in rolls)
    result = (ways.scored_tie if tie else ways.scored).given(high=high, low=low, **names)
    return OrAloud(sentences(result, *map(_what_they_had, pair, rolls)), aloud)


def _what_they_had(who: Fighter, roll: Roll) -> Text:
    if not roll.reasons:
        return ""
    name, favour = called(who), favoured(roll.reasons)
    if roll.dropped:
        had = msg("{name} had {favour} and dropped {dropped}.", dropped=roll.dropped)
        return had.given(name=name, favour=favour)
    return msg("{name} had {favour}.", name=name, favour=favour)


def _form_for(roll: Roll, forms: tuple[Message, Message, Message]) -> Message:
    plain, cancelled, dropping = forms
    if not roll.reasons:
        return plain.given(face=roll.kept)
    if not roll.dropped:
        return cancelled.given(face=roll.kept, favour=favoured(roll.reasons))
    return dropping.given(face=roll.kept, favour=favoured(roll.reasons), dropped=roll.dropped)
