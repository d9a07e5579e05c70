"""How long reading a clue takes: python -m tests.benchmarks.clues"""

import json
import statistics
import time
from pathlib import Path

from games.astrology.lexicon import lexicon
from games.astrology.parser import structure_of

REPEATS = 20
JUNK = " ".join(f"lodowk{letter}" for letter in "abcdefghijklmnopqrstuvwxyzabcdefghijk")


def milliseconds(text):
    start = time.process_time()
    for _ in range(REPEATS):
        structure_of(text)
    return (time.process_time() - start) / REPEATS * 1000


def main():
    start = time.process_time()
    spellings = len(lexicon().entries)
    print(f"{spellings} spellings indexed once in {(time.process_time() - start) * 1000:.0f} ms")

    files = sorted((Path(__file__).parents[1] / "cases").glob("*clues.jsonl"))
    lines = [line for file in files for line in file.read_text("utf-8").splitlines()]
    times = [milliseconds(json.loads(line)["text"]) for line in lines]
    median, slowest = statistics.median(times), max(times)
    print(f"{len(times)} phrases, CPU time: median {median:.3f} ms, slowest {slowest:.3f} ms")
    print(f"{len(JUNK)} characters of unknown words: {milliseconds(JUNK):.1f} ms")


if __name__ == "__main__":
    main()
