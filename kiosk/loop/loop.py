"""Edge, press, game, store, screen, device. Other threads only post to the inbox."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from queue import Empty, SimpleQueue

from kiosk.box.luck import FaceSource, Luck
from kiosk.box.press import drop, press, put_away_side_roll
from kiosk.box.state import Change
from kiosk.box.view import view
from kiosk.games.game import Cue
from kiosk.home.family import Family
from kiosk.loop.debounce import Debouncer
from kiosk.loop.lanes import at_once
from kiosk.loop.ports import Devices, Lane, Saves
from kiosk.loop.saver import Saved, Saver
from kiosk.loop.stage import Result, Stage
from kiosk.loop.tunes import RATTLE, TUNES, Tune, TunePlayer
from kiosk.panel import Button
from kiosk.rules.dice import Roll
from kiosk.screen.canvas import Beat
from kiosk.screen.render import Picture, render

SIDE_ROLL_SECONDS = 6.0
# Neither can run ahead of a result: one takes it back, and the other leaves it waiting.
_NEVER_DROPPED = (Button.OOPS, Button.GAME)


class Signal(Enum):
    DROP = auto()
    STOP = auto()


@dataclass(frozen=True, slots=True)
class _Edge:
    button: Button
    down: bool
    at: float


_Event = _Edge | Saved | Signal


class Loop:
    def __init__(
        self,
        devices: Devices,
        saves: Saves,
        family: Family,
        *,
        now: Callable[[], float],
        dice: FaceSource,
        bus: Lane = at_once,
        disk: Lane = at_once,
    ) -> None:
        self._devices, self._family, self._now, self._bus = devices, family, now, bus
        self.on_rolls: Callable[[tuple[Roll, ...]], None] = lambda _: None
        self.on_say: Callable[[str], None] = lambda _: None
        self._inbox: SimpleQueue[_Event] = SimpleQueue()
        self.box, faces = saves.load()
        self.view = view(self.box, family.party)
        self._luck = Luck(dice, faces)
        self._saver = Saver(saves, disk, self.post)
        self.stage = Stage(self._picture())
        self._tunes = TunePlayer(devices.buzzer)
        self._drawn: Picture | None = None
        self._lit: tuple[Button, ...] | None = None
        self._side_roll_until = self._side_roll_deadline(now())
        self._stopped = False
        devices.buttons.listen(lambda name, down, at: self.post(_Edge(Button(name), down, at)))
        self._debouncer = Debouncer(Button, devices.buttons.is_down)

    def post(self, event: _Event) -> None:
        """Safe from any thread, and from a signal handler."""
        self._inbox.put(event)

    def run(self) -> None:
        """Turn in real time until Signal.STOP."""
        self.on_say(self.view.say)
        deadline = self.turn()
        while not self._stopped:
            timeout = None if deadline == math.inf else max(0.0, deadline - self._now())
            try:
                event = self._inbox.get(timeout=timeout)
            except Empty:
                pass
            else:
                self._handle(event, self._now())
            deadline = self.turn()

    def turn(self) -> float:
        """Do all that is due, without waiting, and give the time when more will be."""
        while True:
            now = self._now()
            while not self._inbox.empty():
                self._handle(self._inbox.get(), now)
            for button in self._debouncer.due(now):
                self._press(button, now)
            if now >= self._side_roll_until:
                self._accept(put_away_side_roll(self.box), now)
            # The frame goes first: nothing else that a press causes may delay it.
            self._show(now)
            self._saver.advance(now)
            self._tunes.advance(now)
            if self._inbox.empty():
                timers = (self._debouncer, self._saver, self._tunes)
                soonest = min(self.stage.deadline(now), self._side_roll_until)
                return min(soonest, *(timer.deadline for timer in timers))

    def _handle(self, event: _Event, now: float) -> None:
        match event:
            case _Edge(button, down, at):
                if self._debouncer.edge(button, down, at):
                    self._press(button, now)
            case Saved():
                self._saver.heard(event, now)
                if not event.error:
                    self.stage.saved(event.number)
            case Signal.DROP:
                self._drop(now)
            case Signal.STOP:
                self._stopped = True

    def _press(self, button: Button, now: float) -> None:
        if button in _NEVER_DROPPED or not self.stage.holding(now):
            self._accept(press(self.box, button, self._family.party, self._luck), now)

    def _drop(self, now: float) -> None:
        rolls, hold = self._family.settings.drop_rolls, self.stage.hold_left(now)
        if not (rolls and hold):
            change = drop(self.box, self._family.party, self._luck, rolls=rolls)
            self._accept(replace(change, hold=max(change.hold, hold)), now)

    def _accept(self, change: Change, now: float) -> None:
        if change.cue is Cue.NOPE and change.box == self.box:
            self._play(TUNES[Cue.NOPE], now)
            return
        self.box = change.box
        self.view = view(self.box, self._family.party)
        self._side_roll_until = self._side_roll_deadline(now)
        save = self._saver.want(self.box, self._luck.take_fresh(), now)
        result = Result(self._picture(), save, change.cue, change.hold)
        self.stage.announce(result, change.tumble, now)
        if change.tumble:
            self._play(RATTLE, now)
        self.on_rolls(change.rolls)

    def _show(self, now: float) -> None:
        revealed = self.stage.reveal(now)
        if revealed and revealed.cue:
            self._play(TUNES[revealed.cue], now)
        if revealed:
            self.on_say(self.view.say)
        picture = self.stage.picture(now)
        if picture != self._drawn:
            self._drawn = picture
            self._bus(partial(self._devices.display.show, render(picture)))
        lit = () if self.stage.holding(now) else self.view.lamps
        if lit != self._lit:
            self._lit = lit
            self._devices.lamps.light(lit)

    def _picture(self) -> Picture:
        return Picture(
            self.view.scene,
            Beat(covered=self.box.front.covered),
            self.box.timeline.now.armed,
            "bad_file" if self._family.problems else None,
        )

    def _play(self, tune: Tune, now: float) -> None:
        if self._family.settings.sound:
            self._tunes.play(tune, now)

    def _side_roll_deadline(self, now: float) -> float:
        return now + SIDE_ROLL_SECONDS if self.box.front.side_roll else math.inf
