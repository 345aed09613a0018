"""The nouns of WordNet 3.0, from Debian's wordnet-base or the folder that WNSEARCHDIR names."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(os.environ.get("WNSEARCHDIR", "/usr/share/wordnet"))


@dataclass
class Sense:
    spellings: list[str]  # with their case, which index.noun folds
    pointers: list[tuple[str, str]]  # a symbol, and the offset of the sense that it points to
    definition: str

    def is_common(self, word: str) -> bool:
        """Whether it is a sense of that lower-case word, and no name."""
        return word in self.spellings and all(symbol != "@i" for symbol, _ in self.pointers)


def records(name: str) -> list[str]:
    """A file's lines, without the indented licence at its head."""
    return [line for line in (FOLDER / name).read_text(encoding="utf-8").splitlines() if not line.startswith(" ")]


def read_sense(line: str) -> Sense:
    head, gloss = line.split(" | ", 1)
    fields = head.split()
    pointers_at = 4 + 2 * int(fields[3], 16)
    pointers = fields[pointers_at + 1:]
    without_examples = re.split(r'[;:]\s*"', gloss)[0].strip(" ;").replace("`", "'")
    return Sense(fields[4:pointers_at:2], list(zip(pointers[::4], pointers[1::4])), without_examples)


def common_nouns() -> dict[str, list[Sense]]:
    """The lower-case senses of each noun that has any, the most used first. A compound is also there as one word."""
    senses = {line[:8]: read_sense(line) for line in records("data.noun")}
    nouns = {}
    for fields in map(str.split, records("index.noun")):
        word, offsets = fields[0], fields[-int(fields[2]):]
        nouns[word] = [senses[offset] for offset in offsets if senses[offset].is_common(word)]
    nouns = {word: found for word, found in nouns.items() if found}
    return {re.sub("[_-]", "", word): found for word, found in nouns.items()} | nouns
