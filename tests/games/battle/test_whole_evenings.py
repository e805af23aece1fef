import random
from contextlib import closing

import pytest

from kiosk.home.saves.store import Store
from kiosk.rules.daughters.combat import Side
from tests.support.effort import some_of
from tests.support.table import TableBox

ENCOUNTER = """
[[encounter]]
name = "Goblin cave"
enemies = [{ name = "Goblin", count = 4 }, { name = "Boss", die = "d20", hearts = 2 }]
"""


def test_an_evening_in_at_most_65_presses(home, party):
    pressed = []

    def play(words, *faces):
        pressed.extend(words.split())
        return box.press(words, *faces)

    with closing(Store(home)) as store:
        box = TableBox(party + ENCOUNTER, saves=store)
        # The order is Zoë, Bo, the four goblins, the boss and Cy.
        play("game game game moon sun", 20, 19, 1, 15, 14, 13, 12, 11)
        assert "Zoë hides" in play("star moon sun sun", 16, 3).say
        assert play("sun", 8, 2).hearts("Goblin 1") == 0
        play("sun sun", 6, 1, 1, 9)
        assert play("sun", 6, 1).hearts("Bo") == 1
        assert play("moon moon sun", 19, 4).hearts("Bo") == 0
        play("sun oops", 9, 1)
        assert (box.hearts("Goblin 2"), box.turn) == (1, "Cy")
    with closing(Store(home)) as store:
        box = TableBox(party + ENCOUNTER, saves=store)
        assert "Cy wakes Bo" in play("star moon moon moon sun moon moon sun sun", 13).say
        assert play("star moon moon moon sun sun sun").hearts("Bo") == 2
        play("sun " * 4, 9, 1, 1, 9, 1, 9, 1, 9)
        assert "advantage (from hiding)" in play("sun sun", 9, 1, 2, 9, 1).say
        play("sun " * 3, 9, 1, 1, 9, 9, 1)
        assert box.report["winner"] == "good"
    assert len(pressed) <= 65


def battle_of(box):
    return box.player.loop.box.timeline.now.state.battle


def anything(box, chance):
    """One thing that a table might do: an attack, a new target, or any way through the menu."""
    word = chance.choice(["sun", "sun", "moon", "star", "star", "star"])
    box.press(word)
    for _ in range(4):
        if menu := box.report["menu"]:
            labels = [each for each in menu["items"] if each not in ("Redo", "End the fight")]
            box.choose(chance.choice(labels))
    return box.press("star" if box.report["menu"] else "")


@pytest.mark.parametrize("seed", some_of(range(6)))
def test_whatever_happens_turns_hearts_and_undo_hold(seed, muster):
    """The model is a queue: whoever acts goes to the back, with all who were passed over."""
    chance, box = random.Random(seed), muster
    box.press("d6 up d8 up up d4 d20 up up up up sun")
    history, queue = [box.player.loop.box.timeline.now.state], list(battle_of(box).order)
    for _ in range(80):
        before = battle_of(box)
        anything(box, chance)
        after, state = battle_of(box), box.player.loop.box.timeline.now.state
        history += [state] * (state != history[-1])
        if after.over:
            break
        if len(after.combatants) > len(before.combatants):
            assert [who for who in after.order if who in before.order] == list(before.order)
            at = after.order.index(before.actor)
            queue = [*after.order[at:], *after.order[:at]]
        if after.turns_taken > before.turns_taken:
            at = queue.index(before.actor) + 1
            queue = queue[at:] + queue[:at]
            while not after[queue[0]].standing:
                queue.append(queue.pop(0))
        assert after.actor == next(who for who in queue if after[who].standing)
        assert after[after.target].standing
        for each in after.combatants:
            assert 0 <= each.fighter.hearts <= each.fighter.max_hearts
        ranks = [(after[n].initiative, after[n].fighter.side is Side.GOOD) for n in after.order]
        assert ranks == sorted(ranks, reverse=True)

    assert len(history) > 10
    for state in reversed(history[:-1]):
        assert box.press("oops").player.loop.box.timeline.now.state == state
    for state in history[1:]:
        assert box.choose("Redo").player.loop.box.timeline.now.state == state
