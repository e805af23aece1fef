"""A battle in sentences."""

from kiosk.games.daughters.state import BattleEvent
from kiosk.games.naming import called
from kiosk.games.words import (
    BANDS,
    HITS,
    PARRIES,
    WaysToWin,
    after_a_hit,
    contest,
    favoured,
    hearts_left,
    now_attacks,
    who_rolled,
)
from kiosk.messages import OrAloud, Term, Text, msg, sentences
from kiosk.rules.daughters.battle import ATTACKS, DASH_STUDS, MOVE_STUDS, Action, Battle
from kiosk.rules.daughters.checks import band
from kiosk.rules.daughters.combat import Fighter, Side
from kiosk.rules.daughters.contests import Contest

# What is rolled next: plainly, and with advantage or disadvantage.
_OFFERS = {
    Action.MELEE: (
        msg("Next, {actor} attacks {other}."),
        msg("Next, {actor} attacks {other} with {favour}."),
    ),
    Action.RANGED: (
        msg("Next, {actor} shoots at {other}."),
        msg("Next, {actor} shoots at {other} with {favour}."),
    ),
    Action.SPELL: (
        msg("Next, {actor} casts a spell at {other}."),
        msg("Next, {actor} casts a spell at {other} with {favour}."),
    ),
    Action.LOOK: (
        msg("Next, {actor} looks for {other}, then attacks."),
        msg("Next, {actor} looks for {other}, then attacks with {favour}."),
    ),
    Action.HIDE: (
        msg("Next, {actor} needs {needs} to hide."),
        msg("Next, {actor} needs {needs} to hide with {favour}."),
    ),
    Action.SNEAK: (
        msg("Next, {actor} hides from {other}."),
        msg("Next, {actor} hides from {other} with {favour}."),
    ),
    Action.MEDICINE: (
        msg("Next, {actor} needs {needs} to wake {other}."),
        msg("Next, {actor} needs {needs} to wake {other} with {favour}."),
    ),
}
_HIDES = WaysToWin(
    msg("{winner} hides."),
    msg("{winner} hides on a tie."),
    msg("{winner} hides, {high} to {low}."),
    msg("{winner} hides on a tie, {high} to {low}."),
    msg("{winner} hides."),
)
_SEES = WaysToWin(
    msg("{winner} sees {loser}."),
    msg("{winner} sees {loser} on a tie."),
    msg("{winner} sees {loser}, {high} to {low}."),
    msg("{winner} sees {loser} on a tie, {high} to {low}."),
    msg("{winner} sees {loser}."),
)
_DONE = {
    Action.LOOK: msg("{actor} spots {other}."),
    Action.HIDE: msg("{actor} hides."),
    Action.MEDICINE: msg("{actor} wakes {other}."),
    Action.FOOD: msg("{actor} serves a snack."),
    Action.HEAL: msg("{actor} uses {ability}."),
    Action.CHEER: msg(
        "{actor} uses {ability}. {other} gets advantage on their next attack or skill roll."
    ),
    Action.PASS: msg("{actor} passes, and may move {studs} studs.", studs=MOVE_STUDS),
    Action.MOVE: msg("{actor} moves up to {studs} studs, and can still act.", studs=MOVE_STUDS),
    Action.DASH: msg("{actor} dashes up to {studs} studs.", studs=DASH_STUDS),
    Action.JOIN: msg("{actor} joins the fight."),
    Action.FLEE: msg("{actor} flees."),
    Action.GRANT: msg("{actor} learns {ability}."),
}
_FAILED = {
    Action.LOOK: msg("{actor} cannot find {other}."),
    Action.HIDE: msg("{actor} is still in sight."),
    Action.MEDICINE: msg("{other} snoozes on."),
}
_GIVE_A_HEART = (Action.MEDICINE, Action.FOOD, Action.HEAL)
_ENDINGS = {
    Side.GOOD: msg("The good guys win!"),
    Side.BAD: msg("The good guys are carried off, safe and sound."),
    None: msg("The fight is over."),
}


def told(battle: Battle, event: BattleEvent) -> Text:
    actor = battle[event.actor].fighter
    other = actor if event.other is None else battle[event.other].fighter
    if event.deed in (*ATTACKS, Action.SNEAK):
        return _opposed(actor, other, event)
    if event.deed is Action.CHECK:
        return _check(actor, event)
    if event.deed is Action.CORRECT:
        return hearts_left(other)
    if event.deed is Action.PASS and battle[event.actor].hidden:
        return msg("{actor} passes, and keeps still in hiding.", actor=called(actor))
    result = (_DONE if event.won else _FAILED)[event.deed]
    return sentences(
        *(who_rolled(actor, roll) for roll in event.rolls),
        result.given(actor=called(actor), other=called(other), ability=Term("ability", event.name)),
        hearts_left(other) if event.won and event.deed in _GIVE_A_HEART else "",
    )


def offer(battle: Battle, due: Contest) -> Text:
    other = "" if due.other is None else called(battle[due.other].fighter)
    sentence, with_favour = _OFFERS[due.deed]
    if reasons := due.asks[0].reasons:
        sentence = with_favour.given(favour=favoured(reasons))
    actor = battle[due.actor].fighter
    sentence = sentence.given(actor=called(actor), other=other, needs=due.needs)
    return OrAloud(sentence, now_attacks(actor)) if due.deed in ATTACKS else sentence


def ending(battle: Battle, offers_sleep: bool) -> Text:
    fled = all(each.fled for each in battle.combatants if each.fighter.side is Side.GOOD)
    return sentences(
        msg("The good guys get away.") if fled else _ENDINGS[battle.winner],
        msg("Press the sun button for Sleep, or the moon button to switch to Carry on.")
        if offers_sleep
        else msg("Press the sun button to carry on, or the moon button to switch to Sleep."),
    )


def _opposed(actor: Fighter, other: Fighter, event: BattleEvent) -> Text:
    wins, loses = (_HIDES, _SEES) if event.deed is Action.SNEAK else (HITS, PARRIES)
    ways, winner = (wins, 0) if event.won else (loses, 1)
    words = contest(ways, (actor, other), winner, event.tie, event.rolls)
    return sentences(words, after_a_hit(other)) if ways is HITS else words


def _check(actor: Fighter, event: BattleEvent) -> Text:
    if event.rolls:
        (roll,) = event.rolls
        return sentences(who_rolled(actor, roll), BANDS[band(roll.kept)])
    sentence = msg("{actor} rolls a d20 for {skill}.")
    if event.reasons:
        sentence = msg(
            "{actor} rolls a d20 for {skill} with {favour}.", favour=favoured(event.reasons)
        )
    return sentence.given(actor=called(actor), skill=Term("skill", event.name))
