"""What star offers in Together: the duel's players and handicaps, and the way back."""

from dataclasses import replace

from kiosk.games.duel import menu as plain
from kiosk.games.duel.state import State
from kiosk.games.duel.together import ladder
from kiosk.games.menu import Item, Menu, choice
from kiosk.games.outcome import Outcome
from kiosk.games.real_dice import dice_choice
from kiosk.messages import msg
from kiosk.party import Party


def menu(state: State, party: Party) -> tuple[Item[State], ...]:
    ready = ladder.before_next_fight(state)
    seating = [_for_friends(each) for each in plain.seating(ready, party)]
    dice = dice_choice(state.real_dice, replace(ready, real_dice=not state.real_dice))
    if state.under_way:
        seating = [each._replace(opens=None) for each in seating]
        dice = dice._replace(acts=None)
    # Advance the moment, or the next fight would reuse the abandoned turn's dice.
    stop = Outcome(replace(state, together=None, moment=state.moment + 1), spends_armed=True)
    back = choice("plain_duel", msg("Plain duel"), "swords", stop)
    return (*seating, back._replace(guarded=state.under_way), dice)


def _for_friends(item: Item[State]) -> Item[State]:
    """Without the odds of one child against the other, or a monster for a child's seat."""
    opens = item.opens

    def inner() -> Menu[State]:
        assert opens
        menu = opens()
        children = (each for each in menu.items if each.id != "any monster")
        return menu._replace(items=tuple(map(_for_friends, children)))

    return item._replace(meter=None, opens=inner if opens else None)
