"""A tournament as scenes and words. Its duels look like any other."""

from dataclasses import dataclass, replace

from kiosk.games.duel import view as plain
from kiosk.games.duel.state import State
from kiosk.games.duel.tournament.entrants import champion, ids, tournament_of
from kiosk.games.duel.tournament.pairing import wins
from kiosk.games.naming import called
from kiosk.games.real_dice import real_dice_prompt
from kiosk.games.view import Bracket, Scene, View
from kiosk.messages import Text, msg, plural, sentences
from kiosk.party import Party
from kiosk.rules.daughters.combat import Fighter


@dataclass(frozen=True, slots=True)
class BracketScene(Scene):
    bracket: Bracket


@dataclass(frozen=True, slots=True)
class ChampionScene(Scene):
    bracket: Bracket
    win: Scene
    """The ordinary screen of this win, whose last blow shows first."""
    lamps: bool
    """Whether lamps are fitted. Without them the screen shows what to press."""


def view(state: State, party: Party) -> View:
    shown, fight = plain.view(state, party), state.fight
    bracket = _bracket(state, party, {each.id: each for each in shown.fighters})
    shown = replace(shown, bracket=bracket)
    if state.under_way:
        return shown
    if fight and bracket.champion is not None:
        name = called(bracket.entrants[bracket.champion])
        crowned = msg("{name} is the champion! Everyone gets a medal.", name=name)
        say = sentences(plain.last_blow(fight), crowned)
        return replace(
            shown, scene=ChampionScene(bracket, shown.scene, party.elsewhere.lamps), say=say
        )
    if fight:
        standing = _standing(bracket, bracket.pair[fight.winner or 0])
        return replace(shown, say=sentences(plain.last_blow(fight), standing))
    left, right = map(called, shown.fighters)
    first = not tournament_of(state).duels
    if tournament_of(state).called:
        say = sentences(
            msg("{name}, take the sun button.", name=left),
            msg("{name}, take the moon button.", name=right),
            plain.lucky_stars(party) if first else "",
            real_dice_prompt(state.real_dice),
        )
        return replace(shown, say=say)
    goal = plural(
        "Tournament: {count} win takes the crown.",
        "Tournament: {count} wins take the crown.",
        bracket.goal,
    )
    say = sentences(goal, msg("Next, {left} against {right}.", left=left, right=right))
    return replace(shown, scene=BracketScene(bracket), say=say)


def _standing(bracket: Bracket, entrant: int) -> Text:
    return plural(
        "{name} needs {count} more win.",
        "{name} needs {count} more wins.",
        bracket.goal - bracket.wins[entrant],
        name=called(bracket.entrants[entrant]),
    )


def _bracket(state: State, party: Party, seated: dict[str, Fighter]) -> Bracket:
    tournament = tournament_of(state)
    entered, won, crowned = ids(tournament.entrants), wins(tournament.duels), champion(tournament)
    heroes = [hero for hero in party.heroes if hero.id in entered]
    place = {hero.id: n for n, hero in enumerate(heroes)}
    return Bracket(
        tuple(seated.get(hero.id) or hero.fighter() for hero in heroes),
        tuple(won[hero.id] for hero in heroes),
        tournament.goal,
        () if crowned else tuple(place[hero] for hero in ids(state.picks)),
        tuple((place[a], place[b]) for a, b in tournament.duels if a in place and b in place),
        place.get(crowned or ""),
    )
