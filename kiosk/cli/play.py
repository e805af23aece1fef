"""`dice-tower play`: plays each word, such as a button's name, and prints a line for it."""

import json
import random
import re
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path

from kiosk.app.player import Player, Word, check_word, read_word
from kiosk.app.startup import first_notice, open_home, system_dice
from kiosk.box.dice_memory import FaceSource
from kiosk.box.view import MenuScene
from kiosk.games import GAMES
from kiosk.home.files.spelling import MistakeError, one_of, whole_number
from kiosk.language import ENGLISH
from kiosk.rules.dice import DICE, ROLL_OFF_DIE
from kiosk.screen.render import render

_LONGEST_LINE = 1_000_000
_FRAME_NAME = re.compile(r"([0-9]{6})-[a-z0-9-]+\.png")


def main(arguments: Namespace) -> int:
    dice = _dice(arguments.dice, arguments.seed)
    game = None if arguments.game is None else one_of(arguments.game, GAMES, "game")
    # Read all the arguments before playing any, so that a typo in the last changes nothing.
    given = [read_word(text) for text in arguments.words]
    words: Iterable[Word] = given or _typed_words()
    if not arguments.words and sys.stdin is None:
        raise MistakeError("there are no words to play, and standard input is closed")
    frames = _Frames(Path(arguments.frames)) if arguments.frames else None
    with open_home(arguments.home) as (safe_store, family):
        for word in given:
            check_word(word, family)
        player = Player(safe_store, family, dice)
        if game:
            _go_to(game, player)
        player.loop.tell(first_notice(safe_store))

        def answer(word: str | None) -> None:
            if frames:
                frames.write(player, word)
            line = json.dumps(report(player, word)) if arguments.json else player.loop.say
            print(line, flush=True)

        answer(None)
        for word in words:
            player.play(word)
            answer(word.text)
    return 0


def report(player: Player, word: str | None) -> dict[str, object]:
    box, view = player.loop.box, player.loop.view
    say = player.loop.family.language.say
    menu = view.scene if isinstance(view.scene, MenuScene) else None
    story, bracket = view.story, view.bracket
    crowned = bracket and bracket.champion is not None and bracket.entrants[bracket.champion]
    return {
        "word": word,
        "game": box.front.game,
        "say": player.loop.say,
        "armed": view.favour,
        "rolls": [
            {"by": r.by, "why": r.why, "die": r.die, "faces": list(r.faces), "kept": r.kept}
            | ({"skill": r.skill} if r.skill else {})
            for r in player.rolls
        ],
        "fighters": [
            {"name": f.name, "side": f.side, "hearts": f.hearts, "max_hearts": f.max_hearts}
            for f in view.fighters
        ],
        "turn": view.turn,
        "target": view.target,
        "winner": view.winner,
        "champion": crowned.name if crowned else None,
        "lamps": list(view.lamps),
        "menu": menu and {"items": [*map(say, menu.labels)], "selected": menu.selected},
        "story": story
        and {
            "title": story.title,
            "passage": story.passage,
            "choices": [*map(ENGLISH.say, story.choices)],
            "items": list(story.items),
            "ended": story.ended,
        },
    }


def _go_to(game: str, player: Player) -> None:
    front = player.loop.box.front
    if game in front.preferences.hidden_games:
        raise MistakeError(f"--game: {game} is turned off; turn it on under Games, with hold:star")
    if game != front.game and front.preferences.locked:
        raise MistakeError(
            f"--game: the toddler lock keeps the box in {front.game}; unlock it with hold:star"
        )
    while player.loop.box.front.game != game:
        before = player.loop.box.front.game
        player.next_game()
        if player.loop.box.front.game == before:
            raise MistakeError(f"--game: the box cannot get past {before}")


def _typed_words() -> Iterator[Word]:
    while line := _read_line():
        if len(line) > _LONGEST_LINE:
            raise MistakeError(f"a line of input is longer than {_LONGEST_LINE:,} bytes")
        yield from [read_word(text) for text in line.decode("utf-8-sig", "replace").split()]


def _read_line() -> bytes:
    try:
        return sys.stdin.buffer.readline(_LONGEST_LINE + 1)
    except OSError as error:
        raise MistakeError(f"cannot read words from standard input: {error.strerror}") from error


def _dice(typed: str | None, seed: str | None) -> FaceSource:
    try:
        flag = "--seed"
        chance = None if seed is None else random.Random(whole_number(seed, range(10**18)))
        flag = "--dice"
        texts = (typed or "").replace(",", " ").split()
        faces = deque(whole_number(text, range(1, max(DICE) + 1)) for text in texts)
    except MistakeError as mistake:
        raise MistakeError(f"{flag}: {mistake}") from None

    def free(sides: int) -> int:
        return chance.randint(1, sides) if chance else system_dice(sides)

    def given(sides: int) -> int:
        if sides == ROLL_OFF_DIE:
            return free(sides)
        if not faces:
            raise MistakeError(f"--dice ran out of faces: a d{sides} is still to be rolled")
        if faces[0] > sides:
            raise MistakeError(f"--dice: {faces[0]} does not fit the d{sides} that is rolled next")
        return faces.popleft()

    return free if typed is None else given


class _Frames:
    """Writes screens as PNGs, numbered on from those in the folder so that none is overwritten."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        try:
            folder.mkdir(parents=True, exist_ok=True)
            found = [_FRAME_NAME.fullmatch(path.name) for path in folder.iterdir()]
        except OSError as error:
            raise MistakeError(f"--frames: cannot use {folder}: {error.strerror}") from error
        self._next = max((int(match[1]) + 1 for match in found if match), default=0)

    def write(self, player: Player, word: str | None) -> None:
        label = re.sub("[^a-z0-9]+", "-", (word or "start").lower())[:20]
        path = self._folder / f"{self._next:06}-{label}.png"
        try:
            render(player.loop.presenter.settled()).save(path)
        except OSError as error:
            raise MistakeError(f"--frames: cannot write {path}: {error.strerror}") from error
        self._next += 1
