"""The sentences that a voice has recorded, on the disk and under a cap."""

import shutil
import threading
from hashlib import sha256
from pathlib import Path

from hardware.piper import MANNER
from kiosk.home import durable

MOST_BYTES = 400_000_000
# The saves come first.
LEAST_FREE_BYTES = 200_000_000


def has_room(home: Path) -> bool:
    return shutil.disk_usage(home).free >= LEAST_FREE_BYTES


class Cache:
    """It holds one voice. What has gone unused for longest makes room for the new."""

    def __init__(self, root: Path, model: Path) -> None:
        self._folder = root / _hashed(f"{_sample(model)} {MANNER}")
        self.drafts = root / "drafts"
        self._folder.mkdir(parents=True, exist_ok=True)
        for other in set(root.iterdir()) - {self._folder}:
            shutil.rmtree(other, ignore_errors=True)
        self._lock = threading.Lock()
        # The order of use is kept only here, since noting it on the disk would wear the card.
        self._sizes = {file.name: file.stat().st_size for file in self._folder.iterdir()}

    def get(self, sentence: str) -> Path | None:
        file = self._file(sentence)
        with self._lock:
            if file.name not in self._sizes:
                return None
            self._sizes[file.name] = self._sizes.pop(file.name)
        return file

    def size_of(self, sentence: str) -> int:
        return self._sizes.get(self._file(sentence).name, 0)

    def put(self, sentence: str, draft: Path) -> None:
        file, size = self._file(sentence), draft.stat().st_size
        durable.sync_file(draft)
        while self._sizes and self._size() + size > MOST_BYTES:
            with self._lock:
                oldest = next(iter(self._sizes))
            self._remove(oldest)
        draft.replace(file)
        with self._lock:
            self._sizes[file.name] = size

    def forget(self, sentence: str) -> None:
        """It is then recorded again, over the same file."""
        with self._lock:
            self._sizes.pop(self._file(sentence).name, None)

    def _size(self) -> int:
        with self._lock:
            return sum(self._sizes.values())

    def _remove(self, name: str) -> None:
        with self._lock:
            self._sizes.pop(name, None)
        (self._folder / name).unlink(missing_ok=True)

    def _file(self, sentence: str) -> Path:
        return self._folder / f"{_hashed(sentence)}.wav"


def _sample(model: Path) -> str:
    """Some of its weights. Two voices often have the same size, and may have the same name."""
    with model.open("rb") as file:
        file.seek(model.stat().st_size // 2)
        return file.read(65536).hex()


def _hashed(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:24]
