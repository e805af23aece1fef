"""A duel worked out by icepool, which shares no code or method with ours."""

import icepool


def icepool_win(hits, is_hit, hearts, enemy_hearts, hero_first):
    def attack(hero, enemy, heros_turn):
        if not (hero and enemy):
            return hero, enemy, heros_turn
        if heros_turn:
            return hits.map(lambda hit: (hero, enemy - hit, False))
        return is_hit.map(lambda hit: (hero - hit, enemy, True))

    start = icepool.Die([(hearts, enemy_hearts, bool(hero_first))])
    end = start.map(attack, star=True, repeat="inf")
    return end.marginals[1].probability(0)
