"""Stands in for Piper 1.8: the same flags, files and log, and a recording that holds its text."""

import os

assert os.environ.get("ORT_DISABLE_TELEMETRY") == "1"
