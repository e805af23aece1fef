"""A battle as scenes and words."""

from collections.abc import Callable
from dataclasses import replace

from kiosk.games.daughters.battle.calling import what_to_roll
from kiosk.games.daughters.battle.roster import all_asleep, line_up
from kiosk.games.daughters.battle.scenes import EndScene, LineUpScene, MusterScene, TurnScene
from kiosk.games.daughters.battle.words import ending, offer, told
from kiosk.games.daughters.state import State, afterwards, rolls_of, status
from kiosk.games.daughters.words import marks
from kiosk.games.naming import called
from kiosk.games.view import View
from kiosk.games.words import armed_for, die_name, hearts_left, introduced, the_order
from kiosk.messages import Text, listed, msg, sentences
from kiosk.panel import BIG_BUTTONS, Button, has_dice
from kiosk.party import Party
from kiosk.rules.daughters.battle import Battle
from kiosk.rules.daughters.combat import Side
from kiosk.rules.daughters.contests import favoured_in, next_contest
from kiosk.rules.daughters.difficulty import chance_of_victory

_HARDNESS = ((0.9, "easy"), (0.6, "fair"), (0.3, "hard"), (0, "very hard"))
_LOOKS = {
    "easy": msg("It looks easy."),
    "fair": msg("It looks fair."),
    "hard": msg("It looks hard."),
    "very hard": msg("It looks very hard."),
}
# Keyed by whether there are die buttons, and whether there are saved encounters.
_ADDING = {
    (True, False): msg("Press a die to add an enemy."),
    (True, True): msg("Press a die to add an enemy, or the moon button for a saved encounter."),
    (False, False): msg("Press the star button to add an enemy."),
    (False, True): msg(
        "Press the star button to add an enemy, or the moon button for a saved encounter."
    ),
}


def view(state: State, party: Party) -> View:
    battle = state.battle
    if battle is None:
        return _muster(state, party)
    if battle.over:
        return _end(state, battle, party)
    shown = during(state, battle, party)
    if not state.real_dice:
        return shown
    contest = next_contest(battle, None, party.house_rules.good_roll)
    return replace(shown, say=sentences(shown.say, what_to_roll(battle, contest)))


def during(
    state: State, battle: Battle, party: Party, up_next: Callable[[Text], Text] = sentences
) -> View:
    """A battle that is on, with no word about the buttons.

    The sentence about who is next goes through `up_next`, which may drop it or leave it unspoken.
    """
    fighters = battle.fighters()
    said = [told(battle, event) for event in state.events]
    contest = next_contest(battle, None, party.house_rules.good_roll)
    favoured, why = favoured_in(battle, contest)
    if state.lining_up:
        people = (battle[who] for who in battle.order)
        said.append(
            the_order((c.fighter, None if state.real_dice else c.initiative) for c in people)
        )
    return View(
        LineUpScene(battle, contest, state.real_dice)
        if state.lining_up
        else TurnScene(battle, fighters, contest, state.events, state.real_dice),
        sentences(*said, up_next(offer(battle, contest))),
        lamps=BIG_BUTTONS if state.real_dice else (Button.SUN,),
        fighters=fighters,
        turn=battle[contest.actor].fighter.name,
        target=None if contest.other is None else battle[contest.other].fighter.name,
        order=tuple(battle[who].fighter.name for who in battle.order if battle[who].standing),
        marks=marks(state),
        rolls=None if state.lining_up and not state.real_dice else rolls_of(state.events),
        armed=armed_for(battle[favoured].fighter, why),
    )


def _end(state: State, battle: Battle, party: Party) -> View:
    now = afterwards(state, battle, party)
    pairs = zip(now.combatants, battle.combatants, strict=True)
    # An edit of a hero's full hearts that waited for the fight to end must not hide the last blow.
    changed = [
        new.fighter
        for new, old in pairs
        if new.fighter.hearts != old.fighter.hearts
        and status(state, old.fighter.id).lost != old.fighter.max_hearts - old.fighter.hearts
    ]
    # Once hearts have been changed, the last blow is no longer the news.
    events = () if changed else state.events
    good = tuple(each.fighter for each in now.combatants if each.fighter.side is Side.GOOD)
    return View(
        EndScene(battle, good, events, state.offers_sleep),
        sentences(
            *(told(now, event) for event in events),
            *map(hearts_left, changed),
            ending(battle, state.offers_sleep),
        ),
        fighters=now.fighters(),
        winner=battle.winner,
        rolls=rolls_of(events),
    )


def hardness(chance: float) -> str:
    return next(id for least, id in _HARDNESS if chance >= least)


def _muster(state: State, party: Party) -> View:
    combatants = line_up(state, party)
    fighters = tuple(each.fighter for each in combatants)
    good = [each for each in fighters if each.side is Side.GOOD]
    bad = [each for each in fighters if each.side is Side.BAD]
    asleep = all_asleep(combatants)
    chance = chance_of_victory(fighters)
    last_side = state.guests[-1].side if state.guests else None
    newest = next((f for f in reversed(fighters) if f.number and f.side is last_side), None)

    missing = party.elsewhere.missing
    battle, heroes = state.encounter or msg("Battle"), listed(map(called, good))
    if bad:
        sides = msg("{battle}: {heroes} against {enemies}.", enemies=listed(map(introduced, bad)))
        advice = _LOOKS[hardness(chance)]
    else:
        sides, advice = (
            msg("{battle}: {heroes}."),
            _ADDING[has_dice(missing), bool(party.encounters)],
        )
    say = sentences(
        sides.given(battle=battle, heroes=heroes),
        advice,
        msg("Everyone is snoozing. Press the sun button for Sleep.") if asleep else "",
    )
    title: Text = state.encounter or ""
    if newest and not title:
        title = msg("{name}: {die}", name=called(newest), die=die_name(newest.die))
    scene = MusterScene(fighters, newest, title, chance, asleep, bool(party.encounters), missing)
    lamps = (Button.SUN,) if bad or asleep else (Button.MOON,) if party.encounters else ()
    return View(
        scene,
        say,
        lamps=lamps,
        fighters=fighters,
        rolls=(),
        armed=msg("The good guys have {favour} on the first roll after initiative."),
    )
