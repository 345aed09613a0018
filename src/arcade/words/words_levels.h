/* The levels of Words. Each is one word, and a crossword has a grid too. It keeps them in its `values`. */
#pragma once

#include "arcade/run/level.h"
#include "games/words/crossword.h"
#include "games/words/word_edits.h"

Word words_level_word(const Level *level);

bool words_level_is_crossword(const Level *level);
Crossword words_level_crossword(const Level *level);

/* A player's level of Words has no news, so that is where it keeps its edits. */
bool words_level_is_edited(const Level *level);
WordEdits words_level_edits(const Level *level);

/* A crossword with only its word makes a plain level. Its id is from its contents, so the same puzzle is always the
 * same level, and another is never given its progress. */
Level words_level_make(const Crossword *crossword, const WordEdits *edits);

/* Gives a changed level the name of the one that it replaces, if that had a name of its own. */
void words_level_keep_name(Level *level, const Level *replaced);

/* The start of the names of the strings that tell of a crossword's turn, before .title and .text. Empty if it has
 * none. */
Label words_crossword_turn(const Crossword *crossword);
