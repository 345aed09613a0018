/* Crosswords' saved progress. Each deed is one Words fact, as in words_progress.h, and the hint tokens are counted
 * from those. */
#pragma once

#include "arcade/save/words_progress.h"
#include "games/words/crossword_board.h"

enum { FIRST_TOKENS = 3, BONUS_WORDS_A_TOKEN = 5 };

typedef struct {
    int count;
    int toward_next; /* bonus words */
} Tokens;

Fact crossword_deed_fact(const Deed *deed, const BoardId *board_id);

/* With `only_lasting`, it takes just the stars and bonus words, which is what a second try keeps. */
void crossword_restore_board(CrosswordBoard *board, const FactSet *facts, const BoardId *board_id,
                             bool only_lasting);

/* In tokens. */
int crossword_hint_price(DeedKind hint);

/* A language's. Where two devices have spent the same tokens, the count stops at zero. */
Tokens crossword_tokens(const FactSet *facts, const char *player, const WordLanguage *language);
