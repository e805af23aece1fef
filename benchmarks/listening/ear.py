"""Whisper, which remembers what it has heard, so that a second run hears only what has changed."""

from collections.abc import Sequence
from hashlib import sha256
from itertools import islice
from pathlib import Path

import numpy as np
from transformers import WhisperForConditionalGeneration, WhisperProcessor, logging

from benchmarks.listening.recordings import RATE

MODEL = "openai/whisper-base"
_AT_ONCE = 16
# A clip has up to about 120. More would be Whisper repeating itself.
_MOST_TOKENS = 180


class Ear:
    def __init__(self, folder: Path) -> None:
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        self._folder = folder
        self._processor = WhisperProcessor.from_pretrained(MODEL)
        self._model = WhisperForConditionalGeneration.from_pretrained(MODEL)
        folder.mkdir(parents=True, exist_ok=True)

    def plain(self, text: str) -> str:
        """Whisper's own way of comparing: no case or punctuation, and one spelling of each word."""
        return self._processor.tokenizer.normalize(text.replace("(", " ").replace(")", " "))

    def hear(self, sounds: Sequence[np.ndarray]) -> list[str]:
        files = [self._folder / sha256(each.tobytes()).hexdigest() for each in sounds]
        new = (pair for pair in zip(files, sounds, strict=True) if not pair[0].exists())
        while batch := dict(islice(new, _AT_ONCE)):
            given = self._processor(
                [*batch.values()],
                sampling_rate=RATE,
                return_attention_mask=True,
                return_tensors="pt",
            )
            tokens = self._model.generate(
                **given, language="en", task="transcribe", max_new_tokens=_MOST_TOKENS
            )
            texts = self._processor.batch_decode(tokens, skip_special_tokens=True)
            for file, text in zip(batch, texts, strict=True):
                file.write_text(text, "utf-8")
        return [self.plain(file.read_text("utf-8")) for file in files]
