"""What sun can do in a fight: attack, save, aim a spell, or walk on at the end."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from kiosk.games.dagger.actions import Act, Offer, becoming, plainly, rolling
from kiosk.games.dagger.labels import (
    CONDITIONS,
    attack_name,
    attack_picture,
    briefly,
    needs,
    spell_name,
    table_text,
)
from kiosk.games.dagger.state import Aiming, State
from kiosk.games.naming import called
from kiosk.games.words import favoured, now_attacks
from kiosk.messages import OrAloud, Text, Titled, listed, msg, sentences
from kiosk.rules.dagger import combat, magic, tables
from kiosk.rules.dagger.expedition import Expedition, Peril
from kiosk.rules.dagger.kinds import Attack, Condition
from kiosk.rules.daughters.combat import Side

# Each pair is the plain sentence, and the one with advantage or disadvantage.
_USUAL_ATTACK = (
    msg("Next, {name} attacks {other}, and needs {least}."),
    msg("Next, {name} attacks {other} with {favour}, and needs {least}."),
)
_SECOND_ATTACK = (
    msg("Next, {name} attacks {other} again, and needs {least}."),
    msg("Next, {name} attacks {other} again with {favour}, and needs {least}."),
)
_OTHER_ATTACK = (
    msg("Next, {name} attacks {other} ({attack}), and needs {least}."),
    msg("Next, {name} attacks {other} ({attack}) with {favour}, and needs {least}."),
)


def in_a_fight(state: State) -> Iterator[Offer]:
    expedition = state.expedition
    if expedition.over:
        label, picture, how = _ending(expedition)
        say = sentences(how, msg("Press the sun button to carry on."))
        yield Offer("leave", label, picture, say, plainly(state, combat.leave))
    elif expedition.peril:
        yield from _perils(state, expedition.peril)
    elif state.aiming:
        yield from _aims(state, state.aiming)
    else:
        yield from _attacks(state)


def strike(state: State, how: Attack, target: int) -> Offer:
    expedition = state.expedition
    actor = expedition.actor
    me, attack = expedition[actor], attack_name(how.name)
    names = {"name": called(me), "other": called(expedition[target]), "attack": attack}
    acts = rolling(state, combat.attack, how, target)
    id, picture = f"{how.name}/{target}", attack_picture(how)
    if how.damage is None:
        say = msg("Next, {name} uses {attack} on {other}.")
        if how.area:
            say = msg("Next, {name} uses {attack} on everyone near.")
        return Offer(
            id, attack, picture, say.given(**names), acts, actor, None if how.area else target
        )

    label, ways = attack if len(me.attacks) > 1 else briefly(me), _USUAL_ATTACK
    if expedition.follows_up:
        label, ways = table_text(me.own_sheet.hero_class.power), _SECOND_ATTACK
    elif how != me.attacks[0]:
        ways = _OTHER_ATTACK
    least = combat.needs(expedition, actor, target)
    reasons = combat.reasons(expedition, actor, target)
    say = ways[1].given(favour=favoured(reasons)) if reasons else ways[0]
    # Once moon steps through the targets, a listener has to hear which it is on.
    aloud = msg("Once more, {name}!", name=called(me)) if expedition.follows_up else now_attacks(me)
    aloud = ways[0].given(least=least, **names) if state.offered else aloud
    said = OrAloud(say.given(least=least, **names), aloud)
    return Offer(id, label, picture, said, acts, actor, target, needs(least), how)


def _ending(expedition: Expedition) -> tuple[Text, str, Text]:
    if expedition.winner is Side.GOOD:
        return msg("Victory!"), "crown", msg("The heroes win!")
    if any(each.fled for each in expedition.creatures if each.sheet):
        return msg("Got away"), "flee", msg("The heroes get away.")
    return msg("Carried off"), "zzz", msg("The heroes are carried off.")


def _attacks(state: State) -> Iterator[Offer]:
    expedition = state.expedition
    usual, *others = expedition[expedition.actor].attacks
    foes = expedition.foes(expedition.actor)
    for target in foes[:1] if usual.area else foes:
        yield strike(state, usual, target)
    for how in others:
        yield strike(state, how, foes[0])


def _perils(state: State, peril: Peril) -> Iterator[Offer]:
    who, victim = peril.victim, state.expedition[peril.victim]
    name, spare = called(victim), plainly(state, combat.spare)
    if peril.failed and peril.inflicts:
        condition = CONDITIONS[peril.inflicts]
        say = msg(
            "The referee decides: press the sun button if {name} is {condition}, "
            "or the moon button for mercy.",
            name=name,
            condition=condition,
        )
        acts = plainly(state, combat.succumb)
        yield Offer("succumb", Titled(condition), f"mark_{peril.inflicts}", say, acts, who)
        say = msg("The referee decides: press the sun button to spare {name}.", name=name)
        yield Offer("spare", msg("Spared"), "block", say, spare, who)
        return
    least = victim.save_needs(peril.modifier)
    danger = msg("poison") if peril.inflicts is Condition.POISONED else attack_name(peril.name)
    modifier = f"{peril.modifier:+}" if peril.modifier else ""
    say = msg("Next, {name} saves against {danger}, and needs {least}.")
    if modifier:
        say = msg("Next, {name} saves against {danger} at {modifier}, and needs {least}.")
    say = say.given(name=name, danger=danger, modifier=modifier, least=least)
    label = sentences(Titled(danger), modifier)
    yield Offer(
        "save", label, "block", say, rolling(state, combat.roll_save), who, None, needs(least)
    )
    say = msg("Press the sun button if {name} is out of reach.", name=name)
    yield Offer("clear", msg("Out of reach"), "dash", say, spare, who)


def _aims(state: State, aiming: Aiming) -> Iterator[Offer]:
    expedition, spell = state.expedition, tables.spell(aiming.spell)
    caster = expedition.actor
    targets = sorted(magic.candidates(expedition, caster, spell))
    title = spell_name(spell, expedition[caster])

    def toggled(who: int) -> State:
        picked = sorted({*aiming.picked} ^ {who})
        return replace(state, aiming=replace(aiming, picked=tuple(picked)))

    if len(aiming.picked) == spell.most > 0:
        # The spell's area is full, so offer only those who are already picked.
        targets = list(aiming.picked)

    for who, following in zip(targets, (*map(str, targets[1:]), "cast"), strict=True):
        label = msg("Catch")
        say = msg("{spell}: press the sun button to catch {name}, or the moon button to step on.")
        if who in aiming.picked:
            label = msg("Leave out")
            say = msg(
                "{spell}: press the sun button to leave out {name}, or the moon button to step on."
            )
        say = say.given(spell=title, name=called(expedition[who]))
        fills = who not in aiming.picked and len(aiming.picked) + 1 == spell.most
        acts = _then(becoming(partial(toggled, who)), "cast" if fills else following)
        yield Offer(str(who), label, spell.picture, say, acts, caster, who)
    if aiming.picked:
        names = listed(called(expedition[who]) for who in aiming.picked)
        say = msg("Press the sun button to cast {spell} on {names}.", spell=title, names=names)
        acts = rolling(state, magic.cast, caster, spell, aiming.picked)
        yield Offer("cast", msg("Cast!"), spell.picture, say, acts, caster)
    else:
        say = msg("Nobody is caught. Press the sun button to cast nothing.")
        acts = becoming(lambda: replace(state, aiming=None))
        yield Offer("cast", msg("No spell"), "oops", say, acts, caster)


def _then(act: Act, offered: str) -> Act:
    return lambda table: replace(o := act(table), state=replace(o.state, offered=offered))
