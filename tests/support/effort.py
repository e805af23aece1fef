"""The usual tests play a quarter of each long run, and `make long-test` plays all of it."""

import os

LONG = bool(os.environ.get("LONG"))


def share_of(count):
    return count if LONG else -(-count // 4)


def some_of(cases, start=0):
    """Every fourth, from a place that may differ from test to test."""
    return list(cases) if LONG else list(cases)[start % 4 :: 4]
