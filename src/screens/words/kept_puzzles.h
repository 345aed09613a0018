/* The packs, one a language, where the puzzles that a player makes or is sent are kept. */
#pragma once

#include "arcade/run/pack.h"
#include "games/words/word.h"

/* The loaded pack whose id is `stem` and the language's code, or else an empty one with that name. */
Pack kept_puzzles_pack(const char *stem, const char *name, const WordLanguage *language);

/* Keeps a level there unless it is there already, and chooses it. */
bool kept_puzzles_keep(const char *stem, const char *name, const Level *level, Error *error);
