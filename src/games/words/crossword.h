/* A crossword as its level gives it: a wheel of letters, a grid of the words that they make, and perhaps a turn of
 * its own. What a player has done with one is in crossword_board.h. */
#pragma once

#include "games/words/word.h"

enum { WHEEL_MAX = 7, CROSSWORD_ROWS_MAX = 8, CROSSWORD_COLUMNS_MAX = 10, SLOTS_MAX = 16, NO_SLOT = -1 };

typedef enum { THEME_NONE, THEME_ANIMALS, THEME_BODY, THEME_FOOD, THEME_HOME, THEME_NATURE, THEME_COUNT } Theme;

extern const char *const theme_names[THEME_COUNT];

typedef struct {
    int row, column;
} Square;

/* The squares of one word. */
typedef struct {
    uint8_t row, column, length;
    bool down;
} Slot;

typedef struct {
    Word word;                                                   /* the wheel's letters, which spell the prize */
    uint16_t letters[CROSSWORD_ROWS_MAX][CROSSWORD_COLUMNS_MAX]; /* folded; 0 for no square */
    int rows, columns;
    Slot slots[SLOTS_MAX]; /* in reading order */
    int slot_count;
    int bonus_goal; /* for the third star; never 0 */

    /* ---- Turns ---- */

    bool has_clues;         /* every definition is free */
    uint16_t needed_letter; /* that every word must have, or 0 */
    Theme theme;
    uint32_t theme_slots; /* a bit each */
} Crossword;

/* Fills in the slots from the letters: one for every run of two or more. False if there are too many. */
bool crossword_find_slots(Crossword *crossword);

Square slot_square(Slot slot, int index);

/* Where in the slot a square is, or -1. */
int slot_place_of(Slot slot, Square square);

/* 0 outside the grid. */
uint16_t crossword_letter(const Crossword *crossword, Square square);

Word crossword_answer(const Crossword *crossword, int slot);

/* The first slot with that answer, or NO_SLOT. */
int crossword_slot_of(const Crossword *crossword, const Word *word);

/* Whether every square can be reached from every other. */
bool crossword_is_connected(const Crossword *crossword);

/* Whether the word has the letter that this crossword needs, if it needs one. */
bool crossword_allows(const Crossword *crossword, const Word *word);
