/* Lays a player's words out as a crossword. The shipped ones are made ahead, by tools/words/crosswords.py. */
#pragma once

#include "base/random.h"
#include "games/words/crossword.h"

/* The best grid found of the prize and up to `most` words in all. Earlier words are tried first, and one that finds
 * no place is left out. Its `bonus_goal` is 1. */
Crossword interlock(const Word *prize, const Word *words, int count, int most, Random *random);
