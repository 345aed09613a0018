/* What the author of a level has changed in the word list, for that level alone. */
#pragma once

#include "games/words/board.h"

/* Start from {0}. Both are as a pack has them, tidied. */
typedef struct {
    char without[256]; /* words that get no blank and stay as bonus words, each followed by a space */
    char added[448];   /* words of the author's own, each as "word: clue|" */
} WordEdits;

enum { CLUE_LETTERS_MAX = 80 };

bool word_edits_strikes(const WordEdits *edits, const Word *word);

/* Strikes a word out, or brings it back. False if there is no room. */
bool word_edits_toggle(WordEdits *edits, const Word *word);

/* Adds a word, or gives it another clue. False if there is no room. The clue must have no |. */
bool word_edits_add(WordEdits *edits, const Word *word, const char *clue);

/* Steps through the added words. `at` starts as `added`. */
bool word_edits_next(const char **at, Word *word, Label *clue);

/* As board_open, with the edits. */
void word_edits_open_board(const WordEdits *edits, Board *board, const Word *word);

/* As dictionary_define, with an added word's clue in place of any definition. */
AssetState word_edits_define(const WordEdits *edits, const Word *word, Definition *definition);
