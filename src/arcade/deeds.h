/* Words' saved progress: each deed on a board is one fact, whose id follows from what was done. So a word found on
 * two devices pays once. */
#pragma once

#include "arcade/ledger.h"
#include "games/words/board.h"

/* Where a board is played. */
typedef struct {
    Language language;
    char pack[ID_MAX];
    char level[WORD_TEXT_MAX];
    bool scored; /* only the built-in levels add to the score; hints are paid for anywhere */
} Sitting;

Fact deed_fact(const Deed *deed, const Sitting *sitting);

/* False if the fact is no deed that this version knows. */
bool deed_read(Deed *deed, const Fact *fact);

void deeds_restore(Board *board, const Ledger *ledger, const Sitting *sitting);

/* A language's points less its hints. Where two devices have spent the same points, it stops at zero. */
int32_t deeds_score(const Ledger *ledger, Language language);
