"""Interlocks words in a small grid, so that it is connected and every run of letters in it is one of them."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random
from typing import Iterator

ROWS_MAX, COLUMNS_MAX = 8, 9  # what a phone of 360 by 640 shows with letters of 16 pixels
ACROSS, DOWN = (0, 1), (1, 0)
ATTEMPTS = 60

Cell = tuple[int, int]  # a row and a column; or a step, as ACROSS and DOWN are


def cells_from(start: Cell, step: Cell, offsets: range) -> list[Cell]:
    return [(start[0] + step[0] * offset, start[1] + step[1] * offset) for offset in offsets]


def extent(cells: list[Cell]) -> tuple[range, range]:
    rows, columns = zip(*cells)
    return range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)


@dataclass
class Layout:
    words: list[str] = field(default_factory=list)
    letters: dict[Cell, str] = field(default_factory=dict)
    taken: set[tuple[Cell, Cell]] = field(default_factory=set)  # each cell, with the way that a word runs through it

    def put(self, word: str, start: Cell, step: Cell) -> None:
        self.words.append(word)
        for cell, letter in zip(cells_from(start, step, range(len(word))), word):
            self.letters[cell] = letter
            self.taken.add((cell, step))

    def fits(self, word: str, start: Cell, step: Cell) -> bool:
        """It may cross other words, and touch none."""
        before, *cells, after = cells_from(start, step, range(-1, len(word) + 1))
        if before in self.letters or after in self.letters:
            return False
        for cell, letter in zip(cells, word):
            if cell in self.letters:
                if self.letters[cell] != letter or (cell, step) in self.taken:
                    return False
            elif any(side in self.letters for side in cells_from(cell, (step[1], step[0]), range(-1, 2, 2))):
                return False
        rows, columns = extent([*self.letters, *cells])
        return len(rows) <= ROWS_MAX and len(columns) <= COLUMNS_MAX

    def places(self, word: str) -> Iterator[tuple[int, Cell, Cell]]:
        """Where the word can cross the grid, each with its number of crossings first."""
        for cell, letter in self.letters.items():
            for index in (index for index in range(len(word)) if word[index] == letter):
                for step in ACROSS, DOWN:
                    start = cell[0] - step[0] * index, cell[1] - step[1] * index
                    if (cell, step) not in self.taken and self.fits(word, start, step):
                        yield len(self.letters.keys() & cells_from(start, step, range(len(word)))), start, step

    def merit(self) -> tuple[int, int]:
        """More words, and then more crossings in less room."""
        rows, columns = extent(list(self.letters))
        crossings = len(self.taken) - len(self.letters)
        return len(self.words), 8 * crossings + len(self.letters) - len(rows) * (len(columns) + 1)

    def rows(self) -> list[str]:
        rows, columns = extent(list(self.letters))
        return [" ".join(self.letters.get((row, column), ".") for column in columns).upper() for row in rows]


def attempt(first: list[str], others: list[str], count: int, random: Random) -> Layout:
    layout = Layout()
    layout.put(first[0], (0, 0), random.choice((ACROSS, ACROSS, DOWN)))
    for word in first[1:] + sorted(others, key=lambda word: random.uniform(0, 3) - len(word)):
        if len(layout.words) < count and (places := list(layout.places(word))):
            layout.put(word, *max(places, key=lambda place: place[0] + random.random())[1:])
    return layout


def interlock(first: list[str], others: list[str], count: int, random: Random) -> Layout | None:
    """The best grid found of `count` words: all of `first`, and some of `others`, the longer by preference."""
    layouts = (attempt(first, others, count, random) for _ in range(ATTEMPTS))
    whole = [layout for layout in layouts if len(layout.words) == count and set(first) <= set(layout.words)]
    return max(whole, key=Layout.merit) if whole else None
