"""What can be done in a battle, each as the outcome of a press."""

from dataclasses import replace

from kiosk.games.cues import BLOW_SECONDS, WIN_SECONDS, Cue, block
from kiosk.games.daughters.battle.calling import is_opposed
from kiosk.games.daughters.battle.scenes import tumble_scene
from kiosk.games.daughters.battle.setup import initiative
from kiosk.games.daughters.state import BattleEvent, State, rolls_of, with_battle
from kiosk.games.outcome import Outcome, Table
from kiosk.games.roll import press as roll
from kiosk.games.roll.view import TumbleScene
from kiosk.rules.daughters import battle as rules
from kiosk.rules.daughters.abilities import Ability, Benefit
from kiosk.rules.daughters.battle import ATTACKS, Action, Battle, Combatant, Plan
from kiosk.rules.daughters.checks import CHECK_DIE
from kiosk.rules.daughters.combat import INITIATIVE_DIE, Side
from kiosk.rules.daughters.contests import Contest, ask_skill, next_contest, settle, wins

_WON_CUES = {
    **dict.fromkeys((Action.HIDE, Action.SNEAK), Cue.HIDE),
    **dict.fromkeys((Action.MEDICINE, Action.FOOD, Action.HEAL), Cue.HEAL),
    **dict.fromkeys((Action.CHEER, Action.LOOK), Cue.CHEER),
}


def done(state: State, battle: Battle, *events: BattleEvent) -> Outcome[State]:
    if battle.winner:
        cue, hold = Cue.WIN if battle.winner is Side.GOOD else Cue.LOSE, WIN_SECONDS
    elif events:
        cue, hold = _cue(battle, events[-1], state.moment), BLOW_SECONDS
    else:
        cue, hold = Cue.TICK, 0
    rolls = rolls_of(events)
    return Outcome(
        with_battle(state, battle, *events), cue, rolls, spends_armed=battle.over, hold=hold
    )


def _cue(battle: Battle, event: BattleEvent, moment: int) -> Cue:
    if event.deed not in ATTACKS or event.other is None:
        return _WON_CUES.get(event.deed, Cue.TICK) if event.won else Cue.FAIL
    if not event.won:
        return block(moment)
    return Cue.HIT if battle[event.other].standing else Cue.SNOOZE


def attempt(state: State, battle: Battle, plan: Plan, table: Table) -> Outcome[State]:
    """Roll for a plan, or with real dice ask the table to."""
    battle = replace(battle, plan=plan)
    if state.real_dice:
        return done(state, battle)
    events: list[BattleEvent] = []
    after = battle
    # Looking for a hidden target comes first, and leaves the attack still to roll.
    while after.turns_taken == battle.turns_taken:
        contest = next_contest(after, table.armed, table.party.house_rules.good_roll)
        # Keep skill and combat dice apart, or a d20 enemy would attack with its Perception roll.
        rolls = tuple(
            table.roll(state.moment, f"{ask.who}/{'skill' if ask.skill else 'combat'}", ask)
            for ask in contest.asks
        )
        faces = [each.kept for each in rolls]
        won = wins(after, contest, faces)
        after = settle(after, contest, won, faces[0])
        events.append(replace(_event(contest, won, faces), rolls=rolls))
    tumble = tumble_scene(battle, contest)
    return replace(done(state, after, *events), spends_armed=True, tumble=tumble)


def call(state: State, battle: Battle, called: tuple[int, int], table: Table) -> Outcome[State]:
    """The table has rolled real dice, and says which side won."""
    good_roll = table.party.house_rules.good_roll
    contest = next_contest(battle, table.armed, good_roll)
    good = battle[contest.actor].fighter.side is Side.GOOD
    faces = list(called if good else reversed(called))
    # An unopposed roll wins a tie.
    won = wins(battle, contest, faces) if is_opposed(contest) else faces[0] >= faces[1]
    outcome = done(state, settle(battle, contest, won, good_roll), _event(contest, won, faces))
    return replace(outcome, spends_armed=contest.deed is not Action.LOOK)


def _event(contest: Contest, won: bool, faces: list[int]) -> BattleEvent:
    tie = len(faces) == 2 and faces[0] == faces[1]
    reasons = tuple(reason for ask in contest.asks for reason in ask.reasons)
    return BattleEvent(contest.deed, contest.actor, contest.other, won, tie, reasons=reasons)


def check(state: State, battle: Battle, who: int, skill: str, table: Table) -> Outcome[State]:
    """A skill check that the story calls for. It costs nobody their action."""
    ask = ask_skill(battle[who], skill, table.armed)
    roller = f"{ask.who}/check {state.checks.count(who)}"
    rolls = () if state.real_dice else (table.roll(state.moment, roller, ask),)
    event = BattleEvent(Action.CHECK, who, rolls=rolls, reasons=ask.reasons, name=skill)
    state = replace(state, checks=(*state.checks, who))
    outcome = replace(done(state, battle.changed(who, inspired=False), event), spends_armed=True)
    if not rolls:
        return outcome
    tumble = TumbleScene(CHECK_DIE, len(rolls[0].faces))
    return replace(outcome, cue=roll.cue(rolls[0], state.moment + len(state.checks)), tumble=tumble)


def use(state: State, battle: Battle, ability: Ability, who: int) -> Outcome[State]:
    deed = Action.HEAL if ability.effect is Benefit.HEAL else Action.CHEER
    event = BattleEvent(deed, battle.actor, who, name=ability.name)
    return done(state, rules.use(battle, ability, who), event)


def correct(state: State, battle: Battle, who: int, hearts: int) -> Outcome[State]:
    return done(state, rules.correct(battle, who, hearts), BattleEvent(Action.CORRECT, who))


def join(state: State, battle: Battle, latecomer: Combatant, table: Table) -> Outcome[State]:
    latecomer, rolls = initiative(state, table, latecomer)
    event = BattleEvent(Action.JOIN, len(battle.combatants), rolls=rolls)
    outcome = done(state, rules.join(battle, latecomer), event)
    return replace(outcome, cue=Cue.ROLL, tumble=TumbleScene(INITIATIVE_DIE, 1))
