"""Dagger as a scene and a few sentences."""

from kiosk.games.dagger import words
from kiosk.games.dagger.actions import Offer
from kiosk.games.dagger.descriptions import described, health
from kiosk.games.dagger.labels import MARKS, monster_name
from kiosk.games.dagger.scene_choice import SceneChoice
from kiosk.games.dagger.state import State
from kiosk.games.view import View
from kiosk.games.words import armed_for
from kiosk.messages import Message, OrAloud, Text, listed, msg, sentences, unspoken
from kiosk.panel import BIG_BUTTONS, Button
from kiosk.party import Party
from kiosk.rules.dagger.expedition import Expedition


def view(saved: State, party: Party) -> View:
    choice = SceneChoice(saved, party)
    state, expedition, offer = choice.state, choice.expedition, choice.offer
    winner = expedition.winner
    if state.event:
        before = words.told(expedition, state.event)
    elif state.counting or expedition.order:
        before = ""
    elif state.groups and not state.offered:
        counts = (_counted(each.count, monster_name(each.monster)) for each in state.groups)
        against = msg("Against {monsters}.", monsters=listed(counts))
        before = sentences(against, unspoken(described(state.groups[-1].monster)))
    elif offer.actor is None:
        before = sentences(*(health(expedition[who]) for who in expedition.present()))
    else:
        before = ""

    def name(who: int | None) -> str | None:
        return expedition[who].name if who is not None and expedition.order and not winner else None

    return View(
        choice.scene(),
        sentences(before, *map(words.goodbye, state.parted), offer.say),
        BIG_BUTTONS if choice.prompt.more and not offer.attack else (Button.SUN,),
        choice.everyone,
        turn=name(offer.actor),
        winner=winner,
        target=name(offer.other),
        hit_points=True,
        order=tuple(expedition[who].name for who in expedition.order if expedition[who].able),
        next_turn=name(expedition.actor) if expedition.peril else None,
        marks={
            each.name: tuple(MARKS[mark] for mark in each.marks)
            for each in expedition.creatures
            if each.effects or each.dead
        },
        rolls=None if state.event else (),
        armed=_armed(expedition, offer),
    )


def _counted(number: int, monster: Text) -> Text:
    several = msg("{monster}, {number} of them", number=number, monster=monster)
    written = msg("{number} x {monster}", number=number, monster=monster)
    return OrAloud(written, several if number > 1 else monster)


def _armed(expedition: Expedition, offer: Offer) -> Message:
    """What is armed is always the heroes', so in a monster's attack it goes to the defender."""
    if offer.attack is None or offer.actor is None or offer.other is None:
        return msg("The heroes have {favour} on the next attack, save or check.")
    if expedition[offer.actor].friendly:
        return armed_for(expedition[offer.actor], "attack")
    return armed_for(expedition[offer.other], "defend")
