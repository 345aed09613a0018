/* The rules of Words: one level word, its answers, and what the player has done with them.
 *
 * Every change is a WordEvent. Saving the events and restoring them, in any order, gives the same board. */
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
    WORD_EVENT_FOUND,
    WORD_EVENT_HINT,
    WORD_EVENT_REVEAL,
    WORD_EVENT_CLEARED,
    WORD_EVENT_STAR_SHARE,
    WORD_EVENT_STAR_LETTER,
    WORD_EVENT_STAR_ALL,
    WORD_EVENT_KIND_COUNT,
} WordEventKind;

extern const char *const word_event_names[WORD_EVENT_KIND_COUNT];

typedef struct {
    WordEventKind kind;
    int32_t points; /* negative for a price */
    Word word;      /* empty for an event of the whole level */
} WordEvent;

/* The bit of the star that an event awards, or 0. */
static inline int word_event_star(WordEventKind kind)
{
    return kind >= WORD_EVENT_STAR_SHARE ? 1 << (kind - WORD_EVENT_STAR_SHARE) : 0;
}

/* What one move led to. */
typedef struct {
    WordEvent items[WORD_EVENT_KIND_COUNT];
    int count;
} WordEvents;

typedef struct {
    Word word;
    Tier tier;
    bool found, hinted, revealed; /* a revealed word is also found */
    Word usual;                   /* of a second spelling: the word whose blank it can fill */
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
    VERDICT_LACKS_NEEDED_LETTER, /* only in a crossword */
} Verdict;

/* How far the player is toward a star. */
typedef struct {
    int done, needed;
} Mission;

int32_t word_points(int length);

/* Solves a word. Its language's list must be ready. */
void board_open(Board *board, const Word *word);
void board_free(Board *board);

/* Makes a word an answer of that tier, whether or not it was one. This can move the answers. */
void board_set_tier(Board *board, const Word *word, Tier tier);

/* The answer that is that word, or NULL. */
Answer *board_answer(const Board *board, const Word *word);

Verdict board_submit(Board *board, const Word *word, WordEvents *events);

int32_t hint_price(WordEventKind hint);

/* The word that a WORD_EVENT_HINT or a WORD_EVENT_REVEAL would be about, or NULL when none is left. */
Answer *board_hint_target(const Board *board, WordEventKind hint);

/* Buys such a hint and returns its word, or NULL if there is none or `score` is too low. */
Answer *board_buy(Board *board, WordEventKind hint, int64_t score, WordEvents *events);

/* Takes in a saved event. A found word that the list has since lost stays found, as a bonus word. This can move the
 * answers. */
void board_restore(Board *board, const WordEvent *event);

/* Call it after restoring. Where every word was once found, a word that the list has since gained is only a bonus.
 */
void board_stay_finished(Board *board);

/* Awards what is earned and not yet awarded, as after two devices' words were joined. */
void board_award(Board *board, WordEvents *events);

int board_found(const Board *board, Tier tier);

/* Whether the word has enough answers for a star. A built-in level always has. */
bool board_star_possible(const Board *board, WordEventKind star);

/* The points that revealing a word now would take from the last star. */
int32_t board_reveal_forfeit(const Board *board);

/* `award` is WORD_EVENT_CLEARED or a star. */
Mission board_mission(const Board *board, WordEventKind award);
