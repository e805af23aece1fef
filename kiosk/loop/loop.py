"""The main loop, from a press to the save and the screen. Other threads only post to its inbox."""

import logging
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from queue import Empty, SimpleQueue

from kiosk import language
from kiosk.box import grown_ups, notices, visitors
from kiosk.box.dice_memory import DiceMemory, Face, FaceSource
from kiosk.box.menus import item_ids
from kiosk.box.notices import Notice
from kiosk.box.party_edits import followed
from kiosk.box.press import hold_star, put_away, seconds_left_alone
from kiosk.box.state import Box, Change, Front, Request
from kiosk.box.unseen import COVERING, UnseenRoll, is_plain_roll
from kiosk.box.view import view
from kiosk.games.cues import BLOW_SECONDS, Cue
from kiosk.games.edits import Renames
from kiosk.games.view import Scene
from kiosk.home.files.family import Family
from kiosk.loop.following import following
from kiosk.loop.inputs import Edge, InputReader, Signal
from kiosk.loop.interlude import Interlude
from kiosk.loop.listener import Listener, Shown
from kiosk.loop.outputs import Outputs
from kiosk.loop.ports import Devices, Saves
from kiosk.loop.presenter import Presenter, Result
from kiosk.loop.saver import Saved, Saver
from kiosk.loop.speech import Speech
from kiosk.loop.tower import Tower
from kiosk.loop.tunes import RATTLE, TUNES, Tune
from kiosk.loop.workers import Workers
from kiosk.messages import Text
from kiosk.panel import ARROWS, Button
from kiosk.party import Party
from kiosk.screen.canvas import Beat
from kiosk.screen.render import Picture, render
from kiosk.tray import Glimpse, Landed, Report, Sight

# Accepted even while a result is fresh: oops takes it back, and game leaves it there for later.
_NEVER_DROPPED = (Button.OOPS, Button.GAME)
# These roll nothing, so they are accepted as soon as a blow is on the screen.
_GETTING_READY = (*ARROWS, Button.STAR)
_Event = Edge | Button | Saved | Signal | Notice | Report | Callable[["Loop"], object]
Inbox = SimpleQueue[_Event]
"""The loop's events, from any thread or a signal handler. A function is called with the loop."""


def log_error(error: Exception) -> None:
    logging.getLogger(__name__).error("oops; back to the last good state", exc_info=error)


class Loop:
    box: Box
    presenter: Presenter
    shown: Shown
    parts: Mapping[str, int]
    """The pin of each part that is fitted and in use."""
    interlude: Interlude | None = None
    _unseen: UnseenRoll | None

    def __init__(
        self,
        devices: Devices,
        saves: Saves,
        family: Family,
        *,
        now: Callable[[], float],
        dice: FaceSource,
        inbox: Inbox | None = None,
        listeners: Sequence[Listener] = (),
        workers: Workers = Workers(),  # noqa: B008 (it is frozen)
        on_error: Callable[[Exception], None] = log_error,
    ) -> None:
        self.family, self.now, self._on_error = family, now, on_error
        self._devices, self._dice, self._workers = devices, dice, workers
        self._inbox, self._listeners = inbox or Inbox(), listeners
        self._tower = Tower(self)
        first = self._load(saves)
        self.outputs = Outputs(devices, workers, self.family, first, now())
        self.speech = Speech(devices.voice, workers.voice, listeners)
        self._inputs = InputReader(devices, self.post, now())
        self._put_away_at = now() + seconds_left_alone(self.box)
        self._passed_on: Shown | None = None
        self._stopped = False
        if devices.reader:
            devices.reader.listen(self.post)

    @property
    def say(self) -> str:
        return self.family.language.say(self._words)

    @property
    def _words(self) -> Text:
        notice = self.presenter.notice
        return notice.words if notice else self.view.say

    @property
    def unsaved_faces(self) -> list[Face]:
        return self._saver.unsaved_faces

    @property
    def busy(self) -> bool:
        """Whether a result is on its way or fresh, or something from the tray waits for it."""
        return self.presenter.busy(self.now()) or self._tower.has_news

    def post(self, event: _Event) -> None:
        self._inbox.put(event)

    def tell(self, notice: Notice | None) -> None:
        self.presenter.tell(notice, self.now())
        if notice:
            self._speak()
        self._pass_on_words()

    def change(self, change: Change) -> None:
        """Apply a change that no button made. Call it, like `adopt`, only on the loop's thread."""
        now = self.now()
        self.outputs.display.touch(now)
        self.accept(replace(change, hold=max(change.hold, self.presenter.hold_left(now))), now)

    def end_handful(self) -> None:
        """The next dice are a drop of their own, however soon they land."""
        self._tower.end_handful()

    def adopt(
        self, family: Family, renames: Renames | None = None, saves: Saves | None = None
    ) -> None:
        """Carry on with edited files and, after a restore, with other saves."""
        menu = item_ids(self.box, self.family.party)
        before, self.family = self.family.party, family
        self._tower.forget_early_dice()
        if saves:
            # A restore must not shut out the phone that asked for it.
            self._load(saves, pages=self.box.front.preferences.pages)
        else:
            self.box = self._following_party(self.box, before, renames or {})
        box, hold = self._following_file(self.box), self.presenter.hold_left(self.now())
        if item_ids(box, self.family.party) != menu:
            # Close the changed menu, and ignore presses briefly: one may have been meant for it.
            box, hold = box.with_front(menu=()), max(hold, BLOW_SECONDS)
        result = self._showable(box)
        outputs = Outputs(self._devices, self._workers, self.family, self._on_screen, self.now())
        outputs.tunes = self.outputs.tunes
        self.outputs = outputs
        self._announce(result._replace(hold=hold), None, self.now())

    def run(self) -> None:
        """Call `turn` in real time until Signal.STOP."""
        self._pass_on_words()
        deadline = self.turn()
        while not self._stopped:
            timeout = None if deadline == math.inf else max(0.0, deadline - self.now())
            try:
                event = self._inbox.get(timeout=timeout)
            except Empty:
                deadline = self.turn()
            else:
                deadline = self.turn(event)

    def turn(self, *events: _Event) -> float:
        """Do all that is due, without waiting, and return the time when more will be due."""
        while True:
            now = self.now()
            try:
                self._step(events, now)
            except Exception as error:
                self._on_error(error)
                self._recover(now)
            events = ()
            if self._inbox.empty():
                timed = (
                    self.presenter.deadline(now),
                    self.outputs.deadline(now),
                    self._put_away_at,
                    self.interlude.deadline if self.interlude else math.inf,
                    now if self._tower.has_news and not self.presenter.busy(now) else math.inf,
                )
                return min(*timed, self._inputs.deadline, self._saver.deadline)

    def wake(self, now: float) -> bool:
        """Wakes the screen. False if the press must do no more, as nobody could see the game."""
        blind = self.outputs.display.asleep(now) and not self.box.game.only_dice
        self.outputs.display.touch(now)
        if self.presenter.notice:
            self.tell(None)
        return not blind

    def accept(self, change: Change, now: float) -> None:
        if change.notice:
            self.tell(change.notice)
        if change.cue is Cue.NOPE and change.box == self.box:
            self._play(TUNES[Cue.NOPE], now)
            return
        result = self._result(visitors.counted(change.box))._replace(
            cue=change.cue, hold=change.hold
        )
        faces = self._announce(result, change.tumble, now)
        if is_plain_roll(change):
            self._unseen = UnseenRoll(change, tuple(faces))
        if change.tumble:
            self._play(RATTLE, now)
            dice = tuple(each.die for each in change.rolls)
            self.shown = self.shown._replace(tumbling=dice)
        for listener in self._listeners:
            listener.changed(change, self.family)
        if Request.WALK in change.requests:
            self.walk_the_wires(Button.SUN, now)

    def walk_the_wires(self, chosen_with: Button, now: float) -> None:
        from kiosk.loop.walk.on_the_box import WalkOnTheBox

        self.interlude = WalkOnTheBox(self, self._devices, chosen_with, now)
        self.interlude.advance(now)

    def redraw(self, now: float) -> None:
        """Shows the same state again, with no save, since what the camera can see has changed."""
        result = self._result(self.box)._replace(save=self._on_screen.save)
        self.view = result.view
        self.presenter.announce(result, None, now)

    def keep_open(self, now: float) -> None:
        """Starts again the time after which a menu or a side roll is put away."""
        self._put_away_at = now + seconds_left_alone(self.box)

    def _load(self, saves: Saves, **preferences: object) -> Result:
        box, faces = saves.load()
        if box.front.grown_ups:
            # Whoever opened the grown-ups' menu may not be the one who plugs the box in again.
            box = box.with_front(menu=(), grown_ups=False, agreed=None)
        self._unseen = None
        self.dice_memory = DiceMemory(self._dice, faces)
        self._saver = Saver(saves, self._workers, self.post)
        box = self._following_file(self._following_party(box, self.family.party, {}))
        result = self._on_screen = self._showable(box.with_preferences(**preferences))
        self.box, self.view, self.presenter = result.box, result.view, Presenter(result)
        self._follow(result)
        self.shown = Shown(result.box, self.family, wanted=result.wanted)
        return result

    def _following_party(self, box: Box, before: Party, renames: Renames) -> Box:
        box, party = followed(box, before, self.family.party, renames)
        self.family = replace(self.family, party=party)
        return box

    def _following_file(self, box: Box) -> Box:
        settings = self.family.settings
        # The box always has a reader, so that a phone can turn reading on. It is off until then.
        reader = self._devices.reader if settings.drop_reads else None
        if settings.drop_reads and type(self._tower) is Tower:
            from kiosk.loop.tray import Tray

            self._tower = Tray(self, reader)
        # Pins are claimed at the start, so a part that is added since then has to wait.
        claimed = (self._devices.wiring or settings.wiring).pins
        self.parts = {name: claimed[name] for name in settings.wiring.pins if name in claimed}
        return following(box, settings, self.parts, has_camera=reader is not None)

    def _step(self, events: tuple[_Event, ...], now: float) -> None:
        self._tower.take_news(now)
        for event in events:
            self._handle(event, now)
        while not self._inbox.empty():
            self._handle(self._inbox.get(), now)
        for event in self._inputs.due(now):
            self._handle(event, now)
        if self.interlude:
            self.interlude.advance(now)
        if now >= self._put_away_at:
            self.accept(put_away(self.box), now)
        if self.presenter.notice_is_over(now):
            self.tell(None)
        # The frame goes first: nothing else that a press causes may delay it.
        self._show(now)
        self._saver.advance(now)
        if self.shown.saved != self.presenter.shown_is_saved:
            self.shown = self.shown._replace(saved=self.presenter.shown_is_saved)
        if self.shown is not self._passed_on:
            self._passed_on = self.shown
            for listener in self._listeners:
                listener.shown(self.shown)

    def _handle(self, event: _Event, now: float) -> None:
        if self.interlude and self.interlude.takes(event, now):
            return
        match event:
            case Edge():
                if event.name in self.parts and (heard := self._inputs.edge(event)):
                    self._handle(heard, now)
            case Button():
                dismisses = self._tower.is_dismissed_by(event)
                if self.wake(now) and not dismisses:
                    self._press(event, now)
            case Saved():
                self._saver.heard(event, now)
                if not event.error:
                    self.presenter.saved(event.number)
            case Landed() | Sight() | Glimpse():
                self._tower.hear(event, now)
            case Signal.DROP:
                self._tower.drop(now)
            case Signal.HOLD_STAR:
                self.accept(hold_star(self.box), now)
            case Signal.BLOCKED:
                self.presenter.mark = "stuck"
                self.tell(notices.BLOCKED)
            case Signal.CLEARED:
                self.presenter.mark = None
                if self.presenter.notice is notices.BLOCKED:
                    self.tell(None)
            case Signal.STOP:
                self._stopped = True
            case Notice():
                self.tell(event)
            case _:
                event(self)

    def _press(self, button: Button, now: float) -> None:
        hold = 0 if button in _NEVER_DROPPED else self.presenter.hold_left(now)
        if hold and not (button in _GETTING_READY and self.presenter.showing_a_blow):
            return
        self.speech.hush()
        if self._unseen and button in COVERING:
            self._cover(self._unseen, button, now)
            return
        if button not in ARROWS:
            self._unseen = None
        change = self._tower.press(button)
        self.accept(replace(change, hold=hold) if hold and button in ARROWS else change, now)

    def _cover(self, unseen: UnseenRoll, button: Button, now: float) -> None:
        if self.box is not unseen.change.box:
            # Something was armed meanwhile, for the roll after this one. Let this one land first.
            return
        if unseen.is_repeated_by(button):
            self.accept(unseen.change, now)
            self._unseen = unseen
        else:
            self._unseen = None
            change = unseen.replaced(self.box, button, self.family.party, self.dice_memory)
            self.accept(change, now)

    def _announce(self, result: Result, tumble: Scene | None, now: float) -> list[Face]:
        """Gives the dice that were thrown for this result."""
        self.box, self.view = result.box, result.view
        self._follow(result)
        self.keep_open(now)
        self._tower.follow(self.box)
        faces = self.dice_memory.take_fresh()
        save = self._saver.want(self.box, faces, now)
        self.presenter.announce(result._replace(save=save), tumble, now)
        return faces

    def _follow(self, result: Result) -> None:
        """The buttons can bring visitors and change the language, and no file knows of it."""
        party, words = visitors.party_of(result.box, self.family.party), result.picture.language
        if party != self.family.party or words is not self.family.language:
            self.family = replace(self.family, party=party, language=words)

    def _show(self, now: float) -> None:
        revealed = self.presenter.reveal(now)
        if revealed and revealed.cue:
            self._play(TUNES[revealed.cue], now)
        lit = () if self.presenter.holding(now) else self.view.lamps
        if self.interlude and self.interlude.lamps is not None:
            lit = self.interlude.lamps
        brightness = grown_ups.brightness(self.box.front.preferences)
        picture = self._tower.with_glimpse(self.presenter.picture(now))
        self.outputs.show(picture, brightness, lit, revealed, now)
        if revealed:
            self._unseen = None
            self._on_screen = revealed
            self.shown = Shown(revealed.box, self.family, wanted=revealed.wanted)
            self._pass_on_words()
            # A die that is about to be read needs no words yet.
            falling = revealed.cue is Cue.DROP and revealed.wanted
            if revealed.cue and not (falling or self.presenter.notice):
                self._speak()

    def _recover(self, now: float) -> None:
        """Go back to the last state that was drawn. Rolled faces are kept, as after an undo."""
        front, self.interlude = self.box.front, None
        box = self.shown.box.with_front(heroes=front.heroes, visitors_made=front.visitors_made)
        self._announce(self._showable(box), None, now)
        self.presenter.tell(notices.OOPS, now)
        self._speak()

    def _showable(self, box: Box) -> Result:
        """The result for this box, switched to Roll if its own game cannot be drawn."""
        try:
            result = self._result(box)
            render(result.picture)
        except Exception as error:
            self._on_error(error)
            result = self._result(replace(box, front=box.front.turned_to(Front().game)))
        return result

    def _result(self, box: Box) -> Result:
        wanted = self._tower.wanted(box)
        shown = view(box, self.family.party, wanted)
        mark = "bad_file" if self.family.problems else self._tower.mark(box)
        beat = Beat(covered=box.front.covered, wanted=wanted)
        armed, words = box.timeline.now.armed, language.load(box.front.preferences.language)
        picture = Picture(shown.scene, beat, armed, mark, language=words)
        return Result(box, picture, shown, wanted=wanted)

    def _play(self, tune: Tune, now: float) -> None:
        self.outputs.tunes.play(tune, grown_ups.loudness(self.box.front.preferences), now)

    def _pass_on_words(self) -> None:
        for listener in self._listeners:
            listener.said(self.say)

    def _speak(self) -> None:
        notice, loudness = self.presenter.notice, grown_ups.loudness(self.box.front.preferences)
        self.speech.say(self._words, self.family, loudness, private=bool(notice and notice.private))
