"""Where slow jobs run, so that neither the bus nor the disk can hold up a press."""

import logging
import threading
from collections.abc import Callable

_log = logging.getLogger(__name__)


def at_once(job: Callable[[], None]) -> None:
    job()


class Background:
    """One thread with room for one waiting job: frames and saves are dropped, never queued."""

    def __init__(self, name: str) -> None:
        self._changed = threading.Condition()
        self._job: Callable[[], None] | None = None
        self._closed = False
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def __call__(self, job: Callable[[], None]) -> None:
        with self._changed:
            self._job = job
            self._changed.notify()

    def close(self) -> None:
        """Finish the waiting job, then stop."""
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._thread.join()

    def _work(self) -> None:
        last_error = None
        while job := self._next_job():
            try:
                job()
                last_error = None
            except Exception as error:
                # Once per fault, not twenty times a second.
                if repr(error) != last_error:
                    _log.error("%s: %s", self._thread.name, error)
                last_error = repr(error)

    def _next_job(self) -> Callable[[], None] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._job or self._closed)
            job, self._job = self._job, None
            return job
