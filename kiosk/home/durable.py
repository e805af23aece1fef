"""Changing files so that a power cut leaves the old one or the new one, whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import count
from pathlib import Path

REPLACED = "replaced"
INCOMING = "incoming"
"""The folder of a swap that is committed, but whose files are not all in place. See swap.py."""


# pathlib interns every name. Making these anew for each backup would in time have Python rebuild
# its table of names, which briefly takes 0.7 MB.
@lru_cache(maxsize=32)
def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


@contextmanager
def replace_with(path: Path) -> Iterator[Path]:
    """Yields the path of a draft to write, which then replaces the file."""
    draft = beside(path, ".draft")
    _discard(draft)
    try:
        yield draft
        sync_file(draft)
        draft.replace(path)
    finally:
        _discard(draft)
    sync_folder(path.parent)


def write(path: Path, data: bytes) -> None:
    path.parent.mkdir(exist_ok=True)
    with replace_with(path) as draft:
        draft.write_bytes(data)


def keep_replaced(home: Path, name: str, data: bytes) -> Path:
    """Keeps what a file held, as replaced/party-1.toml or the like."""
    kept = unused(home / REPLACED, Path(name).stem, Path(name).suffix)
    write(kept, data)
    return kept


def folder_of(home: Path, name: str) -> Path:
    """Where to read a file or folder of the home from. After a power cut it may be on its way."""
    return home / INCOMING if os.path.exists(home / INCOMING / name) else home  # noqa: PTH110


def sync_file(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


def sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and does not need to.
    with suppress(PermissionError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def unused(folder: Path, stem: str, suffix: str = "") -> Path:
    """The first free one of stem-1, stem-2 and so on. Not a date: most Pis have no clock."""
    paths = (folder / f"{stem}-{n}{suffix}" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def _discard(draft: Path) -> None:
    """Deletes a draft, and any files that SQLite left beside it in a power cut."""
    for ending in ("", "-journal", "-wal", "-shm"):
        with suppress(OSError):
            beside(draft, ending).unlink()
