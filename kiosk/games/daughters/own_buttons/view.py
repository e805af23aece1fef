"""A turn as Battle shows and tells it, and then which child presses what."""

from dataclasses import replace

from kiosk.games.daughters.battle.scenes import LineUpScene, TurnScene
from kiosk.games.daughters.battle.view import during
from kiosk.games.daughters.own_buttons.scenes import FightScene, Next, Offer
from kiosk.games.daughters.own_buttons.turns import Help, other_button, roller
from kiosk.games.daughters.state import State
from kiosk.games.naming import called
from kiosk.games.view import View
from kiosk.games.words import BUTTONS, die_name
from kiosk.messages import OrAloud, Term, Text, msg, sentences, unspoken
from kiosk.panel import BIG_BUTTONS, Button
from kiosk.party import Party
from kiosk.rules.daughters.abilities import Ability
from kiosk.rules.daughters.battle import Battle

GO_ON = msg("Press a big button to go on.")
WON = msg("You win, and everyone gets a sticker!")
LOST = msg("Everyone is snoozing, safe and sound.")
_PROMPTS = {
    True: (msg("{name}, press {button} to attack."), msg("Your attack, {name}!")),
    False: (msg("{name}, press {button} to defend."), msg("Watch out, {name}!")),
}


def turn(
    state: State, battle: Battle, party: Party, help: Help | None, *, real_dice: bool = False
) -> View:
    """`real_dice` says how the next roll is made, and `state.real_dice` how the last one was."""
    # The prompt names who is next, so Battle's sentence about that is not spoken. With real dice
    # help always takes the attack's place, so then the sentence is left out.
    shown = during(state, battle, party, (lambda _: "") if real_dice and help else unspoken)
    above = shown.scene
    assert isinstance(above, LineUpScene | TurnScene)
    if isinstance(above, TurnScene):
        # The foot says what to roll, so the last blow can stay.
        above = replace(above, real_dice=False)
    who, button = roller(battle)
    attacks = who == battle.actor
    monster = battle[battle.target if attacks else battle.actor].fighter
    offer = None
    if help:
        offer = Offer("hug" if isinstance(help.by, Ability) else "food", battle[help.who].fighter)
    next = Next(battle[who].fighter, button, attacks, monster, offer, real_dice)
    helping = (
        _helping(battle, help, other_button(button)) if help and button and not real_dice else ""
    )
    return replace(
        shown,
        scene=FightScene(above, next),
        say=sentences(shown.say, _prompt(next), helping),
        say_for_a_drop=shown.say,
        otherwise=helping,
        lamps=(button,) if button and not (help or real_dice) else BIG_BUTTONS,
    )


def _prompt(next: Next) -> Text:
    if next.button is None:
        return GO_ON
    name, button = called(next.who), BUTTONS[next.button]
    if not next.real_dice:
        written, aloud = _PROMPTS[next.attacks]
        return OrAloud(written.given(name=name, button=button), aloud.given(name=name))
    if next.offer:
        hug = msg("Press a big button, and {name} hugs {friend} awake.")
        return hug.given(name=name, friend=called(next.offer.who))
    return sentences(
        msg(
            "Roll a {die} for {name} and a {other_die} for {other}.",
            die=die_name(next.who.die),
            name=name,
            other_die=die_name(next.monster.die),
            other=called(next.monster),
        ),
        msg(
            "Press {button} if {good} wins, or {other_button} if {bad} wins.",
            button=button,
            good=name,
            other_button=BUTTONS[other_button(next.button)],
            bad=called(next.monster),
        ),
    )


def _helping(battle: Battle, help: Help, button: Button) -> Text:
    if isinstance(help.by, Ability):
        sentence = msg("Or press {button} to use {ability} on {name}.")
        sentence = sentence.given(ability=Term("ability", help.by.name))
    else:
        sentence = msg("Or press {button} to give {name} the {food}.", food=help.called)
    return sentence.given(button=BUTTONS[button], name=called(battle[help.who].fighter))
