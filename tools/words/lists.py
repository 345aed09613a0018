"""The files in assets/words/LANGUAGE/: the word list, and the override lists that hold our verdicts on words."""

import re
import sys
from pathlib import Path
from typing import Iterator

FOLDER = Path(__file__).resolve().parents[2] / "assets/words"
ALPHABETS = {"en": "abcdefghijklmnopqrstuvwxyz", "ru": "абвгдежзийклмнопрстуфхцчшщъыьэюяё"}
SHORTEST, LONGEST = 3, 20

# A plural is listed only so that the game can say why it is refused.
TIERS = ("bonus", "counted", "plural")


def fold(word: str) -> str:
    return word.replace("ё", "е")


def is_playable(word: str, language: str) -> bool:
    return re.fullmatch(f"[{ALPHABETS[language]}]{{{SHORTEST},{LONGEST}}}", word) is not None


def read_lines(file: Path) -> Iterator[str]:
    """Leaves out blank lines and # comments."""
    lines = (line.strip() for line in file.read_text(encoding="utf-8-sig").splitlines())
    return (line for line in lines if line and not line.startswith("#"))


def read_words(language: str, name: str) -> set[str]:
    """An override list: words between spaces or line ends."""
    return {word for line in read_lines(FOLDER / language / f"{name}.txt") for word in line.split()}


def read_pairs(language: str, pattern: str) -> dict[str, str]:
    """The `word = text` lines of every file that matches."""
    pairs: dict[str, str] = {}
    for file in sorted((FOLDER / language).glob(pattern)):
        for line in read_lines(file):
            word, equals, text = (part.strip() for part in line.partition("="))
            if not equals or not text or word in pairs:
                sys.exit(f'{file}: expected `word = text`, once for each word, not "{line}"')
            pairs[word] = text
    return pairs


def read_list(language: str) -> dict[str, str]:
    """Each word's tier."""
    return dict((word, tier) for word, tier in map(str.split, read_lines(FOLDER / language / "list.txt")))


def write_list(language: str, tiers: dict[str, str], credit: str) -> None:
    """Applies the override lists to a recipe's words, and writes list.txt. Of two spellings, е wins over ё."""
    entries = {fold(word): (word, tiers[word]) for word in sorted(tiers, reverse=True)}
    for tier in TIERS:
        entries |= {fold(word): (word, tier) for word in sorted(read_words(language, tier))}
    for word in read_words(language, "refused") | read_words(language, "blocked"):
        entries.pop(fold(word), None)
    lines = [f"# {line}".rstrip() for line in credit.strip().splitlines()]
    lines += [f"{word} {tier}" for _, (word, tier) in sorted(entries.items()) if is_playable(word, language)]
    (FOLDER / language / "list.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
