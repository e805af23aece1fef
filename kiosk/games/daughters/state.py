"""The one state that Hearts and Battle share: how the heroes are doing, and the battle."""

from dataclasses import dataclass, replace
from typing import Any

from kiosk.games.cues import Cue
from kiosk.games.outcome import Outcome
from kiosk.party import Hero, Party, key
from kiosk.rules.daughters.abilities import Per
from kiosk.rules.daughters.battle import Action, Battle, Combatant
from kiosk.rules.daughters.combat import Fighter
from kiosk.rules.dice import Reason, Roll


@dataclass(frozen=True, slots=True)
class HeroStatus:
    """How a hero is doing. It holds their id and hearts lost, so it survives edits of the file."""

    hero: str
    lost: int = 0
    spent: tuple[str, ...] = ()
    """The once-a-day abilities that they have used. Sleep brings them back."""
    granted: tuple[str, ...] = ()
    inspired: bool = False


@dataclass(frozen=True, slots=True)
class BattleEvent:
    """Something that the latest press made happen in the battle."""

    deed: Action
    actor: int
    other: int | None = None
    won: bool = True
    tie: bool = False
    rolls: tuple[Roll, ...] = ()
    reasons: tuple[Reason, ...] = ()
    name: str = ""
    """The name of the skill or the ability."""


@dataclass(frozen=True, slots=True)
class State:
    statuses: tuple[HeroStatus, ...] = ()
    pointer: str = ""
    """The id of whoever is selected in Hearts."""
    guests: tuple[Fighter, ...] = ()
    """The enemies and allies of the set-up."""
    encounter: str | None = None
    sitting_out: tuple[str, ...] = ()
    battle: Battle | None = None
    events: tuple[BattleEvent, ...] = ()
    lining_up: bool = False
    offers_sleep: bool = False
    real_dice: bool = False
    moment: int = 0
    """Keys the remembered dice. Free actions do not advance it, so they cannot get a reroll."""
    checks: tuple[int, ...] = ()
    """Who made each free skill check of this moment."""

    @property
    def fight(self) -> Battle | None:
        """The battle, while it is on."""
        return self.battle if self.battle and not self.battle.over else None


def rolls_of(events: tuple[BattleEvent, ...]) -> tuple[Roll, ...]:
    return tuple(roll for event in events for roll in event.rolls)


def status(state: State, hero: str) -> HeroStatus:
    return next((each for each in state.statuses if each.hero == hero), HeroStatus(hero))


def with_status(state: State, hero: str, **changes: Any) -> State:
    before = status(state, hero)
    after = replace(before, **changes)
    if after == before:
        return state
    others = (each for each in state.statuses if each.hero != hero)
    return replace(state, statuses=(*others, after))


def combatant(state: State, party: Party, hero: Hero) -> Combatant:
    """A hero from the party file, with their current hearts and abilities."""
    now = status(state, hero.id)
    has = {*map(key, hero.abilities), *now.granted}
    abilities = tuple(each for each in party.abilities if key(each.name) in has)
    return Combatant(
        hero.fighter().gains(-now.lost),
        hero=True,
        strength=hero.strength,
        weakness=hero.weakness,
        abilities=abilities,
        spent=tuple(each.name for each in abilities if key(each.name) in now.spent),
        inspired=now.inspired,
    )


def with_battle(state: State, battle: Battle, *events: BattleEvent) -> State:
    """Every move in a battle comes through here, so the heroes' statuses stay up to date."""
    before = state.battle
    for who, each in enumerate(battle.combatants):
        if each.hero and not (before and who < len(before.combatants) and before[who] is each):
            daily = (a for a in each.abilities if a.per is Per.DAY and a.name in each.spent)
            state = with_status(
                state,
                each.fighter.id,
                lost=each.fighter.max_hearts - each.fighter.hearts,
                spent=tuple(key(ability.name) for ability in daily),
                inspired=each.inspired,
            )
    if before and battle.turns_taken != before.turns_taken:
        state = replace(state, moment=state.moment + 1, checks=())
    asleep = _everyone_down(battle)
    return replace(state, battle=battle, events=events, lining_up=False, offers_sleep=asleep)


def afterwards(state: State, battle: Battle, party: Party) -> Battle:
    """A battle that is over, with the hearts that its heroes have now."""
    heroes = {hero.id: hero for hero in party.heroes}
    for who, each in enumerate(battle.combatants):
        if each.hero and (hero := heroes.get(each.fighter.id)):
            now = combatant(state, party, hero).fighter
            fighter = replace(each.fighter, hearts=now.hearts, max_hearts=now.max_hearts)
            battle = battle.changed(who, fighter=fighter)
    return battle


def with_hearts(state: State, party: Party, hero: Fighter, hearts: int) -> State:
    """Sets a hero's hearts while no battle is on."""
    after = with_status(state, hero.id, lost=hero.max_hearts - hearts)
    if state.battle is None:
        return after
    was, now = (_everyone_down(afterwards(each, state.battle, party)) for each in (state, after))
    # Unless that has changed, what the table has switched to stands.
    return after if was == now else replace(after, offers_sleep=now)


def _everyone_down(battle: Battle) -> bool:
    return not any(each.fighter.hearts for each in battle.combatants if each.hero)


def after_battle(state: State) -> State:
    """Clears the battle, if there is one, and leaves an empty set-up."""
    if state.battle is None:
        return state
    cleared = replace(state, battle=None, events=(), lining_up=False, offers_sleep=False)
    return replace(cleared, guests=(), encounter=None, moment=state.moment + 1, checks=())


def sleep(state: State) -> Outcome[State]:
    rested = (HeroStatus(each.hero, granted=each.granted) for each in state.statuses)
    statuses = tuple(each for each in rested if each.granted)
    return Outcome(replace(after_battle(state), statuses=statuses), Cue.SLEEP)
