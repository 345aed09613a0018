#include "games/words/interlock.h"

#include <limits.h>

enum { ROWS = CROSSWORD_ROWS_MAX, COLUMNS = 9, ATTEMPTS = 30 };

/* How many words it would cross there, or -1 if it would clash with or touch one. */
static int crossings(const Crossword *grid, const Word *word, Slot slot)
{
    Square last = slot_square(slot, slot.length - 1);
    if (last.row >= ROWS || last.column >= COLUMNS || crossword_letter(grid, slot_square(slot, -1)) != 0 ||
        crossword_letter(grid, slot_square(slot, slot.length)) != 0)
        return -1;
    int count = 0;
    for (int i = 0; i < slot.length; i++) {
        Square at = slot_square(slot, i), step = {!slot.down, slot.down};
        uint16_t there = crossword_letter(grid, at);
        bool touches = crossword_letter(grid, (Square){at.row - step.row, at.column - step.column}) != 0 ||
                       crossword_letter(grid, (Square){at.row + step.row, at.column + step.column}) != 0;
        bool runs_along = crossword_letter(grid, slot_square(slot, i + 1)) != 0;
        if (there != 0 ? there != letter_fold(word->letters[i]) || runs_along : touches)
            return -1;
        count += there != 0;
    }
    return count;
}

/* Puts it where it crosses most, if that is `fewest` or more. */
static bool place(Crossword *grid, const Word *word, int fewest, Random *random)
{
    enum { CHANCES = 100 };
    Slot best = {0};
    int best_merit = fewest * CHANCES - 1;
    for (int i = 0; i < 2 * ROWS * COLUMNS; i++) {
        Slot slot = {(uint8_t)(i / 2 / COLUMNS), (uint8_t)(i / 2 % COLUMNS), (uint8_t)word->length, i % 2 == 1};
        int merit = crossings(grid, word, slot) * CHANCES + random_below(random, CHANCES);
        if (merit > best_merit) {
            best = slot;
            best_merit = merit;
        }
    }
    for (int i = 0; i < best.length; i++) {
        Square at = slot_square(best, i);
        grid->letters[at.row][at.column] = letter_fold(word->letters[i]);
    }
    return best.length > 0;
}

static Crossword cropped(const Crossword *grid)
{
    Crossword result = {.word = grid->word, .bonus_goal = 1};
    Square corner = {ROWS, COLUMNS};
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        if (grid->letters[i / COLUMNS][i % COLUMNS] != 0)
            corner = (Square){int_min(corner.row, i / COLUMNS), int_min(corner.column, i % COLUMNS)};
    }
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        Square at = {i / COLUMNS - corner.row, i % COLUMNS - corner.column};
        if (grid->letters[i / COLUMNS][i % COLUMNS] != 0) {
            result.letters[at.row][at.column] = grid->letters[i / COLUMNS][i % COLUMNS];
            result.rows = int_max(result.rows, at.row + 1);
            result.columns = int_max(result.columns, at.column + 1);
        }
    }
    crossword_find_slots(&result);
    return result;
}

Crossword interlock(const Word *prize, const Word *words, int count, int most, Random *random)
{
    Crossword best = {0};
    int best_merit = INT_MIN;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        Crossword grid = {.word = *prize, .rows = ROWS, .columns = COLUMNS};
        int placed = place(&grid, prize, 0, random), merit = 0;
        for (int i = 0; i < count && placed < most; i++) {
            if (place(&grid, &words[i], 1, random)) {
                placed++;
                merit += ROWS * COLUMNS * (2 * count - i);
            }
        }
        grid = cropped(&grid);
        merit -= grid.rows * grid.columns;
        if (merit > best_merit) {
            best = grid;
            best_merit = merit;
        }
    }
    return best;
}
