/* The rules of Crosswords: one crossword, and what the player has done with it.
 *
 * Every change is a Deed. Saving the deeds and restoring them, in any order, gives the same board. */
#pragma once

#include "games/words/board.h"
#include "games/words/crossword.h"

enum { BONUS_WORDS_MAX = 256 }; /* more than any seven letters make */

typedef enum {
    DEED_FOUND,
    DEED_BONUS,
    DEED_LETTER, /* a hint, */
    DEED_CLUE,   /* and the other: a definition */
    DEED_FINISHED,
    DEED_STAR_FINISH,
    DEED_STAR_UNAIDED,
    DEED_STAR_BONUS,
    DEED_KIND_COUNT,
} DeedKind;

typedef struct {
    DeedKind kind;
    int32_t points;
    Word word; /* empty for a deed of the whole puzzle */
    int place; /* of DEED_LETTER's letter in the word */
} Deed;

/* What one move led to. */
typedef struct {
    Deed items[SLOTS_MAX + DEED_KIND_COUNT];
    int count;
} Deeds;

/* Start from {.crossword = ...}. */
typedef struct {
    Crossword crossword;
    uint32_t found, clued;                                 /* slots, a bit each */
    bool given[CROSSWORD_ROWS_MAX][CROSSWORD_COLUMNS_MAX]; /* by a hint */
    bool aided, finished;
    int stars; /* a bit each */
    Word bonus_words[BONUS_WORDS_MAX];
    int bonus_count;
} CrosswordBoard;

static inline bool slot_is_among(uint32_t slots, int slot)
{
    return slot != NO_SLOT && (slots >> slot & 1) != 0;
}

/* Its language's list must be ready. The first deed of an accepted word is DEED_FOUND or DEED_BONUS. */
Verdict crossword_submit(CrosswordBoard *board, const Word *word, Deeds *deeds);

/* The slot that a DEED_LETTER or a DEED_CLUE would be for: `chosen` if it can be, and otherwise the shortest that
 * can. NO_SLOT when none is left. */
int crossword_hint_target(const CrosswordBoard *board, DeedKind hint, int chosen);

/* `slot` is from crossword_hint_target. The caller sees to the price. */
void crossword_give_hint(CrosswordBoard *board, DeedKind hint, int slot, Deeds *deeds);

/* Takes in a saved deed. One about a word that doesn't belong here is ignored. */
void crossword_restore(CrosswordBoard *board, const Deed *deed);

/* Completes the words whose letters all show, and awards what is earned and not yet awarded. */
void crossword_award(CrosswordBoard *board, Deeds *deeds);

/* Empties the grid for another try. Stars and bonus words stay. */
void crossword_start_again(CrosswordBoard *board);

int crossword_found_count(const CrosswordBoard *board);

/* Whether a found word runs through the square. */
bool crossword_is_filled(const CrosswordBoard *board, Square square);

/* The same, or a hint gave its letter. */
bool crossword_is_showing(const CrosswordBoard *board, Square square);
