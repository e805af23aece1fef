"""A duel as scenes and words."""

from dataclasses import dataclass, replace

from kiosk.games.duel.fair_play import chance
from kiosk.games.duel.state import (
    DRAGON,
    LEFT,
    RIGHT,
    SEATS,
    Exchange,
    Fight,
    State,
    is_fair,
    line_up,
    next_set_up,
)
from kiosk.games.naming import called
from kiosk.games.real_dice import real_dice_prompt
from kiosk.games.view import Scene, View
from kiosk.games.words import (
    HITS,
    PARRIES,
    WaysToWin,
    after_a_hit,
    armed_for,
    contest,
    die_name,
    introduced,
    now_attacks,
    who_rolled,
)
from kiosk.messages import Message, OrAloud, Text, msg, sentences, unspoken
from kiosk.panel import BIG_BUTTONS, NONE_MISSING, Button, Missing
from kiosk.party import Party
from kiosk.rules.daughters.combat import Fighter, Side
from kiosk.rules.dice import Favour, Roll

_GOES_FIRST = WaysToWin(
    msg("{winner} goes first."),
    msg("{winner} goes first on a tie."),
    msg("{winner} goes first, {high} to {low}."),
    msg("{winner} goes first on a tie, {high} to {low}."),
    msg("{winner} goes first!"),
)


@dataclass(frozen=True, slots=True)
class SetUpScene(Scene):
    fighters: tuple[Fighter, Fighter]
    chance: float
    tally: tuple[int, int]
    real_dice: bool
    fair: bool = False


@dataclass(frozen=True, slots=True)
class FightScene(Scene):
    fight: Fight
    tumbling: tuple[int, ...] = ()
    real_dice: bool = False
    fair: bool = False
    missing: Missing = NONE_MISSING


@dataclass(frozen=True, slots=True)
class WinScene(Scene):
    fight: Fight
    tally: tuple[int, int]
    next_monster: Fighter | None
    fair: bool = False


def view(state: State, party: Party) -> View:
    shown = _view(state, party)
    left, right = shown.fighters
    fight = state.fight or Fight((left, right))
    lucky = zip(fight.fighters, fight.stars, strict=True) if is_fair(state, party) else ()
    return replace(
        shown,
        lucky=tuple(who.name for who, star in lucky if star),
        opposite=right.name,
        rolls=_dice_on_the_table(state),
        armed=_armed(fight),
        favour=Favour.ADVANTAGE if _star_is_waiting(fight) else None,
    )


def _star_is_waiting(fight: Fight) -> bool:
    return fight.starred and fight.favoured == fight.attacker


def _armed(fight: Fight) -> Message:
    if _star_is_waiting(fight):
        name = called(fight.fighters[fight.attacker or 0])
        return msg("{name} spends a lucky star, and attacks with {favour}.", name=name)
    if fight.favoured is None:
        return msg("Whoever goes first has {favour}.")
    who = fight.fighters[fight.favoured]
    if fight.attacker is None or fight.winner is not None:
        return msg("{name} has {favour} on the first roll after initiative.", name=called(who))
    defends = fight.attacker == RIGHT and fight.fighters[RIGHT].side is Side.BAD
    return armed_for(who, "defend" if defends else "attack")


def _dice_on_the_table(state: State) -> tuple[Roll, ...]:
    fight = state.fight
    if fight is None or state.real_dice:
        return ()
    return tuple(filter(None, fight.rolled)) or (fight.last.rolls if fight.last else ())


def _view(state: State, party: Party) -> View:
    fight = state.fight
    if fight is None:
        return _set_up(state, party)
    if fight.winner is not None:
        return _won(state, fight, party)
    return View(
        FightScene(fight, (), state.real_dice, is_fair(state, party), party.elsewhere.missing),
        sentences(_say(fight), real_dice_prompt(state.real_dice)),
        lamps=tuple(BIG_BUTTONS[seat] for seat in SEATS if not fight.rolled[seat]),
        fighters=fight.fighters,
        turn=None if fight.attacker is None else fight.fighters[fight.attacker].name,
        say_for_a_drop=_first_roll(fight),
    )


def _set_up(state: State, party: Party) -> View:
    fighters = line_up(state, party)
    odds, fair = chance(state, party), is_fair(state, party)
    left, right = map(introduced, fighters)
    # A duel can always go either way, so the words never round to a certainty.
    share = min(99, max(1, round(odds * 100)))
    say = sentences(
        msg("Duel: {left} against {right}.", left=left, right=right),
        unspoken(msg("{name} wins {share} in 100.", name=called(fighters[LEFT]), share=share)),
        lucky_stars(party) if fair else "",
        real_dice_prompt(state.real_dice),
    )
    return View(
        SetUpScene(fighters, odds, state.tally.of(fighters), state.real_dice, fair),
        say,
        fighters=fighters,
    )


def lucky_stars(party: Party) -> Text:
    if Button.UP in party.elsewhere.missing:
        return msg("You each have a lucky star. Before an attack, find it with the star button.")
    return msg("You each have a lucky star. The up button spends it on an attack.")


def last_blow(fight: Fight) -> Text:
    winner = msg("{name} wins!", name=called(fight.fighters[fight.winner or 0]))
    return sentences(_say_exchange(fight, fight.last) if fight.last else "", winner)


def _won(state: State, fight: Fight, party: Party) -> View:
    winner = fight.fighters[fight.winner or 0]
    following, tally = next_set_up(state), state.tally.of(fight.fighters)
    monster = line_up(following, party)[RIGHT] if following.monster != state.monster else None
    say = sentences(
        last_blow(fight),
        unspoken(msg("The tally is {left} to {right}.", left=tally[LEFT], right=tally[RIGHT])),
        _next_comes(monster) if monster else "",
    )
    scene: Scene = WinScene(fight, tally, monster, is_fair(state, party))
    if state.monster == DRAGON and fight.winner == LEFT:
        from kiosk.games.duel.dragon.scenes import HoardScene, ending

        scene, say = HoardScene((winner,), scene), sentences(say, ending((winner,)))
    return View(scene, say, fighters=fight.fighters, winner=winner.name)


def _next_comes(monster: Fighter) -> Text:
    name = called(monster)
    written = msg("Next comes {name}, with a {die}.", name=name, die=die_name(monster.die))
    return OrAloud(written, msg("Here comes {name}!", name=name))


def _first_roll(fight: Fight) -> Text | None:
    rolls = zip(fight.fighters, fight.rolled, strict=True)
    return next((who_rolled(who, roll) for who, roll in rolls if roll), None)


def _say(fight: Fight) -> Text:
    if first := _first_roll(fight):
        waiting = fight.fighters[fight.rolled.index(None)]
        return sentences(first, msg("Now {name}.", name=called(waiting)))
    if not fight.last:
        return OrAloud(msg("Roll for initiative."), msg("Roll to see who goes first!"))
    said = _say_exchange(fight, fight.last)
    if fight.last.attacker is None or fight.attacker is None:
        return said
    return sentences(said, OrAloud("", now_attacks(fight.fighters[fight.attacker])))


def _say_exchange(fight: Fight, last: Exchange) -> Text:
    if last.won_by is None:
        return msg("A tie. Roll again.")
    ways = _GOES_FIRST if last.attacker is None else HITS if last.hit else PARRIES
    words = contest(ways, fight.fighters, last.won_by, last.tie, last.rolls)
    return sentences(words, after_a_hit(fight.fighters[1 - last.won_by])) if last.hit else words
