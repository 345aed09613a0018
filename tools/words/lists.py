"""The files in assets/words/LANGUAGE/: the word list, and the override lists that hold our verdicts on words."""

import re
import sys
import textwrap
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
    return {word: tier for word, tier, *_ in map(str.split, read_lines(FOLDER / language / "list.txt"))}


def read_spellings(language: str) -> dict[str, str]:
    """The usual spelling of each listed word that is a second one."""
    return {word: usual[0] for word, _, *usual in map(str.split, read_lines(FOLDER / language / "list.txt")) if usual}


def struck_out(language: str) -> set[str]:
    return {word for name in ("refused", "blocked", "coarse", "diminutives") for word in read_words(language, name)}


def as_comment(text: str) -> list[str]:
    return [f"# {line}".rstrip() for line in text.strip().splitlines()]


def write_list(language: str, tiers: dict[str, str], spellings: dict[str, str], credit: str) -> None:
    """Applies the override lists to a recipe's words, and writes list.txt. Of two spellings, е wins over ё.

    A second spelling of a counted word becomes a bonus word, and names the usual one.
    """
    entries = {fold(word): [word, tiers[word]] for word in sorted(tiers, reverse=True)}
    for tier in TIERS:
        entries |= {fold(word): [word, tier] for word in sorted(read_words(language, tier))}
    for word in struck_out(language):
        entries.pop(fold(word), None)
    for second, usual in (spellings | read_pairs(language, "spellings.txt")).items():
        pair = entries.get(fold(usual), []), entries.get(fold(second), [])
        if all(pair) and "counted" in pair[0] + pair[1]:
            pair[0][1:], pair[1][1:] = ["counted"], ["bonus", usual]
    lines = [" ".join(entry) for _, entry in sorted(entries.items()) if is_playable(entry[0], language)]
    (FOLDER / language / "list.txt").write_text("\n".join(as_comment(credit) + lines) + "\n", encoding="utf-8")


def write_non_answers(language: str, kinds: dict[str, str], credit: str) -> None:
    """Writes non-answers.txt: what each of some words is, if the list lacks it. Call it after write_list."""
    kinds = kinds | dict.fromkeys(read_words(language, "diminutives"), "diminutive")
    kinds |= dict.fromkeys(read_words(language, "coarse"), "coarse")
    unwanted = set(map(fold, read_list(language).keys() | read_words(language, "blocked")))
    kinds = {fold(word): kind for word, kind in kinds.items() if is_playable(word, language)}
    lines = as_comment(credit)
    for kind in sorted(set(kinds.values())):
        words = sorted(word for word in kinds if kinds[word] == kind and word not in unwanted)
        lines += [f"{kind}: {line}" for line in textwrap.wrap(" ".join(words), 108)]
    (FOLDER / language / "non-answers.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
