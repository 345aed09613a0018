"""Writes the tables of src/base/unicode.h, for the characters that a font has.

usage: letter_tables.py FONT.ttf OUTPUT.c
"""

import sys
import unicodedata
from pathlib import Path
from typing import Iterator

from fontTools.ttLib import TTFont  # type: ignore

COMBINING_MARKS = range(0x300, 0x370)


def ranges(characters: list[int]) -> Iterator[tuple[int, ...]]:
    known = set(characters)
    firsts = (character for character in characters if character - 1 not in known)
    lasts = (character for character in characters if character + 1 not in known)
    return zip(firsts, lasts)


def compositions(characters: list[int]) -> Iterator[tuple[int, ...]]:
    known = set(characters)
    for letter in filter(lambda character: chr(character).isalpha(), characters):
        for mark in COMBINING_MARKS:
            composed = unicodedata.normalize("NFC", chr(letter) + chr(mark))
            if len(composed) == 1 and ord(composed) in known:
                yield letter, mark, ord(composed)


def capitals(characters: list[int]) -> Iterator[tuple[int, ...]]:
    known = set(characters)
    for small in characters:
        capital = chr(small).upper()
        if len(capital) == 1 and ord(capital) != small and ord(capital) in known:
            yield small, ord(capital)


def table(kind: str, name: str, rows: Iterator[tuple[int, ...]]) -> str:
    lines = ["{" + ", ".join(map(hex, row)) + "},\n" for row in rows]
    return f"const {kind} {name}[] = {{\n{''.join(lines)}}};\nconst int {name}_count = {len(lines)};\n"


def main(font: str, output: str) -> None:
    characters = sorted(character for character in TTFont(font).getBestCmap() if 0x20 <= character <= 0xFFFF)
    Path(output).write_text('/* Made by tools/letter_tables.py. */\n#include "base/unicode.h"\n'
                            + table("UnicodeRange", "unicode_ranges", ranges(characters))
                            + table("UnicodeComposition", "unicode_compositions", compositions(characters))
                            + table("UnicodeCapital", "unicode_capitals", capitals(characters)))


if __name__ == "__main__":
    main(*sys.argv[1:])
