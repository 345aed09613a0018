"""Turns the committed word lists and WordNet's definitions into the files that src/games/words/dictionary.h reads.

usage: compile.py OUTPUT_FOLDER

LANGUAGE.list has the words in order. Each is a byte of 0x80 + 32 * tier + how many letters it shares with the word
before, then its other letters, as 1 + their place in the alphabet. A second spelling goes on with 0x7F and the letters
of the usual one.

LANGUAGE-others.text has the non-answers, a kind a line: its name and a colon, then each word between spaces.

LANGUAGE-N.text has the definitions of the words whose hash is N, a word a line: the word with е for ё, then up to
three senses between tabs. The first sense is the hint.
"""

import os
import re
import sys
from collections import defaultdict
from pathlib import Path

import lists
import wordnet

PIECES = {"en": 128, "ru": 16}  # as in dictionary.c
SENSES_MAX = 3


def sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def own_definitions(language: str) -> dict[str, list[str]]:
    return {lists.fold(word): [sense.strip() for sense in text.split("|")]
            for word, text in lists.read_pairs(language, "definitions*.txt").items()}


def english_definitions() -> dict[str, list[str]]:
    """senses.txt picks and orders a word's senses by number. Unpicked, any that is coarse or offensive is left out."""
    chosen = lists.read_pairs("en", "senses.txt")
    unfit = {word for name in ("blocked", "coarse", "unfit") for word in lists.read_words("en", name)}
    definitions = {}
    for word, senses in wordnet.common_nouns().items():
        texts = [sense.definition for sense in senses]
        if word in chosen:
            definitions[word] = [texts[int(number) - 1] for number in chosen[word].split()]
        else:
            definitions[word] = [text for text in texts if unfit.isdisjoint(re.findall("[a-z]+", text))] or texts
    return definitions | own_definitions("en")


def letters(word: str, language: str) -> bytes:
    return bytes(1 + lists.ALPHABETS[language].index(letter) for letter in word)


def piece_of(word: str, language: str) -> int:
    value = 0
    for letter in letters(lists.fold(word), language):
        value = (value * 31 + letter) % 65521
    return value % PIECES[language]


def write_list(file: Path, tiers: dict[str, str], language: str) -> None:
    packed, before, spellings = bytearray(), "", lists.read_spellings(language)
    for word, tier in tiers.items():
        shared = len(os.path.commonprefix([before, word]))
        packed += bytes([0x80 + 32 * lists.TIERS.index(tier) + shared]) + letters(word[shared:], language)
        if word in spellings:
            packed += b"\x7f" + letters(spellings[word], language)
        before = word
    file.write_bytes(packed)


def write_non_answers(file: Path, language: str) -> None:
    kinds: dict[str, str] = defaultdict(str)
    for line in lists.read_lines(lists.FOLDER / language / "non-answers.txt"):
        kind, words = line.split(":")
        kinds[kind] += words
    file.write_text("".join(f"{kind}:{words} \n" for kind, words in kinds.items()), encoding="utf-8")


def main(output: Path) -> None:
    output.mkdir(parents=True, exist_ok=True)
    for language, definitions in ("en", english_definitions()), ("ru", own_definitions("ru")):
        tiers = lists.read_list(language)
        write_list(output / f"{language}.list", tiers, language)
        write_non_answers(output / f"{language}-others.text", language)
        for second, usual in lists.read_spellings(language).items():
            if lists.fold(usual) in definitions:
                definitions[second] = definitions[lists.fold(usual)]
        pieces = [""] * PIECES[language]
        for word in (word for word, tier in tiers.items() if tier != "plural" and lists.fold(word) in definitions):
            senses = map(sentence, definitions[lists.fold(word)][:SENSES_MAX])
            pieces[piece_of(word, language)] += "\t".join([lists.fold(word), *senses]) + "\n"
        for index, text in enumerate(pieces):
            (output / f"{language}-{index}.text").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
