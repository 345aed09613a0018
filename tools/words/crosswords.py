"""Makes a language's Crosswords, assets/levels/words-LANGUAGE.adventure.ini. It needs only Python, and is seeded.

usage: crosswords.py LANGUAGE

Grids are made from grid-words.txt, and themes from themes.txt, both beside the word list. Saves name a puzzle by its
id, so once a set is released, add to it and never make it again.
"""

from __future__ import annotations

import sys
from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Iterator

import lists
from crossword_layout import Layout, interlock

PUZZLES = {"en": 120, "ru": 60}
FEWEST_WORDS, MOST_WORDS = 4, 12
REST = 10  # how many puzzles a word sits out after it has been in a grid
TURNS = ("clues", "needs", "theme")  # every fifth puzzle has the next of these
THEME_WORDS = 3


@dataclass
class Idea:
    """A puzzle before it is laid out."""
    required: list[str]  # the prize first
    optional: list[str]
    familiar: int  # how many familiar words the wheel gives in all
    keys: dict[str, str]


def turn_of(number: int) -> str:
    return TURNS[(number // 5 - 1) % len(TURNS)] if number % 5 == 0 else ""


def words_within(prize: str, words: list[str]) -> list[str]:
    letters, counts = set(prize), Counter(prize)
    return [word for word in words if word != prize and letters.issuperset(word) and not Counter(word) - counts]


class Maker:
    def __init__(self, language: str) -> None:
        tiers = lists.read_list(language)
        counted = [lists.fold(word) for word, tier in tiers.items() if tier == "counted" and len(word) <= 7]
        self.grid_words = set(map(lists.fold, lists.read_words(language, "grid-words")))
        if strays := self.grid_words.difference(counted):
            sys.exit(f"grid-words.txt may hold only counted words of up to 7 letters, not {', '.join(sorted(strays))}")
        self.within = {word: words_within(word, counted) for word in sorted(self.grid_words) if len(word) >= 5}
        self.themes = {name: set(lists.fold(words).split())
                       for name, words in lists.read_pairs(language, "themes.txt").items()}
        self.grids: dict[int, list[str]] = {}
        self.last_theme = ""
        self.random = Random(language)

    def ideas(self, prize: str, turn: str, resting: set[str]) -> Iterator[Idea]:
        familiar = self.within[prize]
        free = [word for word in familiar if word in self.grid_words and word not in resting and len(word) < len(prize)]
        if turn == "needs":
            for letter in sorted(set(prize)):
                having = [word for word in familiar if letter in word]
                if len(having) < len(familiar) - 1:
                    yield Idea([prize], [word for word in free if letter in word], len(having), {"needs": letter})
        elif turn == "theme":
            for name, members in self.themes.items():
                themed = [word for word in [prize] + free if word in members][:THEME_WORDS + 1]
                if len(themed) >= THEME_WORDS and name != self.last_theme:
                    yield Idea([prize] + [word for word in themed if word != prize],
                               [word for word in free if word not in members], len(familiar),
                               {"theme": name, "theme_words": " ".join(themed)})
        else:
            yield Idea([prize], free, len(familiar), {"clues": "yes"} if turn == "clues" else {})

    def make(self, number: int, total: int) -> tuple[Idea, Layout]:
        progress, turn = (number - 1) / (total - 1), turn_of(number)
        lengths = [5] if progress < 0.15 else [6] if progress < 0.5 else [7]
        lengths = [6, 7] if turn == "theme" else lengths
        bonus = 1 + round(4 * progress)
        resting = {word for other, grid in self.grids.items() if abs(other - number) <= REST for word in grid}
        wheels = {"".join(sorted(grid[0])) for grid in self.grids.values()}
        ideas = [idea for prize in self.within
                 if len(prize) in lengths and prize not in resting and "".join(sorted(prize)) not in wheels
                 for idea in self.ideas(prize, turn, resting)]
        # The poorest wheel that will do, which saves the rich ones for the large grids.
        ideas.sort(key=lambda idea: idea.familiar + self.random.uniform(0, 6))
        for count in range(FEWEST_WORDS + round((MOST_WORDS - FEWEST_WORDS) * progress), FEWEST_WORDS - 1, -1):
            for idea in ideas:
                spare = idea.familiar - (count - 1)
                if len(idea.required) + len(idea.optional) < count or spare <= bonus // 2 + 1:
                    continue
                if layout := interlock(idea.required, idea.optional, count, self.random):
                    idea.keys = {"word": idea.required[0], "bonus": str(min(bonus, spare - 1))} | idea.keys
                    self.grids[number] = layout.words
                    self.last_theme = idea.keys.get("theme", self.last_theme)
                    return idea, layout
        sys.exit(f"no wheel is left for puzzle {number}: add to grid-words.txt")


def main(language: str) -> None:
    maker, total = Maker(language), PUZZLES[language]
    lines = ["; Made by tools/words/crosswords.py.", "[pack]", "format = 2", f"id = crosswords-{language}",
             "game = words", f"language = {language}"]
    # Few wheels make a theme, so those puzzles choose first.
    numbers = sorted(range(1, total + 1), key=lambda number: turn_of(number) != "theme")
    puzzles = {number: maker.make(number, total) for number in numbers}
    for number, (idea, layout) in sorted(puzzles.items()):
        lines += ["", f"[level c{number}]", *(f"{key} = {value}" for key, value in idea.keys.items())]
        lines += ["", f"[grid c{number}]", *layout.rows()]
    file = lists.FOLDER.parent / f"levels/words-{language}.adventure.ini"
    file.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in PUZZLES:
        sys.exit(f"usage: crosswords.py {'|'.join(PUZZLES)}")
    main(sys.argv[1])
