/* The rules of Words: one level word, its answers, and what the player has done with them.
 *
 * Every change is a Deed. Saving the deeds and restoring them, in any order, gives the same board. */
#pragma once

#include "games/words/dictionary.h"

enum {
    CLEARED_PERCENT = 30, /* opens the next level */
    STAR_PERCENT = 40,
    SAME_LETTER_WORDS = 3,
    HINT_PRICE = 100,
    REVEAL_PRICE = 500,
};

typedef enum {
    DEED_FOUND,
    DEED_HINT,
    DEED_REVEAL,
    DEED_CLEARED,
    DEED_STAR_SHARE,
    DEED_STAR_LETTER,
    DEED_STAR_ALL,
    DEED_KIND_COUNT,
} DeedKind;

extern const char *const deed_names[DEED_KIND_COUNT];

typedef struct {
    DeedKind kind;
    int32_t points; /* negative for a price */
    Word word;      /* empty for a deed of the whole level */
} Deed;

/* The bit of the star that a deed awards, or 0. */
static inline int deed_star(DeedKind kind)
{
    return kind >= DEED_STAR_SHARE ? 1 << (kind - DEED_STAR_SHARE) : 0;
}

/* What one move led to. */
typedef struct {
    Deed items[DEED_KIND_COUNT];
    int count;
} Deeds;

typedef struct {
    Word word;
    Tier tier;
    bool found, hinted, revealed; /* a revealed word is also found */
} Answer;

typedef struct {
    Word word;
    Answer *answers; /* the counted ones and then the bonus ones, each by length and then by the alphabet */
    int answer_count, counted, capacity;
    int stars; /* one bit each */
    bool cleared;
} Board;

typedef enum {
    VERDICT_ACCEPTED,
    VERDICT_TOO_SHORT,
    VERDICT_MISSING_LETTER,
    VERDICT_LEVEL_WORD,
    VERDICT_FOUND_ALREADY,
    VERDICT_PLURAL,
    VERDICT_UNKNOWN,
} Verdict;

/* How far the player is toward a star. */
typedef struct {
    int done, needed;
} Mission;

int32_t word_points(int length);

/* Solves a word. Its language's list must be ready. */
void board_open(Board *board, const Word *word);
void board_free(Board *board);

/* The answer that is that word, or NULL. */
Answer *board_answer(const Board *board, const Word *word);

Verdict board_submit(Board *board, const Word *word, Deeds *deeds);

int32_t hint_price(DeedKind hint);

/* The word that a DEED_HINT or a DEED_REVEAL would be about, or NULL when none is left. */
Answer *board_hint_target(const Board *board, DeedKind hint);

/* Buys such a hint and returns its word, or NULL if there is none or `score` is too low. */
Answer *board_buy(Board *board, DeedKind hint, int64_t score, Deeds *deeds);

/* Takes in a saved deed. One about a word that is no longer an answer is ignored. */
void board_restore(Board *board, const Deed *deed);

/* Awards what is earned and not yet awarded, as after two devices' words were joined. */
void board_award(Board *board, Deeds *deeds);

int board_found(const Board *board, Tier tier);

/* `award` is DEED_CLEARED or a star. */
Mission board_mission(const Board *board, DeedKind award);
