/* The levels of Words. Each is one word, and a crossword has a grid too. It keeps them in its `values`. */
#pragma once

#include "arcade/run/level.h"
#include "games/words/crossword.h"

Word words_level_word(const Level *level);

bool words_level_is_crossword(const Level *level);
Crossword words_level_crossword(const Level *level);

/* The start of the names of the strings that tell of a crossword's turn, before .title and .text. Empty if it has
 * none. */
Label words_crossword_turn(const Crossword *crossword);
