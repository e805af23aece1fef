"""The narrator's process at the usual priority, which a busy test run would otherwise starve."""

import sys

from hardware import piper
from kiosk.app.voice import process, recorder, script

piper._NICENESS = recorder._NICENESS = script._PLAYS = 0
process.main(*sys.argv[1:])
