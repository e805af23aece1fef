"""What star offers on a turn. Each branch is built only when it is opened."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from kiosk.games.daughters.battle import actions
from kiosk.games.daughters.battle.roster import by_die, guest, has_room
from kiosk.games.daughters.menu import ability_item, grant_item
from kiosk.games.daughters.state import BattleEvent, State, combatant
from kiosk.games.hearts_ladder import hearts_ladder
from kiosk.games.menu import Item, Menu, choice, guarded, lazy_submenu, submenu
from kiosk.games.naming import as_item, names_and_ids, numbered
from kiosk.games.outcome import Outcome, Table
from kiosk.games.real_dice import dice_choice
from kiosk.games.skills import skill_menu
from kiosk.messages import Text, msg
from kiosk.party import MOST_ENEMY_HEARTS, MOST_EVER_IN_A_FIGHT, Party
from kiosk.rules.daughters import battle as rules
from kiosk.rules.daughters.battle import (
    FARTHEST_STUDS,
    NEAREST_STUDS,
    Action,
    Battle,
    Combatant,
    Plan,
)
from kiosk.rules.daughters.combat import Side
from kiosk.rules.dice import Reason

_REACHES = {
    None: msg("{near} to {far} studs", near=NEAREST_STUDS, far=FARTHEST_STUDS),
    Reason.NEAR: msg("Near: under {near} studs", near=NEAREST_STUDS),
    Reason.FAR: msg("Far: over {far} studs", far=FARTHEST_STUDS),
}


class TurnMenu:
    def __init__(self, state: State, battle: Battle, party: Party) -> None:
        self.state, self.battle, self.party = state, battle, party
        self.actor = battle.actor

    def items(self) -> tuple[Item[State], ...]:
        passed = partial(Battle.after_turn_of, actor=self.actor)
        hearts = partial(self._anyone, self._hearts)
        return (
            guarded(self._simply(msg("Pass"), Action.PASS, passed)),
            lazy_submenu("hide", msg("Hide"), "hide", self._hide),
            lazy_submenu("attack", msg("Attack"), "swords", self._attack),
            lazy_submenu("help", msg("Help"), "hug", self._help),
            lazy_submenu("move", msg("Move"), "move", self._move),
            Item(
                "check",
                msg("Skill check"),
                "d20",
                opens=partial(self._anyone, self._skills, awake=True),
            ),
            guarded(Item("hearts", msg("Hearts"), "hearts", opens=hearts)),
            guarded(lazy_submenu("story", msg("Story"), "book", self._story)),
        )

    def _hide(self) -> list[Item[State]]:
        plan = Plan(target=self.battle.target)
        return [
            self._rolled("unwatched", msg("Not watched"), "hide", replace(plan, deed=Action.HIDE)),
            self._rolled("watched", msg("Watched"), "look", replace(plan, deed=Action.SNEAK)),
        ]

    def _attack(self) -> list[Item[State]]:
        battle = self.battle
        plan = rules.aim(battle, battle.target).plan

        def shot(label: Text, deed: Action) -> Item[State]:
            reaches = (
                self._rolled(
                    reach or "in_range", words, reach or deed, replace(plan, deed=deed, reach=reach)
                )
                for reach, words in _REACHES.items()
            )
            return submenu(deed, label, deed, reaches)

        targets = self._each(battle.opponents(), lambda who: self._done(rules.aim(battle, who)))
        return [
            self._rolled(
                "melee", msg("Melee"), "swords", replace(plan, deed=Action.MELEE, reach=None)
            ),
            shot(msg("Ranged"), Action.RANGED),
            shot(msg("Spell"), Action.SPELL),
            submenu("target", msg("Target"), "target", targets),
        ]

    def _help(self) -> list[Item[State]]:
        state, battle = self.state, self.battle
        # The fighter's own abilities override the party's, so an edit of the file takes none away.
        abilities = {a.name: a for a in (*self.party.abilities, *battle[self.actor].abilities)}
        items = [
            ability_item(
                ability,
                self._each(
                    rules.could_use(battle, ability), partial(actions.use, state, battle, ability)
                ),
            )
            for ability in abilities.values()
        ]
        patients = (
            self._rolled(*self._named(who), Plan(Action.MEDICINE, who))
            for who in battle.friends()
            if not battle[who].standing
        )
        meals = self._each(
            rules.hurt(battle, (*battle.friends(), self.actor)),
            lambda who: self._done(
                rules.feed(battle, who), BattleEvent(Action.FOOD, self.actor, who)
            ),
        )
        return [
            *items,
            submenu("medicine", msg("Medicine"), "medicine", patients),
            submenu("food", msg("Food or potion"), "food", meals),
        ]

    def _move(self) -> list[Item[State]]:
        return [
            self._simply(
                msg("Move {studs} studs", studs=rules.MOVE_STUDS), Action.MOVE, rules.move
            ),
            self._simply(
                msg("Dash {studs} studs", studs=rules.DASH_STUDS), Action.DASH, rules.dash
            ),
        ]

    def _skills(self, who: int) -> Menu[State]:
        check = partial(actions.check, self.state, self.battle, who)
        return skill_menu(self.party, self.battle[who].strength, self.battle[who].weakness, check)

    def _hearts(self, who: int) -> Menu[State]:
        fighter = self.battle[who].fighter
        return hearts_ladder(
            fighter,
            range(fighter.max_hearts + 1),
            lambda hearts, _: actions.correct(self.state, self.battle, who, hearts),
        )

    def _story(self) -> list[Item[State]]:
        state, battle = self.state, self.battle
        fleeing = self._each(
            battle.present(),
            lambda who: self._done(rules.flee(battle, who), BattleEvent(Action.FLEE, who)),
        )
        # Switching dice drops any plan that was waiting for a real roll.
        switched = self._done(replace(battle, plan=Plan())).state
        return [
            submenu("latecomer", msg("Latecomer"), "players", self._latecomers()),
            submenu("flee", msg("Flee"), "flee", fleeing),
            grant_item(state, self.party),
            dice_choice(state.real_dice, replace(switched, real_dice=not state.real_dice)),
            choice(
                "end", msg("End the fight"), "flag", self._done(replace(battle, called_off=True))
            ),
        ]

    def _latecomers(self) -> list[Item[State]]:
        state, battle = self.state, self.battle
        here = [battle[who].fighter for who in battle.present()]
        ever = [each.fighter for each in battle.combatants]
        named = [*ever, *(hero.fighter() for hero in self.party.heroes)]

        def room(side: Side) -> bool:
            return has_room(side, here) and len(ever) < MOST_EVER_IN_A_FIGHT

        def arrival(side: Side, die: int, item: tuple[str, Text, str]) -> Item[State]:
            fighter = numbered(guest(side, die), named, one_of_many=True)

            def join(hearts: int, table: Table) -> Outcome[State]:
                latecomer = Combatant(replace(fighter, hearts=hearts, max_hearts=hearts))
                return actions.join(state, battle, latecomer, table)

            allowed = range(1, MOST_ENEMY_HEARTS + 1)
            return Item(*item, opens=partial(hearts_ladder, fighter, allowed, join))

        items = [
            Item(
                id,
                label,
                picture,
                opens=by_die(side, partial(arrival, side)) if room(side) else None,
            )
            for id, label, picture, side in (
                ("any enemy", msg("Enemy"), "goblin", Side.BAD),
                ("any ally", msg("Ally"), "knight", Side.GOOD),
            )
        ]
        for hero in self.party.heroes:
            if room(Side.GOOD) and not names_and_ids([hero]) & names_and_ids(ever):
                join = partial(actions.join, state, battle, combatant(state, self.party, hero))
                items.append(Item(*as_item(hero), join))
        return items

    def _anyone(self, opens: Callable[[int], Menu[State]], *, awake: bool = False) -> Menu[State]:
        people = [who for who in self.battle.present() if self.battle[who].standing or not awake]
        items = tuple(Item(*self._named(who), opens=partial(opens, who)) for who in people)
        return Menu(items, start=people.index(self.actor))

    def _each(
        self, people: Iterable[int], act: Callable[[int], Outcome[State]]
    ) -> list[Item[State]]:
        def acts(who: int, _: Table) -> Outcome[State]:
            return act(who)

        return [Item(*self._named(who), partial(acts, who)) for who in people]

    def _named(self, who: int) -> tuple[str, Text, str]:
        return as_item(self.battle[who].fighter)

    def _rolled(self, id: str, label: Text, picture: str, plan: Plan) -> Item[State]:
        return Item(id, label, picture, partial(actions.attempt, self.state, self.battle, plan))

    def _simply(self, label: Text, deed: Action, change: Callable[[Battle], Battle]) -> Item[State]:
        return Item(
            deed,
            label,
            deed,
            lambda _: self._done(change(self.battle), BattleEvent(deed, self.actor)),
        )

    def _done(self, battle: Battle, *events: BattleEvent) -> Outcome[State]:
        return actions.done(self.state, battle, *events)
