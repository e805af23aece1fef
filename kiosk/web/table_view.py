"""What the table view is told."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import aclosing
from typing import Any

from kiosk.box.state import Box
from kiosk.box.view import party_view, view
from kiosk.games.naming import called, translated
from kiosk.games.view import Bracket, View
from kiosk.games.words import die_name
from kiosk.loop.listener import Shown, Utterance
from kiosk.messages import OrShorter, Term, Text, Titled
from kiosk.party import fighter_colours, hero_colours
from kiosk.rules.daughters.combat import Fighter, Side
from kiosk.rules.dice import Roll
from kiosk.web import story_view
from kiosk.web.art import picture
from kiosk.web.mirror import Changes, Latest

Json = dict[str, Any]
# The threads share one interpreter, and the box's own frame goes first.
_GIVE_WAY_SECONDS = 0.005


class Feed:
    """Describes the table only while somebody is looking."""

    def __init__(self, events: asyncio.AbstractEventLoop, shown: Shown) -> None:
        self._latest, self._watchers = Latest(), 0
        self._events, self._shown = events, shown
        self._described: Shown | None = None
        self._moves = self._edits = 0

    def show(self, shown: Shown) -> None:
        """From the loop's thread."""
        self._shown = shown
        if self._watchers:
            self._events.call_soon_threadsafe(
                self._events.call_later, _GIVE_WAY_SECONDS, self._catch_up
            )

    def speak(self, utterance: Utterance) -> None:
        """From the loop's thread."""
        if self._watchers:
            self._events.call_soon_threadsafe(
                self._events.call_later, _GIVE_WAY_SECONDS, self._latest.speak, utterance
            )

    async def changes(self) -> Changes:
        self._watchers += 1
        try:
            self._catch_up()
            async with aclosing(self._latest.changes()) as changes:
                async for news in changes:
                    yield news
        finally:
            self._watchers -= 1

    def _catch_up(self) -> None:
        shown, before = self._shown, self._described
        self._described = shown
        if (
            before is None
            or shown.box is not before.box
            or shown.family is not before.family
            or shown.wanted != before.wanted
        ):
            # The counts tell the grown-ups' page when to ask again.
            self._moves += 1
            self._edits += before is None or shown.family is not before.family
            counts = {"moves": self._moves, "edits": self._edits}
            words = shown.family.language
            self._latest.update(words, language=words.code, **describe(shown), **counts)
        self._latest.update(tumbling=shown.tumbling, saved=shown.saved)


def describe(shown: Shown) -> Json:
    box, party = shown.box.with_front(menu=()), shown.family.party
    # What a menu's item wants goes with the menu.
    wanted = None if shown.box.front.menu else shown.wanted
    seen = view(box, party, wanted)
    fighters = seen.fighters or party_view(box, party).fighters
    colours = fighter_colours(party.heroes, fighters)
    story, language = seen.story, shown.family.language
    table = {
        "game": box.front.game,
        "title": box.game.title,
        "only_dice": box.game.only_dice,
        "say": story_view.sentence(seen, story, language) if story else seen.say,
        "fighters": [
            {
                "name": each.name,
                "label": called(each),
                "beside_number": _without_number(each),
                "number": each.number,
                "side": each.side,
                "hearts": each.hearts,
                "most": each.max_hearts,
                "portrait": each.portrait,
                "colour": colours.get(each.id),
                "marks": seen.marks.get(each.name, ()),
                "star": picture("lucky_star") if each.name in seen.lucky else None,
                "on_the_right": each.side is Side.BAD or each.name == seen.opposite,
                "won": seen.winner == (each.name if seen.opposite else each.side),
            }
            for each in fighters
        ],
        "hit_points": seen.hit_points and bool(seen.fighters),
        "order": list(_order(seen)),
        "turn": seen.turn,
        "target": seen.target,
        "winner": seen.winner,
        "rolls": [_roll(each, fighters) for each in _dice_on_the_table(box, seen)],
    }
    return {
        "art": {each.portrait: picture(each.portrait) for each in fighters},
        "table": table,
        "story": story and story_view.describe(story, language),
        "bracket": seen.bracket and _bracket(seen.bracket, hero_colours(party.heroes)),
    }


def _bracket(bracket: Bracket, colours: Mapping[str, str]) -> Json:
    entrants = [
        {
            "label": called(each),
            "picture": picture(each.portrait),
            "colour": colours[each.id],
            "wins": bracket.wins[n],
            "called": n in bracket.pair,
            "champion": n == bracket.champion,
        }
        for n, each in enumerate(bracket.entrants)
    ]
    signs = {"crown": picture("small_crown"), "tick": picture("yes")}
    return {"entrants": entrants, "goal": bracket.goal, "duels": bracket.duels, **signs}


def _without_number(who: Fighter) -> Text:
    """A card has the figure's number on a badge."""
    name = called(who)
    return name.shorter if who.number and isinstance(name, OrShorter) else name


def _roll(roll: Roll, fighters: Sequence[Fighter]) -> Json:
    who = next((each for each in fighters if each.id == roll.who), None)
    purpose = Term("skill", roll.skill) if roll.skill else Term("purpose", roll.why)
    return {
        "by": who.name if who else roll.by,
        "label": called(who) if who else roll.by and translated(roll.by),
        "why": die_name(roll.die) if roll.why == "roll" else Titled(purpose),
        "die": roll.die // 2 if roll.halved else roll.die,
        "kept": roll.counts_as,
        "lost": roll.dropped,
    }


def _order(seen: View) -> tuple[str, ...]:
    """Starting with whoever has the turn, or gets it next."""
    first = seen.next_turn or seen.turn
    at = seen.order.index(first) if first in seen.order else 0
    return seen.order[at:] + seen.order[:at] if seen.turn else ()


def _dice_on_the_table(box: Box, seen: View) -> tuple[Roll, ...]:
    """None while a real die may say something else."""
    if box.front.covered:
        return ()
    return box.timeline.last_rolls(box.game) if seen.rolls is None else seen.rolls
