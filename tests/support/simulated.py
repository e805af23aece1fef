"""Whole battles of plain attacks, played by the rules alone."""

from kiosk.rules.daughters.battle import Combatant, begin
from kiosk.rules.daughters.combat import Fighter, Side
from kiosk.rules.daughters.contests import next_contest, settle, wins


def side(which, *dice_and_hearts):
    return [Fighter("", which, die, hearts, hearts, "") for die, hearts in dice_and_hearts]


def share_won(fighters, battles, chance):
    won = 0
    for _ in range(battles):
        battle = begin(Combatant(each, initiative=chance.randint(1, 20)) for each in fighters)
        while not battle.over:
            contest = next_contest(battle, None, 10)
            faces = [chance.randint(1, ask.die) for ask in contest.asks]
            battle = settle(battle, contest, wins(battle, contest, faces), faces[0])
        won += battle.winner is Side.GOOD
    return won / battles


def random_fight(chance):
    good = [
        (chance.choice((8, 12, 12, 12)), chance.randint(1, 4)) for _ in range(chance.randint(1, 8))
    ]
    dice, hearts = (4, 6, 6, 8, 10, 12, 20), (1, 1, 1, 2, 3, 5)
    bad = [
        (chance.choice(dice), chance.choice(hearts))
        for _ in range(chance.randint(1, len(good) + 4))
    ]
    return side(Side.GOOD, *good) + side(Side.BAD, *bad)
