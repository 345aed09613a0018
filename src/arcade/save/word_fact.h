/* What a saved Words fact adds to a player's totals. This goes by its columns alone, and needs none of the rules.
 */
#pragma once

#include "arcade/save/fact.h"

enum { LETTER_TOKENS = 1, CLUE_TOKENS = 2 }; /* the prices of a crossword's hints */

bool word_fact_finds_word(const Fact *fact);
bool word_fact_clears_level(const Fact *fact);

/* Whether it is a bonus word of a built-in crossword, which counts toward a hint token. */
bool word_fact_earns_toward_token(const Fact *fact);
int word_fact_tokens_spent(const Fact *fact);

/* The bit of the star that it awards, or 0. */
int word_fact_star(const Fact *fact);

/* Negative for a price, and 0 for a number that no score could hold. */
int32_t word_fact_points(const Fact *fact);

/* The score after it. Where two devices have spent the same points, it stops at zero. */
int32_t word_fact_add_to_score(const Fact *fact, int32_t score);
