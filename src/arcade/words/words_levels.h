/* The levels of Words. Each is one word, which it keeps in its `values`. */
#pragma once

#include "arcade/run/level.h"
#include "games/words/word.h"

Word words_level_word(const Level *level);
