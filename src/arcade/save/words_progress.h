/* Words' saved progress: each deed on a board is one fact, whose id follows from what was done. So a word found on
 * two devices pays once. */
#pragma once

#include "arcade/save/players.h"
#include "games/words/board.h"

/* Who plays a board, and where. */
typedef struct {
    char player[PLAYER_ID_MAX];
    Language language;
    char pack[ID_MAX];
    char level[WORD_TEXT_MAX];
    bool scored; /* only the built-in levels add to the score; hints are paid for anywhere */
} Sitting;

Sitting sitting_make(const char *player, Language language, const char *pack, const char *level);

Fact deed_fact(const Deed *deed, const Sitting *sitting);

/* False if the fact is no deed that this version knows. */
bool deed_read(Deed *deed, const Fact *fact);

void deeds_restore(Board *board, const Ledger *ledger, const Sitting *sitting);

/* A language's points less its hints. Where two devices have spent the same points, it stops at zero. */
int32_t deeds_score(const Ledger *ledger, const char *player, Language language);

/* Fills `scores` with that score at even steps through the player's deeds, and returns how many. */
int deeds_history(const Ledger *ledger, const char *player, Language language, int64_t *scores, int most);

typedef struct {
    const char *player;
    int words, star_count;
    int stars;     /* of one sitting, a bit each */
    int32_t score; /* of a whole language */
    int64_t time;  /* of the latest deed */
} Tally;

/* An empty pack or level in `sitting` stands for any. */
Tally deeds_tally(const Ledger *ledger, const Sitting *sitting);

/* The players who have found a word in a language's levels, by score. Returns how many. */
int deeds_ranking(const Ledger *ledger, Language language, Tally ranking[PLAYERS_MAX]);
