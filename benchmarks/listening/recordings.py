"""The box's own recordings, joined into clips that Whisper can take whole."""

import subprocess
import wave
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import soxr

from hardware import voice as espeak
from hardware.aplay import PAUSE_SECONDS
from hardware.piper import Piper
from kiosk.app.voice.cache import Cache
from kiosk.app.voice.voices import fetch_voice, find_voice
from kiosk.home.files.settings_file import ESPEAK

RATE = 16_000
_LONGEST_SECONDS = 29
# A child has to press between two results.
_BETWEEN_SECONDS = 0.6


@contextmanager
def recorder_of(home: Path, name: str) -> Iterator[Callable[[str], Path]]:
    """Gives the function from a sentence to its WAV file."""
    home.mkdir(parents=True, exist_ok=True)
    if name == ESPEAK:
        yield lambda sentence: _by_espeak(sentence, home / "espeak.wav")
        return
    voice = find_voice(home, name) or fetch_voice(home, name)
    cache = Cache(home / "recorded" / voice.model.stem, voice.model)

    def record(sentence: str) -> Path:
        if not cache.get(sentence):
            cache.put(sentence, piper.record(sentence))
        return cache.get(sentence)

    with closing(Piper(voice.model, cache.drafts)) as piper:
        yield record


def clips(
    utterances: list[list[str]], record: Callable[[str], Path]
) -> Iterator[tuple[str, np.ndarray]]:
    words, sound = [], _silence(0)
    for sentences in utterances:
        for sentence in sentences:
            more = np.concatenate([_samples(record(sentence)), _silence(PAUSE_SECONDS)])
            if len(sound) + len(more) > _LONGEST_SECONDS * RATE:
                yield " ".join(words), sound
                words, sound = [], _silence(0)
            words, sound = [*words, sentence], np.concatenate([sound, more])
        sound = np.concatenate([sound, _silence(_BETWEEN_SECONDS)])
    yield " ".join(words), sound


def _by_espeak(sentence: str, file: Path) -> Path:
    command = [espeak.PROGRAM, "--stdin", "-s", str(espeak.WORDS_A_MINUTE), "-w", file]
    subprocess.run(command, input=espeak.only_text(sentence), check=True)
    return file


def _samples(file: Path) -> np.ndarray:
    with wave.open(str(file)) as recording:
        samples = np.frombuffer(recording.readframes(recording.getnframes()), np.int16)
        return soxr.resample(samples.astype(np.float32) / 2**15, recording.getframerate(), RATE)


def _silence(seconds: float) -> np.ndarray:
    return np.zeros(int(seconds * RATE), np.float32)
