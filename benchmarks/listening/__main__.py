"""`make listen`: Whisper writes down the adventures and an evening, and its errors are counted."""

import sys
from collections.abc import Iterator
from pathlib import Path

import jiwer

from benchmarks.evenings import EVENINGS
from benchmarks.listening.ear import Ear
from benchmarks.listening.recordings import clips, recorder_of
from hardware.fakes import FakeVoice
from kiosk.app.voice.script import passages
from kiosk.language import ENGLISH
from kiosk.shelf import OWN
from tests.support.table import TableBox, family, heroes

TARGET = 0.08
PARTY = heroes("Anna", "Ben")
# The benchmarks' evening, with fights of a size that a family would choose.
EVENING = (
    EVENINGS["roll"].presses,
    "game " + "sun moon " * 20,
    "game down moon down up",
    "game d6 d8 d10 " + "sun " * 24,
    "game " + "sun " * 30,
    "game " + "sun sun moon " * 12,
)


def parts() -> Iterator[tuple[str, list[list[str]]]]:
    party = family(PARTY).party
    for id in party.shelf.ids():
        told = zip(passages(id, party, 0), passages(id, party, 1), strict=True)
        yield id.removeprefix(OWN), [ENGLISH.aloud(each[n % 2]) for n, each in enumerate(told)]
    said: list[list[str]] = []
    voice = FakeVoice()
    voice.say = lambda sentences, *_: said.append([*sentences])  # type: ignore[method-assign]
    TableBox(PARTY, "speak = true").rewire(voice=voice).press(" ".join(EVENING))
    yield "evening", [each for each in said if each]


def main(home: Path, voice: str, *wanted: str) -> bool:
    ear, errors, words, misheard = Ear(home / "heard"), 0, 0, []
    with recorder_of(home, voice) as record:
        for name, utterances in parts():
            if wanted and name not in wanted:
                continue
            texts, sounds = zip(*clips(utterances, record), strict=True)
            result = jiwer.process_words([*map(ear.plain, texts)], ear.hear(sounds))
            wrong = result.substitutions + result.deletions + result.insertions
            said = sum(map(len, result.references))
            errors, words = errors + wrong, words + said
            print(f"{name:10}{wrong:5} errors in {said:5} words {wrong / said:6.1%}", flush=True)
            misheard += (f"{name}: {each}" for each in _misheard(result))
    print(f"{'in all':10}{errors:5} errors in {words:5} words {errors / words:6.1%}")
    (home / "misheard.txt").write_text("\n".join(misheard), "utf-8")
    print(f"The target is {TARGET:.0%}. What was misheard is in {home / 'misheard.txt'}.")
    return errors > TARGET * words


def _misheard(result: jiwer.WordOutput) -> Iterator[str]:
    for said, heard, chunks in zip(
        result.references, result.hypotheses, result.alignments, strict=True
    ):
        for each in filter(lambda chunk: chunk.type != "equal", chunks):
            start, end = each.ref_start_idx, each.ref_end_idx
            instead = " ".join(heard[each.hyp_start_idx : each.hyp_end_idx])
            both = f"[{' '.join(said[start:end])} > {instead}]"
            yield " ".join((*said[max(0, start - 2) : start], both, *said[end : end + 2]))


sys.exit(main(Path(sys.argv[1]).resolve(), *sys.argv[2:]))
