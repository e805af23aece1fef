"""Adventure as scenes and words."""

from dataclasses import replace

from kiosk.games.adventure import checks, fight_view, scenes, stickers, words
from kiosk.games.adventure.place import Place, Stage, cover, place_of
from kiosk.games.adventure.state import Bookmark, OpenBook, State
from kiosk.games.daughters.own_buttons.scenes import Offer
from kiosk.games.daughters.own_buttons.turns import other_button
from kiosk.games.daughters.own_buttons.view import GO_ON
from kiosk.games.naming import called
from kiosk.games.roll.view import RollScene, meaning_of
from kiosk.games.view import StoryView, View
from kiosk.games.words import BANDS, BUTTONS, armed_for, who_rolled
from kiosk.messages import OrAloud, Term, listed, msg, plural, sentences
from kiosk.panel import BIG_BUTTONS, Button
from kiosk.party import Party
from kiosk.rules.daughters.checks import band
from kiosk.rules.daughters.contests import ask_skill
from kiosk.rules.dice import Roll
from kiosk.shelf import worded
from kiosk.story import HERO, Story

_NO_PICTURE = "book_x2"


def view(state: State, party: Party) -> View:
    place = place_of(state, party)
    shown = _in_story(place) if place else _shelf(state, party)
    return _book(state, party, state.book, shown) if state.book else shown


def _stepping_lamps(state: State, count: int) -> tuple[Button, ...]:
    """Moon's lamp goes out after two rounds, so that pressing lit buttons always gets on."""
    return BIG_BUTTONS if state.steps < 2 * count else (Button.SUN,)


def _progress(story: Story, mark: Bookmark) -> float:
    walked = mark.walked - 1
    to_go = story.to_go.get(mark.passage, 1)
    return walked / (walked + to_go) if to_go else 1.0


def _shelf(state: State, party: Party) -> View:
    shown = cover(state, party)
    if shown is None:
        empty = msg("No stories")
        told = StoryView("", "", None, _NO_PICTURE)
        return View(scenes.ShelfScene(empty, None), empty, lamps=(), rolls=(), story=told)
    (id, story), ids = shown, party.shelf.ids()
    mark, picture = state.bookmark(id), story.cover or f"number_{ids.index(id) + 1}_x2"
    found = {each.name for each in state.stickers if each.part == id}
    endings = tuple(each.name in found for each in story.endings())
    progress, title = _progress(story, mark) if mark else None, worded(id, story.title)
    how = msg("{title}. Press the sun button to begin, or the moon button for another story.")
    if mark:
        how = msg("{title}. Press the sun button to go on, or the moon button for another story.")
    return View(
        scenes.ShelfScene(title, picture, ids.index(id), len(ids), endings, progress),
        how.given(title=title),
        lamps=_stepping_lamps(state, len(ids)),
        rolls=(),
        story=StoryView(id, story.title, None, picture),
    )


def _book(state: State, party: Party, book: OpenBook, behind: View) -> View:
    hero = next((each for each in party.heroes if each.id == book.hero), party.heroes[0])
    part, page = stickers.open_at(state, party, book)
    slots = part.slots[page * stickers.PER_PAGE :][: stickers.PER_PAGE]
    found = sum(each.picture is not None for each in part.slots)
    names = listed(each.name for each in slots if each.picture)
    say = sentences(
        plural(
            "{title}: {name} has {found} of {count} sticker.",
            "{title}: {name} has {found} of {count} stickers.",
            len(part.slots),
            title=part.title,
            name=called(hero),
            found=found,
        ),
        msg("On this page: {stickers}.", stickers=names) if names else "",
        "" if state.steps else msg("The moon button turns the page. The sun button closes it."),
    )
    scene = scenes.StickerScene(hero.portrait, part.title, tuple(each.picture for each in slots))
    lamps = _stepping_lamps(state, len(stickers.part_ids(state, party)))
    return replace(behind, scene=scene, say=say, lamps=lamps, rolls=())


def _in_story(place: Place) -> View:
    passage, mark, stage = place.passage, place.mark, place.stage
    story = StoryView(
        mark.story,
        place.story.title,
        passage.name,
        passage.picture or _NO_PICTURE,
        words.with_hero(passage.words, place),
        items=mark.bag,
        ended=stage is Stage.ENDING,
    )
    if mark.heroes.battle:
        return replace(fight_view.view(place, mark.heroes.battle), story=story)
    heroes, (hero, _) = tuple(each.fighter for each in place.players), place.whose_turn
    said = words.told(place)
    told = scenes.Told(story.picture, said, hero.fighter, _progress(place.story, mark))
    shown = View(
        scenes.OneWayScene(told, heroes),
        said or GO_ON,
        fighters=heroes,
        turn=hero.fighter.name,
        rolls=(),
        story=story,
    )
    if mark.roll:
        return _checked(place, mark.roll, shown)
    if stage is Stage.ENDING:
        say = sentences(said, msg("You found an ending, and everyone gets its sticker!"))
        return replace(shown, scene=scenes.EndingScene(told, heroes), say=say, turn=None)
    if passage.check:
        return _check(place, passage.check, told, shown)
    if passage.fight:
        monster = passage.fight.some or passage.fight.fighters[-1]
        say = sentences(said, msg("Press a big button to start the fight."))
        scene = scenes.BeforeFightScene(told, monster.portrait)
        return replace(shown, scene=scene, say=say, say_for_a_drop=said)
    return _ways(place, told, shown, story)


def _ways(place: Place, told: scenes.Told, shown: View, story: StoryView) -> View:
    ways = place.ways
    choices = tuple(words.with_hero(each.words, place) for each in ways)
    drawn = [place.story.passages[each.to].picture for each in ways]
    pictures = tuple(
        picture if picture and drawn.count(picture) == 1 else f"number_{n}_x2"
        for n, picture in enumerate(drawn, 1)
    )
    story = story._replace(choices=choices, pictures=pictures)
    if len(ways) < 2:
        return replace(shown, story=story)
    selected, asked = place.state.steps % len(ways), words.choosing(place, choices)
    fights = tuple(place.story.passages[each.to].fight is not None for each in ways)
    stepping = len(ways) > len(BIG_BUTTONS)
    stepped = stepping and place.state.steps
    told = replace(told, words=asked if stepped else sentences(told.words, asked))
    return replace(
        shown,
        scene=scenes.ChoiceScene(told, pictures, fights, selected, place.whose_turn[1]),
        say=told.words,
        lamps=_stepping_lamps(place.state, len(ways)),
        story=story._replace(selected=selected if stepping else None),
    )


def _check(place: Place, skill: str, told: scenes.Told, shown: View) -> View:
    (hero, button), cheerer = place.whose_turn, checks.cheerer(place)
    name = called(hero.fighter)
    press = msg(
        "{name}, press {button} to roll for {skill}.",
        name=name,
        button=BUTTONS[button],
        skill=Term("skill", skill),
    )
    # The passage may just have called the hero by name.
    aloud = msg("Press {button} to roll.")
    if HERO not in place.passage.words or place.state.helped:
        aloud = msg("{name}, press {button} to roll.")
    aloud = aloud.given(name=name, button=BUTTONS[button])
    cheering = (
        msg(
            "Or {friend} can cheer first, with {button}.",
            friend=called(cheerer[0].fighter),
            button=BUTTONS[other_button(button)],
        )
        if cheerer
        else ""
    )
    offer = cheerer and Offer("cheer", cheerer[0].fighter)
    return replace(
        shown,
        scene=scenes.CheckScene(told, button, ask_skill(hero, skill).reasons, offer),
        say=sentences(told.words, OrAloud(press, aloud), cheering),
        say_for_a_drop=told.words,
        otherwise=cheering,
        lamps=BIG_BUTTONS if cheerer else (button,),
        armed=armed_for(hero.fighter, "skill"),
    )


def _checked(place: Place, roll: Roll, shown: View) -> View:
    players = (each.fighter for each in place.players)
    hero = next((each for each in players if each.id == roll.who), place.whose_turn[0].fighter)
    return replace(
        shown,
        scene=RollScene(roll, meaning_of(roll), hero.portrait),
        say=sentences(who_rolled(hero, roll), BANDS[band(roll.kept)], GO_ON),
        rolls=(roll,),
    )
