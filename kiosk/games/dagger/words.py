"""What has just happened in Dagger, in sentences."""

from dataclasses import replace

from kiosk.games.dagger.descriptions import (
    ability,
    described,
    health,
    hoard,
    moves,
    reach,
    sheet_words,
    summary,
)
from kiosk.games.dagger.labels import (
    CONDITIONS,
    DEEDS,
    RESTS,
    attack_name,
    class_name,
    how_long,
    low_faces,
    potions,
    spell_name,
    table_text,
)
from kiosk.games.naming import called
from kiosk.games.words import rolled, the_order
from kiosk.messages import (
    Message,
    OrAloud,
    Text,
    chained,
    listed,
    msg,
    plural,
    sentences,
    unspoken,
    with_full_stop,
)
from kiosk.rules.dagger import tables
from kiosk.rules.dagger.creatures import Creature
from kiosk.rules.dagger.events import Deed, Event, Test, Total, Touch
from kiosk.rules.dagger.expedition import Expedition
from kiosk.rules.daughters.combat import Fighter

# The usual bonus for a level or for hit dice is left out, so it is never mentioned.
_BONUSES = {
    "magic": msg("{bonus} for a magic weapon"),
    "invisible": msg("{bonus} for an invisible target"),
    "sunlight": msg("{bonus} for sunlight"),
    "save": msg("{bonus} for this danger"),
}
# Keyed by whether it is an attack, and whether the roll was good enough.
_BLOWS_ALOUD = {
    (True, True): msg("{winner} hits!"),
    (True, False): msg("{name} misses!"),
    (False, True): msg("{name} makes the save!"),
    (False, False): msg("{name} fails the save!"),
}
_PLAIN = {
    Deed.JOIN: msg("{name} joins the fight, with {initiative} for initiative."),
    Deed.PASS: msg("{name} passes."),
    Deed.FLEE: msg("{name} flees."),
    Deed.MARK: msg("{name} is spared."),
}


def told(expedition: Expedition, event: Event) -> Text:
    if event.actor is None:
        ended = (_touch(expedition, replace(t, points=0)) for t in event.touched if t.lifted)
        return sentences(_of_the_party(expedition, event), *ended)
    actor, deed, test, total = expedition[event.actor], event.deed, event.test, event.total
    name = called(actor)
    if deed in DEEDS:
        return _attempt(name, event)
    if deed in (Deed.ATTACK, Deed.SAVE) and test:
        return _blow(expedition, actor, test, event)
    if deed is Deed.SPELL:
        return sentences(_spell(actor, event), *(_touch(expedition, t) for t in event.touched))
    if deed is Deed.POTION and total:
        drinks = msg("{name} drinks a potion: {total}.", name=name, total=_sum(total))
        return sentences(drinks, health(actor), _party_has([potions(expedition.potions)]))
    if deed is Deed.LEVEL and total:
        grows = msg("{name} starts with {points}, and is a level {level} {kind}.")
        if total.faces:
            grows = msg("{name} rolls {points}, and is a level {level} {kind}.")
        kind = class_name(actor.own_sheet.hero_class)
        return sentences(
            grows.given(name=name, points=total.value, level=actor.level, kind=kind), health(actor)
        )
    if deed is Deed.THREAT:
        uses = msg("{name} uses {attack}.")
        if event.number:
            uses = msg("{name} uses {attack}, for {damage} damage.", damage=event.number)
        return uses.given(name=name, attack=attack_name(event.name))
    if deed is Deed.MARK and event.touched:
        return _touch(expedition, event.touched[0])
    if deed in _PLAIN:
        return _PLAIN[deed].given(name=name, initiative=actor.initiative)
    return _looked_up(actor, deed)


def goodbye(who: Fighter) -> Text:
    return msg("{name} leaves the party.", name=called(who))


def _looked_up(who: Creature, deed: Deed) -> Text:
    name = called(who)
    if deed is Deed.SHEET:
        return sentences(described(who.monster) if who.monster else sheet_words(who), health(who))
    if deed is Deed.POWER:
        own = who.own_sheet.hero_class
        power = table_text(own.power.rstrip("."))
        title = msg("{name} the {kind}: {power}.", name=name, kind=class_name(own), power=power)
        return sentences(title, with_full_stop(ability(own)))
    if deed is Deed.MOVE:
        ways = chained(msg("{first}, or {second}"), moves(who))
        return msg("{name} can move {ways}.", name=name, ways=ways)
    if deed is Deed.DARK:
        return msg(
            "{name} sees {feet} ft in the dark.",
            name=name,
            feet=who.own_sheet.hero_class.dark_sight,
        )
    return health(who)


def _attempt(name: Text, event: Event) -> Text:
    doors: Text = ""
    if event.number:
        doors = msg("{name} finds any secret door within {feet} ft.", name=name, feet=event.number)
    test, words = event.test, DEEDS[event.deed]
    if test is None:
        return doors
    result = words.result.given(name=name, result=rolled(test.roll), faces=low_faces(test.needs))
    return sentences(result, words.passed if test.passed else words.failed, doors)


def _blow(expedition: Expedition, actor: Creature, test: Test, event: Event) -> Text:
    """An attack or a saving throw, and the damage if there is any."""
    victim = expedition[event.touched[0].who] if event.touched else actor
    name, other = called(actor), called(victim)
    if event.deed is Deed.ATTACK:
        ways = msg("{name} misses {other}: {result}."), msg("{name} hits {other}: {result}.")
    else:
        ways = msg("{name} fails the save: {result}."), msg("{name} saves: {result}.")
    aloud = _BLOWS_ALOUD[event.deed is Deed.ATTACK, test.passed].given(name=name, winner=name)
    result = OrAloud(ways[test.passed].given(name=name, other=other, result=_test(test)), aloud)
    if not event.total:
        return result
    damage = _sum(event.total) if event.deed is Deed.ATTACK else -event.touched[0].points
    hurt = unspoken(msg("{damage} damage.", damage=damage))
    return sentences(result, hurt, _after_harm(victim))


def _after_harm(who: Creature) -> Text:
    return unspoken(health(who)) if who.hit_points > 0 else health(who)


def _of_the_party(expedition: Expedition, event: Event) -> Text:
    deed, number, total = event.deed, event.number, event.total
    if deed is Deed.LINE_UP:
        people = (expedition[who] for who in expedition.order if expedition[who].standing)
        return the_order((each.fighter(), each.initiative) for each in people)
    if deed is Deed.REST:
        gains = (
            msg("{name} gains {points}.", name=called(expedition[each.who]), points=each.points)
            for each in event.touched
            if each.points
        )
        return sentences(msg("{rest}: the spells are back.", rest=RESTS[event.name]), *gains)
    if deed is Deed.WANDER and total:
        faces = listed(map(str, total.faces))
        if number:
            return msg("Wandering monsters come: {faces}, needs 1.", faces=faces)
        return msg("All is quiet: {faces}, needs 1.", faces=faces)
    if deed is Deed.SHARE:
        gets = msg("Each hero gets {experience} experience.")
        if total:
            gets = msg("Each hero gets {experience} experience and {gold} gold.", gold=total.value)
        return gets.given(experience=number)
    if deed is Deed.WAIT:
        return plural("{count} minute passes.", "{count} minutes pass.", number)
    if deed is Deed.SUNLIGHT and expedition.sunlight:
        return msg("The party is in the sunlight.")
    if deed is Deed.SUNLIGHT:
        return msg("The party is out of the sunlight.")
    has = _party_has(hoard(expedition))
    if deed is Deed.SPOILS:
        return sentences(msg("The fight earned {experience} experience.", experience=number), has)
    return sentences(msg("{gold} gold is found.", gold=number), has) if number else has


def _party_has(things: list[Text]) -> Text:
    if not things:
        return msg("The party has no treasure.")
    return msg("The party has {things}.", things=listed(things))


def _test(test: Test) -> Text:
    bonuses = listed(
        _BONUSES[why].given(bonus=f"{n:+}") for why, n in test.bonuses if why in _BONUSES
    )
    words = msg("{result}, needs {least}")
    if bonuses:
        words = msg("{result}, needs {least} ({bonuses})", bonuses=bonuses)
    return OrAloud(words.given(result=rolled(test.roll), least=test.needs), rolled(test.roll))


def _sum(total: Total) -> Text:
    value = str(total.value)
    return value if str(total) == value else OrAloud(f"{total} = {value}", value)


def _spell(caster: Creature, event: Event) -> Text:
    spell, minutes = tables.spell(event.name), event.number
    if not event.total:
        casts = msg("{name} casts {spell}.")
    elif spell.crowds:
        casts = msg("{name} casts {spell}: {total} of them at most.", total=_sum(event.total))
    elif spell.tens:
        casts = msg("{name} casts {spell}: {total} tens of minutes.", total=_sum(event.total))
    else:
        casts = msg("{name} casts {spell}: {total}.", total=_sum(event.total))
    left = msg("{slots} of level {level} left.", slots=caster.slots(spell.level), level=spell.level)
    words = sentences(
        casts.given(name=called(caster), spell=spell_name(spell, caster)), unspoken(left)
    )
    if not event.touched:
        return sentences(
            words, *map(with_full_stop, (reach(spell, minutes), summary(spell, caster)))
        )
    return sentences(words, msg("It lasts {time}.", time=how_long(minutes)) if minutes else "")


def _touch(expedition: Expedition, touch: Touch) -> Text:
    who = expedition[touch.who]
    lifted = [CONDITIONS[each] for each in touch.lifted]
    sentence = _what_befell(touch).given(
        name=called(who),
        result=_test(touch.save) if touch.save else "",
        points=abs(touch.points),
        condition=CONDITIONS[touch.gained] if touch.gained else "",
        lifted=chained(msg("{first} and is no longer {second}"), lifted or [""]),
    )
    return sentences(sentence, _after_harm(who)) if touch.points else sentence


def _what_befell(touch: Touch) -> Message:
    if touch.immune:
        return msg("{name} is immune.")
    if touch.save and touch.save.passed:
        if touch.points:
            return msg("{name} saves ({result}) and loses {points}.")
        return msg("{name} saves ({result}).")
    if touch.save and touch.gained:
        return msg("{name} fails ({result}) and is {condition}.")
    if touch.save:
        return msg("{name} fails ({result}) and loses {points}.")
    if touch.lifted and touch.points:
        return msg("{name} gains {points} and is no longer {lifted}.")
    if touch.lifted:
        return msg("{name} is no longer {lifted}.")
    if touch.points:
        return msg("{name} gains {points}.") if touch.points > 0 else msg("{name} loses {points}.")
    return msg("{name} is {condition}.") if touch.gained else msg("{name} is unchanged.")
