"""When a result may show: after its tumble, and once it is saved or has waited long enough."""

import math
from typing import NamedTuple

from kiosk.box.notices import Notice
from kiosk.box.state import Box
from kiosk.games.cues import WIN_SECONDS, Cue
from kiosk.games.view import Scene, View, Wanted
from kiosk.screen.canvas import FRAME_SECONDS, Beat
from kiosk.screen.render import Picture, animation_frames

TUMBLE_SECONDS = 0.3
SAVE_SECONDS = 0.4
_OPENING_FRAMES = 3
# The least time between kinds of screen, so that mashing flashes at most three times a second.
_SWAP_SECONDS = 0.2


class Result(NamedTuple):
    box: Box
    picture: Picture
    view: View
    save: int = 0
    """The number of the save that holds it."""
    cue: Cue | None = None
    hold: float = 0
    wanted: Wanted | None = None


class Presenter:
    def __init__(self, shown: Result) -> None:
        self.mark: str | None = None
        """The sprite of a warning that is not about the game, such as a die stuck in the tower."""
        self.notice: Notice | None = None
        self._notice_until = math.inf
        self._shown = shown
        self._coming: Result | None = None
        self._tumble: Scene | None = None
        self._before: Picture | None = None
        self._started = -math.inf
        self._earliest = self._latest = math.inf
        self._swapped = -math.inf
        self._landed = False
        self._saved = 0

    def announce(self, result: Result, tumble: Scene | None, now: float) -> None:
        unseen_and_unsaved = self._coming is not None and self._coming.save > self._saved
        # A tumble shows the state before it, so start none while that is unseen and unsaved.
        if not unseen_and_unsaved:
            # With no new tumble, one that is under way runs on until the result.
            if tumble:
                self._before = None if self._tumble else self.picture(now)
                self._tumble, self._started = tumble, now
            self._latest = now + (SAVE_SECONDS if self.shown_is_saved else 0)
        self._earliest = max(
            now + (TUMBLE_SECONDS if tumble else 0),
            self._started + TUMBLE_SECONDS if self._tumble else now,
            self._swapped + self._swaps(result) * _SWAP_SECONDS,
        )
        self._coming = result

    def tell(self, notice: Notice | None, now: float) -> None:
        self.notice, self._notice_until = notice, now + (notice.seconds if notice else math.inf)

    def notice_is_over(self, now: float) -> bool:
        return now >= self._notice_until

    def saved(self, save: int) -> None:
        self._saved = save

    @property
    def shown_is_saved(self) -> bool:
        return self._shown.save <= self._saved

    def reveal(self, now: float) -> Result | None:
        """Put the waiting result on the screen and return it, or None if it is not yet time."""
        if self._started == -math.inf:
            # Start the first screen's animation, such as a new box's welcome.
            self._started = now
        result = self._coming
        if result is None or now < self._reveal_at(result):
            return None
        if self._swaps(result):
            self._swapped = now
        self._landed = self._tumble is not None or result.box.timeline.now.real is not None
        self._shown, self._coming, self._tumble, self._started = result, None, None, now
        return result

    @property
    def showing_a_blow(self) -> bool:
        """Dice have landed, and the fight goes on."""
        return self._coming is None and self._landed and self._shown.hold < WIN_SECONDS

    def hold_left(self, now: float) -> float:
        return self._coming.hold if self._coming else max(0, self._started + self._shown.hold - now)

    def holding(self, now: float) -> bool:
        """Whether a result is still too fresh for the next press to replace it."""
        return self.hold_left(now) > 0

    def busy(self, now: float) -> bool:
        return self._coming is not None or self.holding(now)

    def picture(self, now: float) -> Picture:
        picture = self._marked(self._shown.picture)
        if not self.shown_is_saved:
            picture = picture._replace(trouble="not_saved")
        if self.notice:
            return picture
        if self._tumble:
            frame = self._frame(now)
            before = self._before if frame < _OPENING_FRAMES else None
            return picture._replace(scene=self._tumble, beat=Beat(frame=frame), before=before)
        if self._animating(now):
            beat = picture.beat._replace(cue=self._shown.cue, frame=self._frame(now))
            picture = picture._replace(beat=beat)
        return picture._replace(busy=True) if self._coming else picture

    def settled(self) -> Picture:
        """The picture once everything under way has played out."""
        result = self._coming or self._shown
        picture = self._marked(result.picture)
        return picture._replace(trouble="not_saved") if result.save > self._saved else picture

    def deadline(self, now: float) -> float:
        times = [self._notice_until]
        if self._tumble or (not self._coming and self._animating(now)):
            times.append(self._started + (self._frame(now) + 1) * FRAME_SECONDS)
        if self._coming:
            times.append(self._reveal_at(self._coming))
        elif self.holding(now):
            times.append(self._started + self._shown.hold)
        return min(times)

    def _marked(self, picture: Picture) -> Picture:
        if self.notice:
            return Picture(self.notice, language=picture.language)
        return picture._replace(trouble=self.mark) if self.mark else picture

    def _swaps(self, result: Result) -> int:
        """How many times the kind of screen changes on the way to this result, tumble included."""
        old, new = type(self._shown.picture.scene), type(result.picture.scene)
        between = type(self._tumble) if self._tumble else old
        return (old is not between) + (between is not new)

    def _reveal_at(self, result: Result) -> float:
        return self._earliest if result.save <= self._saved else max(self._earliest, self._latest)

    def _animating(self, now: float) -> bool:
        picture, cue = self._shown.picture, self._shown.cue
        if self._started == -math.inf:
            return False
        return self._frame(now) < animation_frames(picture.scene, cue, picture.language)

    def _frame(self, now: float) -> int:
        # The nudge keeps rounding from landing just short of the frame that was waited for.
        return int((now - self._started) / FRAME_SECONDS + 1e-3)
