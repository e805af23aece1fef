"""What the box sends to the narrator's process, as lines of JSON."""

import msgspec

READY = b"1"
"""All that comes back, once it can speak."""


class Say(msgspec.Struct, tag=True):
    sentences: list[str]
    loudness: float
    language: str


class Prepare(msgspec.Struct, tag=True):
    """The family's files or its language have changed, and so may what is to be said."""

    language: str


Order = Say | Prepare
