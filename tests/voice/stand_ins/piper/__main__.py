import argparse
import logging
import sys
import time
import wave
from pathlib import Path

parser = argparse.ArgumentParser()
for flag in ("--model", "--output-dir", "--length-scale", "--noise-scale", "--noise-w-scale"):
    parser.add_argument(flag, type=Path)
arguments = parser.parse_args()
logging.basicConfig(level=logging.INFO)
if arguments.model.read_bytes() != b"a whole model":
    raise ValueError("Protobuf parsing failed")
arguments.output_dir.mkdir(parents=True, exist_ok=True)
for line in filter(None, map(str.strip, sys.stdin)):
    path = arguments.output_dir / f"{time.monotonic_ns()}.wav"
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 22050, 0, "NONE", ""))
        file.writeframes(line.encode("utf-16-le"))
    logging.getLogger(__name__).info("Wrote %s", path)
